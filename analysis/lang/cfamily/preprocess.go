package cfamily

import (
	"regexp"
	"slices"
	"strings"

	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

// preprocessed is what was hidden from the grammar, which knows neither macros
// nor a directive in the middle of a declaration.
type preprocessed struct {
	text       []byte
	directives []directive
	unread     [][]token // branches that cannot stand beside their alternative
	macros     []macroUse
	heads      map[uint32]bool // where a macro that is not in capitals heads a body
}

// directive is a line without its #. A guard's is that of its #define.
type directive struct {
	words         []token
	condition     facts.Condition // of the text after it
	dead, isGuard bool
}

// group is one #if with its branches.
type group struct {
	branches  []branch
	around    facts.Condition
	otherwise facts.Condition // that every branch so far is passed over
}

type branch struct {
	first, last int // in the code's tokens
	dead        bool
	test        string // "" for #else
	holds       bool   // whether it wants the test to
}

// maxNesting is how deep conditionals are still weighed. Deeper ones keep all their branches.
const maxNesting = 64

// preprocess rewrites text in place as plain declarations, with all branches of a conditional side by side.
func preprocess(text []byte, isC bool) *preprocessed {
	p, tokens := &preprocessor{preprocessed: &preprocessed{text: text}, isC: isC}, tokenize(text)
	p.code = tokens[:0] // it never overtakes the token being read
	for at := 0; at < len(tokens); {
		if tokens[at].text != "#" || !tokens[at].startsLine {
			p.code, at = append(p.code, tokens[at]), at+1
			continue
		}
		line, isFirst := lineAt(tokens, at), len(p.code) == 0 && len(p.open) == 0
		blank(text, spanOf(line))
		at += len(line)
		if next := lineAt(tokens, at); isGuard(line, next, isFirst && tokens[len(tokens)-1].text == "endif") {
			blank(text, spanOf(next))
			at += len(next)
			p.directives = append(p.directives, directive{words: slices.Clone(next[1:]), condition: p.condition, isGuard: true})
			p.open = append(p.open, group{branches: []branch{{first: len(p.code)}}, around: p.condition, otherwise: testBits("guard", true)})
		} else if len(line) > 1 {
			p.directive(line[1:])
		}
	}
	code := slices.DeleteFunc(p.code, func(t token) bool { return t.hidden })
	if isData(code) {
		blank(text, spanOf(code))
		p.unread = append(p.unread, code)
	} else {
		p.hideMacros(code)
	}
	return p.preprocessed
}

// isData reports whether a file is the inside of an array that includes it. The grammar would take seconds to give up on that.
func isData(code []token) bool {
	return len(code) > 1 && (isDigit(code[0].text[0]) || code[0].text[0] == '"' || code[0].text == "{") &&
		!slices.ContainsFunc(code, func(t token) bool { return t.text == ";" })
}

type preprocessor struct {
	*preprocessed
	isC       bool
	code      []token
	open      []group
	condition facts.Condition
	dead      int // how many of the open groups are in a branch that is never compiled
	// settled has the outcome of each test whose branches leave different brackets open. Later conditionals must agree, or those never close.
	settled map[string]bool
}

func (p *preprocessor) directive(words []token) {
	switch words[0].text {
	case "if", "ifdef", "ifndef":
		p.open = append(p.open, group{around: p.condition})
		p.startBranch(words)
	case "else", "elif", "elifdef", "elifndef", "endif":
		if len(p.open) == 0 {
			return
		}
		g := &p.open[len(p.open)-1]
		previous := &g.branches[len(g.branches)-1]
		previous.last, p.dead = len(p.code), p.dead-count(previous.dead)
		if words[0].text == "endif" {
			p.close(g)
			p.condition = g.around
			p.open = p.open[:len(p.open)-1]
		} else {
			p.startBranch(words)
		}
	}
	p.directives = append(p.directives, directive{words: slices.Clone(words), condition: p.condition, dead: p.dead > 0})
}

func (p *preprocessor) startBranch(words []token) {
	g := &p.open[len(p.open)-1]
	test, holds := testOf(words)
	never, condition := test == "0" && holds, g.around|g.otherwise
	switch {
	case never:
	case test == "1" || test == "__cplusplus" && holds && !p.isC: // a header is read as C++
		g.otherwise |= testBits(test, false)
	case test != "":
		condition, g.otherwise = condition|testBits(test, holds), g.otherwise|testBits(test, !holds)
	}
	g.branches, p.dead = append(g.branches, branch{first: len(p.code), dead: never, test: test, holds: holds}), p.dead+count(never)
	p.condition = condition
}

// testOf spells #ifdef A and #if defined(A) alike, and says whether the branch wants the test to hold.
func testOf(words []token) (test string, holds bool) {
	var parts []string
	for _, t := range words[1:] {
		parts = append(parts, t.text)
	}
	bare := slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "defined" || part == "(" || part == ")" })
	switch {
	case len(bare) == 1:
		return bare[0], !strings.HasSuffix(words[0].text, "ndef")
	case len(bare) == 2 && bare[0] == "!":
		return bare[1], false
	}
	return strings.Join(parts, " "), true
}

