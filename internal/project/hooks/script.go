package hooks

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"lintel/internal/lazy"
)

const (
	shebang    = "#!/bin/sh\n"
	blockStart = "# lintel:begin"
	blockEnd   = "# lintel:end"
)

var (
	shellLine = lazy.Compile(`\A#!.*[/ ](ba|da|k|z|a)?sh\b.*\n`)
	ourLines  = lazy.Compile(`(?ms)^` + blockStart + `.*?^` + blockEnd + `[^\n]*\n?`)
)

func isShell(script []byte, sourced bool) bool {
	return shellLine.Match(script) || sourced && !bytes.HasPrefix(script, []byte("#!"))
}

// block returns Lintel's lines. Where lintel is missing they warn and let the
// commit through, because a committed hook also runs for people who never installed it.
func block(options InstallOptions, callsAside bool) string {
	run := "hooks run"
	if options.Limits != DefaultLimits {
		run += fmt.Sprintf(" --max-files %d --max-code-files %d", options.Limits.Files, options.Limits.CodeFiles)
	}
	lines := []string{
		blockStart + " (written by `lintel hooks install`)",
		"if command -v lintel >/dev/null 2>&1; then",
		"\tlintel " + run + " || exit",
	}
	if options.Program != "" {
		program := "'" + strings.ReplaceAll(filepath.ToSlash(options.Program), "'", `'\''`) + "'"
		lines = append(lines, "elif [ -x "+program+" ]; then", "\t"+program+" "+run+" || exit")
	}
	lines = append(lines, "else", "\techo 'lintel is not on PATH, so it has not checked this commit.' >&2", "fi")
	if callsAside {
		lines = append(lines, `if [ -x "$0`+asideSuffix+`" ]; then "$0`+asideSuffix+`" "$@" || exit; fi`)
	}
	return strings.Join(append(lines, blockEnd, ""), "\n")
}

// withBlock puts the lines first, since a script may end in exit or exec.
func withBlock(script []byte, block string) []byte {
	first := len(shellLine.Find(script))
	return slices.Concat(script[:first], []byte(block), script[first:])
}

func withoutBlock(script []byte) (rest []byte, found bool, err error) {
	rest = ourLines.ReplaceAll(script, nil)
	if bytes.Contains(slices.Concat([]byte("\n"), rest), []byte("\n"+blockStart)) {
		return script, false, errors.New("it has a line `" + blockStart + "` but no `" + blockEnd + "`; delete Lintel's lines by hand")
	}
	return rest, len(rest) < len(script), nil
}
