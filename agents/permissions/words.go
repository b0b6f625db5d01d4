package permissions

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"lintel/internal/lazy"
)

var (
	escaped       = lazy.Compile(`(?s)\\(.)`)
	escapedQuoted = lazy.Compile("\\\\([\\\\\"$`])")
	braces        = lazy.Compile(`(?s)\{.*(,|\.\.).*\}`)
)

// literalWord returns a word without its quotes, unless the shell would compute any of it.
func literalWord(word *syntax.Word) (string, bool) {
	var text, unquoted strings.Builder
	for _, part := range word.Parts {
		if lit, isLit := part.(*syntax.Lit); isLit {
			unquoted.WriteString(lit.Value)
		}
		if !writePart(&text, part, escaped) {
			return "", false
		}
	}
	return text.String(), !braces.MatchString(unquoted.String())
}

func writePart(text *strings.Builder, part syntax.WordPart, escapes *lazy.Regexp) bool {
	switch part := part.(type) {
	case *syntax.Lit:
		text.WriteString(escapes.ReplaceAllString(part.Value, "$1"))
		return true
	case *syntax.SglQuoted:
		text.WriteString(part.Value)
		return !part.Dollar
	case *syntax.DblQuoted:
		return !slices.ContainsFunc(part.Parts, func(inner syntax.WordPart) bool { return !writePart(text, inner, escapedQuoted) })
	case *syntax.ParamExp:
		text.WriteString("0")
		return isExitStatus(part)
	}
	return false
}

func isExitStatus(p *syntax.ParamExp) bool { return p.Short && p.Param != nil && p.Param.Value == "?" }

// isPattern reports whether the shell would match a word against file names.
func isPattern(word *syntax.Word) bool {
	return slices.ContainsFunc(word.Parts, func(part syntax.WordPart) bool {
		lit, isLit := part.(*syntax.Lit)
		return isLit && strings.ContainsAny(escaped.ReplaceAllString(lit.Value, ""), "*?[") && lit.Value != "["
	})
}
