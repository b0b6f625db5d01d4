package cfamily

import (
	"slices"
	"strings"

	"lintel/analysis/lang"
)

// This file has the macros that capitals alone do not give away, and those that hiding whole would not mend.

var (
	startsType = lang.Set(strings.Fields("struct class union enum signed unsigned"))
	reserved   = lang.Set(strings.Fields("template try requires concept export import module asm __asm __asm__ consteval constinit static_assert _Static_assert _Complex __int128"))
)

// operatorWords are macros in C, where the grammar does not know them.
var operatorWords = map[string]string{"not": "!  ", "and": "&& ", "or": "||"}

func isKeyword(word string) bool {
	return qualifiers[word] || builtinTypes[word] || leadsOn[word] || controls[word] || trailers[word] || reserved[word]
}

func isIdentifier(t token) bool { return t.isWord && !isKeyword(t.text) }

// hasNoType reports whether the current declaration is so far only qualifiers.
func (h *macroHider) hasNoType() bool { return !holdsType(h.head()) }

func holdsType(head []token) bool {
	return slices.ContainsFunc(head, func(t token) bool { return !qualifiers[t.text] || startsType[t.text] })
}

// disguised deals with a word among declarations that its place gives away. It returns where to go on, if that settles it.
func (h *macroHider) disguised(i int) (end int, settled bool) {
	name := h.tokens[i].text
	if h.assigns || name == h.class || isKeyword(name) {
		return i, false
	}
	end = h.pastArguments(i)
	switch isTypedefName := h.inTypedef && h.before(1).text == "}" && (h.at(end).text == ";" || h.at(end).text == ","); {
	case isTypedefName && end == i+1:
		return i, true
	case h.canFuse(i, end) && (isTypedefName || h.makesName(i, end)):
		return h.fuse(i, end), true
	case !looksLikeMacro(name) && h.isBareCall(i, end) && h.at(end).text != "{" && h.at(end).text != ";":
		if h.wrapsResult(i, end) {
			return h.unwrap(i, end), true
		}
		if next := h.at(end); next.text == "" || next.isWord && !builtinTypes[next.text] && next.text != "register" || hasLiteral(h.tokens[i+2:end-1]) {
			return h.hide(i, end, true), true
		}
	case h.parens > 0 && h.marksParameter(i), h.parens == 0 && !looksLikeMacro(name) && h.isSpare(i):
		return h.hide(i, end, false), true
	}
	return i, false
}

// isBareCall reports whether a top-level declaration starts with a word and arguments that are no parameters.
func (h *macroHider) isBareCall(i, end int) bool {
	return len(h.head()) == 0 && h.class == "" && !h.isEnum && end > i+3 && h.tokens[i].text != "main" && !isKeyword(h.tokens[i].text) &&
		(h.at(end).text != "{" || !areParameters(h.tokens[i+2:end-1]))
}

// headsBody reports whether the word at i is a macro in any case that stands for a function's head, and notes one that is.
func (h *macroHider) headsBody(i int) bool {
	if len(h.head()) > 0 {
		return false
	}
	if end := h.pastArguments(i); h.at(end).text != "{" || !h.isBareCall(i, end) {
		return false
	}
	if h.heads == nil {
		h.heads = map[uint32]bool{}
	}
	h.heads[h.tokens[i].start] = true
	return true
}

// areParameters reports whether what some brackets hold is nothing, or has types.
func areParameters(inside []token) bool {
	for i, t := range inside {
		if builtinTypes[t.text] || t.text == "*" || t.text == "&" || t.isWord && i > 0 && inside[i-1].isWord {
			return true
		}
	}
	return len(inside) == 0
}

func hasLiteral(tokens []token) bool {
	return slices.ContainsFunc(tokens, func(t token) bool { return t.text[0] == '"' || isDigit(t.text[0]) })
}

