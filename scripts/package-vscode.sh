#!/bin/sh
# Builds the VS Code extension around a lintel binary, and prints the path of the
# result, OUT_DIR/lintel-TARGET.vsix. TARGET is VS Code's name for the binary's
# platform, such as linux-x64, darwin-arm64 or win32-x64. NOTICES is a file of the
# licences that travel with the binary. Needs node and npm.
set -eu

[ $# -eq 3 ] || [ $# -eq 4 ] || {
	echo "usage: scripts/package-vscode.sh BINARY TARGET OUT_DIR [NOTICES]" >&2
	exit 2
}

"${0%/*}/npm-vscode.sh"
exec node "${0%/*}/../editors/vscode/scripts/package.mjs" "$@"
