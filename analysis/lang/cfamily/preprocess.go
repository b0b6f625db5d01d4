package cfamily

import (
	"slices"

	"lintel/internal/source"
)

// preprocessed is what was hidden from the grammar, which knows neither macros
// nor a directive in the middle of a declaration.
type preprocessed struct {
	text        []byte
	directives  [][]token     // each without its #
	conditional []source.Span // the outermost groups, less an include guard
	unread      [][]token     // branches that cannot stand beside their alternative
	macros      []macroUse
}

// group is one #if with its branches.
type group struct {
	start    uint32
	certain  bool // every configuration takes the same branch
	branches []branch
}

type branch struct {
	first, last int // in the code's tokens
	dead        bool
}

// maxNesting is how deep conditionals are still weighed. Deeper ones keep all their branches.
const maxNesting = 64

// preprocess rewrites text in place as plain declarations, with all branches of a conditional side by side.
func preprocess(text []byte) *preprocessed {
	p, tokens := &preprocessed{text: text}, tokenize(text)
	code := tokens[:0] // it never overtakes the token being read
	var open []group
	dead := 0 // how many of the open groups are in a branch that is never compiled
	for at := 0; at < len(tokens); {
		if tokens[at].text != "#" || !tokens[at].startsLine {
			code, at = append(code, tokens[at]), at+1
			continue
		}
		line := lineAt(tokens, at)
		blank(text, spanOf(line))
		isFirst := len(code) == 0 && len(open) == 0
		if at += len(line); len(line) == 1 {
			continue
		}
		switch words := line[1:]; words[0].text {
		case "if", "ifdef", "ifndef":
			never := len(words) == 2 && words[1].text == "0"
			if isFirst && isGuard(words, lineAt(tokens, at), tokens) {
				at += len(lineAt(tokens, at))
				blank(text, source.Span{Start: line[0].start, End: tokens[at-1].end()})
				open = append(open, group{certain: true, branches: []branch{{}}})
				continue
			}
			certain := never || len(words) == 2 && (words[1].text == "1" || words[0].text == "ifdef" && words[1].text == "__cplusplus")
			open = append(open, group{line[0].start, certain, []branch{{first: len(code), dead: never}}})
			dead += count(never)
		case "else", "elif", "elifdef", "elifndef", "endif":
			if len(open) == 0 {
				continue
			}
			g := &open[len(open)-1]
			previous := &g.branches[len(g.branches)-1]
			previous.last, dead = len(code), dead-count(previous.dead)
			if words[0].text == "endif" {
				p.close(g, code, line[0].start, len(open))
				open = open[:len(open)-1]
				continue
			}
			g.certain = g.certain && words[0].text == "else" && previous.dead
			g.branches = append(g.branches, branch{first: len(code)})
		}
		if dead == 0 {
			p.directives = append(p.directives, slices.Clone(line[1:]))
		}
	}
	p.hideMacros(slices.DeleteFunc(code, func(t token) bool { return t.hidden }))
	return p
}

func count(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

func lineAt(tokens []token, at int) []token {
	end := min(at+1, len(tokens))
	for end < len(tokens) && !tokens[end].startsLine {
		end++
	}
	return tokens[at:end]
}

// isGuard recognises #ifndef NAME, then #define NAME with no value but 1, in a file that ends with #endif.
func isGuard(test, next, file []token) bool {
	if len(next) < 3 || len(next) > 4 || next[1].text != "define" || len(next) == 4 && next[3].text != "1" {
		return false
	}
	negated := test[0].text == "ifndef" || len(test) > 1 && test[1].text == "!"
	return negated && file[len(file)-1].text == "endif" && slices.ContainsFunc(test, func(t token) bool { return t.text == next[2].text })
}

func (p *preprocessed) close(g *group, code []token, end uint32, depth int) {
	if !g.certain {
		for len(p.conditional) > 0 && p.conditional[len(p.conditional)-1].Start > g.start {
			p.conditional = p.conditional[:len(p.conditional)-1]
		}
		p.conditional = append(p.conditional, source.Span{Start: g.start, End: end})
	}
	if depth > maxNesting {
		return
	}
	sideBySide := len(g.branches) == 1 || !slices.ContainsFunc(g.branches, func(b branch) bool { return !b.dead && !standsAlone(code[b.first:b.last]) })
	kept := false
	for _, b := range g.branches {
		switch tokens := code[b.first:b.last]; {
		case len(tokens) == 0:
		case !b.dead && (sideBySide || !kept):
			kept = true
		default:
			blank(p.text, spanOf(tokens))
			for i := range tokens {
				tokens[i].hidden = true
			}
			if !b.dead {
				p.unread = append(p.unread, slices.Clone(tokens))
			}
		}
	}
}

// standsAlone reports whether a branch is whole statements, declarations or items of a list.
func standsAlone(tokens []token) bool {
	depth, last := 0, ";"
	for _, t := range tokens {
		if t.hidden {
			continue
		}
		if depth += nesting(t.text); depth < 0 {
			return false
		}
		last = t.text
	}
	return depth == 0 && (last == ";" || last == "}" || last == "," || last == ":")
}

func nesting(mark string) int {
	switch mark {
	case "(", "{", "[":
		return 1
	case ")", "}", "]":
		return -1
	}
	return 0
}
