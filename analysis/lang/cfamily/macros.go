package cfamily

import (
	"bytes"
	"slices"
	"strings"

	"lintel/analysis/lang"
	"lintel/internal/source"
)

// macroUse is a name in capitals, with any arguments, that stands where no identifier can.
type macroUse struct {
	tokens   []token
	declares bool // it stands for whole declarations, not for an attribute of one
}

var (
	qualifiers = lang.Set(strings.Fields(`const volatile static extern inline virtual explicit constexpr friend mutable register
		typedef typename struct class union enum restrict __restrict __inline __inline__ thread_local signed unsigned`))
	builtinTypes = lang.Set(strings.Fields("void char short int long float double bool auto"))
	leadsOn      = lang.Set(strings.Fields("return else case goto do new delete throw sizeof operator namespace using public private protected"))
	controls     = lang.Set(strings.Fields("if for while switch catch decltype typeof __typeof__ __typeof __attribute__ __except __declspec alignas _Alignas _Atomic"))
	endsName     = lang.Set(strings.Fields("( ; = , [ :"))
	trailers     = lang.Set(strings.Fields("const override final noexcept"))
)

// level is the inside of one pair of braces, or the file.
type level struct {
	isCode    bool // statements or an initializer, not declarations
	isEnum    bool
	class     string
	statement int // where the current one starts
	parens    int
	assigns   bool // the current statement has passed its =
	inTypedef bool // the latest braces to close were those of a typedef
}

// macroHider tells macros by their place, since a file's facts cannot rest on the header that defines them.
type macroHider struct {
	*preprocessed
	tokens []token
	kept   []token // those before the current one that the grammar will see, in the same memory
	level
}

func (p *preprocessed) hideMacros(tokens []token) {
	h := macroHider{preprocessed: p, tokens: tokens, kept: tokens[:0]}
	var outer []level
	for at := 0; at < len(tokens); at++ {
		t := tokens[at]
		if t.isWord {
			if end := h.word(at); end > at {
				at = end - 1
				continue
			}
		}
		h.kept = append(h.kept, t)
		switch t.text {
		case "(", ")":
			h.unwrapName(at)
			h.parens += nesting(t.text)
		case "=":
			h.assigns = h.assigns || h.parens == 0 && h.before(2).text != "operator" && h.head()[0].text != "template"
		case "{":
			outer = append(outer, h.level)
			h.level = h.inner()
		case "}":
			if len(outer) > 0 {
				h.level, outer = outer[len(outer)-1], outer[:len(outer)-1]
			}
			h.inTypedef = h.head()[0].text == "typedef"
			fallthrough
		case ";":
			h.statement, h.assigns = len(h.kept), false
		case ":":
			if previous := h.before(2).text; previous == "public" || previous == "private" || previous == "protected" || h.endsLabel() {
				h.statement = len(h.kept)
			}
		}
	}
}

func (h *macroHider) head() []token { return h.kept[h.statement:] }

func (h *macroHider) before(distance int) token {
	if distance > len(h.kept) {
		return token{}
	}
	return h.kept[len(h.kept)-distance]
}

func (h *macroHider) at(i int) token {
	if i >= len(h.tokens) {
		return token{startsLine: true}
	}
	return h.tokens[i]
}

// inner says what the brace that was just read opens.
func (h *macroHider) inner() level {
	in, head := level{isCode: true, statement: len(h.kept)}, h.head()
	for i, t := range head {
		switch t.text {
		case "namespace", "extern":
			in.isCode = t.text == "extern" && len(head) != i+3
		case "enum":
			in.isEnum = true
		case "class", "struct", "union":
			in.isCode, in.class = in.isEnum, head[i+1].text
		case "(":
			if !controls[head[max(i-1, 0)].text] { // a function's parameters, not an attribute
				return level{isCode: true, statement: in.statement}
			}
		}
	}
	in.isCode = in.isCode || h.assigns
	return in
}

// maxArgumentTokens keeps a bracket that never closes from costing the whole file each time.
const maxArgumentTokens = 2000

// pastArguments returns the position after the word at i and any arguments.
func (h *macroHider) pastArguments(i int) int {
	if h.at(i+1).text != "(" {
		return i + 1
	}
	for end, depth := i+1, 0; end < min(len(h.tokens), i+maxArgumentTokens); end++ {
		if depth += nesting(h.tokens[end].text); depth == 0 {
			return end + 1
		}
	}
	return i + 1
}