// endsLabel reports whether the colon that was just read ends a case or a label.
func (h *macroHider) endsLabel() bool {
	head := h.head()
	return h.isCode && h.parens == 0 && (head[0].text == "case" || len(head) == 2)
}

// marksParameter reports whether the word at i is a note on a parameter, as in (IN int a, char *RESTRICT b, int c UNUSED).
func (h *macroHider) marksParameter(i int) bool {
	previous, typed, next := h.before(1), h.before(2), h.at(i+1)
	switch {
	case previous.text == "(" || previous.text == ",":
		return builtinTypes[next.text] || startsType[next.text]
	case !looksLikeMacro(h.tokens[i].text):
		return false
	case previous.text == "*":
		return isIdentifier(next) && !looksLikeMacro(next.text)
	}
	return (next.text == "," || next.text == ")") && isIdentifier(previous) && (typed.text == "*" || builtinTypes[typed.text] || isIdentifier(typed))
}

// isSpare reports whether the word at i, in whatever case, is one more than a declaration has room for.
func (h *macroHider) isSpare(i int) bool {
	previous, next := h.before(1), h.at(i+1)
	switch {
	case previous.text == ")" && len(h.head()) > 0:
		return h.endsDeclarator(i) && h.followsParameters()
	case !next.isWord:
		return false
	case h.hasNoType():
		return h.typeFollows(i)
	}
	// As in int fastcall f(void), but not int size __aligned(8).
	return (previous.text == "*" || builtinTypes[previous.text] || isIdentifier(previous)) && h.at(i+2).text == "(" &&
		isIdentifier(next) && !looksLikeMacro(next.text) && next.text[0] != '_'
}

// typeFollows reports whether the words after the one at i hold a type as well as any name.
func (h *macroHider) typeFollows(i int) bool {
	const reach = 8
	names, end := 0, i+1
	for ; end < i+reach && h.at(end).isWord; end++ {
		switch t := h.at(end); {
		case builtinTypes[t.text] || startsType[t.text]:
			return true
		case qualifiers[t.text]:
		case !isIdentifier(t) || looksLikeMacro(t.text) || names > 0 && strings.HasPrefix(t.text, "__"):
			return false
		default:
			names++
		}
	}
	after := h.at(end).text
	return !strings.HasSuffix(h.tokens[i].text, "_t") && (names > 0 && after == "*" || names > 1 && after == "(")
}

// endsDeclarator reports whether only words, with any arguments, stand between i and a body or a semicolon.
func (h *macroHider) endsDeclarator(i int) bool {
	const most = 8
	for range most {
		if t := h.at(i); !isIdentifier(t) && t.text != "__attribute__" {
			return t.text == ";" || t.text == "{"
		}
		i = h.pastArguments(i)
	}
	return false
}

// followsParameters reports whether the declaration so far ends in a function's parameters, with their types.
func (h *macroHider) followsParameters() bool {
	head, depth := h.head(), 0
	for i := len(head) - 1; i > 1; i-- {
		if depth += nesting(head[i].text); depth == 0 {
			return areParameters(head[i+1:len(head)-1]) && isIdentifier(head[i-1]) && !looksLikeMacro(head[i-1].text)
		}
	}
	return false
}

// wrapsResult reports whether the macro from i to end holds a function's result type, as in API(int) f(void).
func (h *macroHider) wrapsResult(i, end int) bool {
	next, last := h.at(end), h.pastArguments(end)
	if h.parens > 0 || !isIdentifier(next) || next.text == h.class || looksLikeMacro(next.text) || last == end+1 || h.at(end+2).text == "*" {
		return false
	}
	return end > i+3 && h.hasNoType() && areParameters(h.tokens[end+2:last-1]) && !slices.ContainsFunc(h.tokens[i+2:end-1], func(t token) bool { return !t.isWord && t.text != "*" })
}