// testBits uses four, so that one test is seldom taken to imply another.
func testBits(test string, holds bool) facts.Condition {
	hash := syntax.Mix(syntax.HashText(test), uint64(count(holds)))
	return 1<<(hash&63) | 1<<(hash>>6&63) | 1<<(hash>>12&63) | 1<<(hash>>18&63)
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

var guardName = regexp.MustCompile(`(?i)_(?:h|hh|hpp|included)_*$`)

// isGuard recognises #ifndef NAME and then #define NAME, around a whole file or with a header's name.
func isGuard(line, next []token, wrapsFile bool) bool {
	if len(line) < 3 || !strings.HasPrefix(line[1].text, "if") || len(next) < 3 || len(next) > 4 || next[0].text != "#" || next[1].text != "define" {
		return false
	}
	name, holds := testOf(line[1:])
	return !holds && name == next[2].text && (guardName.MatchString(name) || wrapsFile && (len(next) == 3 || next[3].text == "1"))
}

func (p *preprocessor) close(g *group) {
	if len(p.open) > maxNesting {
		return
	}
	isGuard := g.branches[0].test == ""
	sideBySide := isGuard && len(g.branches) == 1 || !slices.ContainsFunc(g.branches, func(b branch) bool { return !b.dead && !standsAlone(p.code[b.first:b.last]) })
	chosen := -1
	if !sideBySide {
		chosen = p.choose(g.branches)
	}
	for i, b := range g.branches {
		switch tokens := p.code[b.first:b.last]; {
		case len(tokens) == 0, i == chosen, sideBySide && !b.dead:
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

// choose returns the one branch that the grammar will see, or -1.
func (p *preprocessor) choose(branches []branch) int {
	isLive := func(b branch) bool { return !b.dead && b.first < b.last }
	first := slices.IndexFunc(branches, isLive)
	left := leftOpen(p.code[branches[first].first:branches[first].last])
	isExhaustive := branches[len(branches)-1].test == ""
	if (left == 0 || isExhaustive) && !slices.ContainsFunc(branches, func(b branch) bool { return !b.dead && leftOpen(p.code[b.first:b.last]) != left }) {
		return first
	}
	if p.settled == nil {
		p.settled = map[string]bool{}
	}
	for i, b := range branches {
		outcome, known := p.settled[b.test]
		if !known {
			outcome = b.holds == isLive(b)
		}
		if b.test != "" {
			p.settled[b.test] = outcome
		}
		if !b.dead && (b.test == "" || outcome == b.holds) {
			return i
		}
	}
	return -1
}

// leftOpen counts the brackets that some code opens, less those that it closes.
func leftOpen(tokens []token) (depth int) {
	for _, t := range tokens {
		if !t.hidden {
			depth += nesting(t.text)
		}
	}
	return depth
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