// word returns where to go on if it hid the word at i, and otherwise i.
func (h *macroHider) word(i int) int {
	name := h.tokens[i].text
	if previous := h.before(1).text; h.isEnum && (previous == "{" || previous == ",") && h.parens == 0 && h.pastArguments(i) > i+1 {
		return h.hide(i, h.pastArguments(i), true)
	}
	if h.isCode {
		if end := h.hideInCode(i); end > i {
			return end
		}
		return h.wordInCode(i)
	}
	if end, settled := h.disguised(i); settled {
		return end
	}
	isCall := len(h.head()) == 0 && h.class == "" && !controls[name] && h.pastArguments(i) > i+1 && h.at(h.pastArguments(i)).text == ";"
	if !isCall && !looksLikeMacro(name) && !h.headsBody(i) || name == h.class || h.assigns {
		return i
	}
	end := h.pastArguments(i)
	isFirst, hasArguments, next := len(h.head()) == 0, end > i+1, h.at(end)
	switch {
	case isFirst && hasArguments && next.text == "{": // as in TEST(Suite, Name) {, which is left to look like a function
		if inside := h.tokens[i+2 : end-1]; len(inside) > 0 {
			blank(h.text, spanOf(inside))
			h.text[inside[0].start] = '_'
		}
		h.kept = append(h.kept, h.tokens[i], h.tokens[i+1], h.tokens[end-1])
		return end
	case hasArguments && h.wrapsResult(i, end):
		return h.unwrap(i, end)
	case hasArguments && h.isTemplateParameter(end):
		h.dropComma()
		return h.hide(i, end, false)
	case h.parens == 0 && h.isAttribute(end, hasArguments):
		return h.hide(i, end, isFirst && next.startsLine)
	case isFirst && (next.text == ";" || next.text == "}" || next.startsLine && (next.text == "" || next.isWord && !h.isDeclarator(end))):
		if next.text == ";" {
			blank(h.text, next.span())
		}
		return h.hide(i, end, true)
	}
	return i
}

// unwrapName hides the brackets in int (name)(parameters), which the C++ grammar may take for two calls.
func (h *macroHider) unwrapName(i int) {
	if h.isCode || h.assigns || h.parens > 0 || len(h.head()) < 2 || h.tokens[i].text != "(" || controls[h.before(2).text] || looksLikeMacro(h.before(2).text) {
		return
	}
	if h.at(i+1).isWord && h.at(i+2).text == ")" && h.at(i+3).text == "(" && h.before(2).text != ")" {
		blank(h.text, h.tokens[i].span())
		blank(h.text, h.tokens[i+2].span())
	}
}

// wordInCode mends the two ways in which a macro in a function departs from a call.
func (h *macroHider) wordInCode(i int) int {
	t := h.tokens[i]
	switch {
	case t.text == "struct" && h.before(1).text == "," && (h.at(i+2).text == "," || h.at(i+2).text == ")"): // container_of(p, struct s, m)
		blank(h.text, t.span())
	case len(h.head()) == 0 && !controls[t.text] && !leadsOn[t.text] && !builtinTypes[t.text]:
		end := h.pastArguments(i)
		gap, next := h.tokens[end-1].end(), h.at(end)
		if end > i+1 && (next.text == "{" || next.isWord && next.startsLine) { // a loop's head
			if at := bytes.IndexAny(h.text[gap:next.start], " \t"); at == 0 || at > 0 && len(bytes.TrimSpace(h.text[gap:int(gap)+at])) == 0 {
				h.text[int(gap)+at] = ';'
			}
		}
	}
	return i
}

func (h *macroHider) hide(first, end int, declares bool) int {
	tokens := h.tokens[first:end]
	blank(h.text, source.Span{Start: tokens[0].start, End: tokens[len(tokens)-1].end()})
	h.macros = append(h.macros, macroUse{slices.Clone(tokens), declares})
	return end
}

// isDeclarator reports whether the word at i is the name that a declaration declares, which makes what precedes it a type.
func (h *macroHider) isDeclarator(i int) bool {
	if name := h.at(i).text; leadsOn[name] || qualifiers[name] || builtinTypes[name] || name == "template" || name == h.class {
		return false
	}
	if looksLikeMacro(h.at(i).text) && h.at(i).startsLine {
		return false
	}
	for h.at(i+1).text == "::" {
		i += 2
	}
	if h.at(i+1).text == "(" && (h.at(i+2).text == "*" || h.at(i+3).text == ")" && h.at(i+4).text == "(") {
		return false // as in Type (name)(parameters)
	}
	return endsName[h.at(i+1).text]
}

// isAttribute reports whether the declaration is whole without the macro that ends before end.
func (h *macroHider) isAttribute(end int, hasArguments bool) bool {
	previous, next := h.before(1), h.at(end)
	if len(h.head()) == 0 {
		previous = token{}
	}
	isName := func(t token) bool { return t.isWord && !qualifiers[t.text] && !leadsOn[t.text] }
	switch {
	case previous.text == "class" || previous.text == "struct":
		for looksLikeMacro(h.at(end).text) && h.at(h.pastArguments(end)).isWord && h.at(end+1).text != "final" {
			end = h.pastArguments(end)
		}
		name, after := h.at(end), h.at(end+1).text
		return name.text == "[" || name.isWord && name.text != "final" && (after == "{" || after == ":" || after == "final")
	case previous.text == ")" || previous.text == "]" || trailers[previous.text] && h.before(2).text == ")":
		return !next.isWord || trailers[next.text] || looksLikeMacro(next.text)
	case isName(previous) || previous.text == "*" || previous.text == "&":
		typed := h.before(2 + count(h.before(2).text == "const"))
		return next.isWord || next.text == "*" ||
			hasArguments && isName(previous) && !builtinTypes[previous.text] && len(h.head()) > 1 && (isName(typed) || typed.text == "*" || typed.text == "&" || typed.text == ">")
	case previous.text == "::" || leadsOn[previous.text]:
		return false
	}
	for qualifiers[h.at(end).text] && h.at(end).text != "unsigned" {
		end++
	}
	return h.at(end).text == "~" || h.at(end).isWord && h.at(end).text != "operator" && !h.isDeclarator(end)
}