// unwrap hides a macro and its brackets, and leaves what they hold.
func (h *macroHider) unwrap(i, end int) int {
	blank(h.text, h.tokens[end-1].span())
	blank(h.text, h.tokens[i+1].span())
	h.hide(i, i+1, false)
	h.kept = append(h.kept, h.tokens[i+2:end-1]...)
	return end
}

// makesName reports whether the macro from i to end stands where only a name can, as in void NAME(add)(LIST(int) *to).
func (h *macroHider) makesName(i, end int) bool {
	previous, next := h.before(1), h.at(end).text
	switch name := h.tokens[i].text; {
	case next == "(":
		return h.at(end+1).text != "*" && !h.hasNoType() && (previous.isWord && previous.text != "operator" || previous.text == "*") &&
			(name == strings.ToUpper(name) || h.parens == 0 && builtinTypes[previous.text])
	case name != strings.ToUpper(name):
		return false
	case next == "=" || next == "[": // but not int size ALIGNED(8) = 0
		return h.class == "" && h.parens == 0 && !h.hasNoType() && (previous.text == "*" || builtinTypes[previous.text] || !holdsType(h.head()[:len(h.head())-1]))
	case len(h.head()) > 0 && startsType[previous.text]:
		return next == "*" || next == "{" && h.head()[0].text == "typedef"
	}
	return next == "*" && (h.hasNoType() || h.parens > 0 && (previous.text == "(" || previous.text == "," || previous.text == "const"))
}

// canFuse reports whether the word at i has arguments up to end that are words on its line.
func (h *macroHider) canFuse(i, end int) bool {
	return end >= i+4 && !slices.ContainsFunc(h.tokens[i+1:end], func(t token) bool {
		return t.startsLine || !t.isWord && t.text != "(" && t.text != "," && t.text != ")"
	})
}

// fuse makes one word of a macro and its arguments. That word's name is the text as written.
func (h *macroHider) fuse(i, end int) int {
	word, span := h.tokens[i], spanOf(h.tokens[i:end])
	h.hide(i, end, false)
	for at := span.Start; at < span.End; at++ {
		if h.text[at] == ' ' { // any line end stays
			h.text[at] = '_'
		}
	}
	word.text = string(h.text[span.Start:span.End])
	h.kept = append(h.kept, word)
	return end
}

// isTemplateParameter reports whether the macro that ends before end is a whole one, after the first.
func (h *macroHider) isTemplateParameter(end int) bool {
	next := h.at(end).text
	return h.parens == 0 && h.before(1).text == "," && (next == ">" || next == ",") && len(h.head()) > 0 && h.head()[0].text == "template"
}

// dropComma hides the token that was kept last.
func (h *macroHider) dropComma() {
	blank(h.text, h.before(1).span())
	h.kept = h.kept[:len(h.kept)-1]
}

// hideInCode hides a macro that no statement has room for, and returns where to go on. That is i if there is none.
func (h *macroHider) hideInCode(i int) int {
	t, previous, next := h.tokens[i], h.before(1).text, h.at(i+1)
	if mark := operatorWords[t.text]; mark != "" && (next.isWord || next.text == "(") && (t.text == "not" || previous == ")" || previous == "]" || isIdentifier(h.before(1))) {
		copy(h.text[t.start:], mark)
		return i
	}
	if previous == "if" && next.text == "(" && isIdentifier(t) { // if unlikely(x)
		return h.hide(i, i+1, false)
	}
	if !looksLikeMacro(t.text) {
		return i
	}
	if previous == "*" && isIdentifier(next) { // char *RESTRICT p
		return h.hide(i, i+1, false)
	}
	if len(h.head()) > 0 || h.parens > 0 {
		return i
	}
	switch end := h.pastArguments(i); {
	case end > i+1 && h.at(end).text == ":": // CASE(ADD):
		blank(h.text, h.at(end).span())
		return h.hide(i, end, false) + 1
	case next.text == "{", next.startsLine && (controls[next.text] || leadsOn[next.text]): // TRY {
		return h.hide(i, i+1, false)
	}
	return i
}
