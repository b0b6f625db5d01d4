# Findings that do not fail "lintel check". Each is named by module, rule and subject, never by file or line.
# "accepted" were there at adoption. A waiver needs a reason, and may have a last day in "expires".
version: 1
accepted: []
waivers: []
