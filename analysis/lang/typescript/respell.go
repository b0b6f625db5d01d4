package typescript

import (
	"bytes"
	"regexp"

	"lintel/analysis/syntax"
)

var respellings = []syntax.Respelling{
	{Pattern: regexp.MustCompile(`export (type) \*`), Filler: ' '},
	// Variance marks on type parameters.
	{Pattern: regexp.MustCompile(`in (out) [A-Z_$]`), Filler: ' '},
	{Pattern: regexp.MustCompile(`<\s*(in|out) +[A-Z_$]`), Filler: ' '},
	{Pattern: regexp.MustCompile(`,\s*(in|out) +[A-Z_$]`), Filler: ' '},
	{Pattern: regexp.MustCompile(`\*/\s*(in|out) +[A-Z_$]`), Filler: ' '},
	// A module's type as a call's type argument or an array's element.
	{Pattern: regexp.MustCompile(`<\s*typeof (import\([^()\n]*\))`), Filler: '_'},
	{Pattern: regexp.MustCompile(`: (import\([^()\n]*\))[\w.]+\[`), Filler: '_'},
	{Pattern: regexp.MustCompile(`import (defer) \*`), Filler: ' '},
}

func respell(text []byte) {
	for _, r := range respellings {
		r.Apply(text)
	}
	endSignatures(text)
}

// genericSignature is the start of a line such as <T>(x: T): T, and of no JSX element.
var genericSignature = regexp.MustCompile(`^<(\s*$|(const )?[A-Z]\w*(,| extends | = |>\())`)

// endSignatures puts a semicolon before a generic call signature, which the
// grammar otherwise reads as type arguments of the member above it.
func endSignatures(text []byte) {
	unended := false
	for line := range bytes.Lines(text) {
		code := bytes.TrimSpace(line)
		if len(code) == 0 || code[0] == '/' || code[0] == '*' {
			continue
		}
		if indent := bytes.IndexByte(line, '<'); unended && code[0] == '<' && indent > 0 && genericSignature.Match(code) {
			line[indent-1] = ';'
		}
		unended = !bytes.ContainsAny(code[len(code)-1:], "{([,;:=?|&") && !bytes.HasSuffix(code, []byte("=>"))
	}
}
