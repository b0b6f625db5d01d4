package cfamily

import (
	"cmp"
	"slices"
	"strings"

	"lintel/analysis/facts"
	"lintel/analysis/lang"
	"lintel/analysis/syntax"
	"lintel/internal/source"
)

// readHidden adds what the grammar did not see to the declarations that it did.
func (x *extractor) readHidden() {
	parsed := len(x.Decls)
	holder := func(tokens []token) facts.DeclID { return x.innermost(tokens[0].start, parsed) }
	for _, line := range x.source.directives {
		words := line.words
		switch word := words[0].text; {
		case line.dead || line.isGuard || word == "endif":
		case includes[word]:
			x.include(words[1:])
		case word == "define":
			x.define(words[1:])
		default:
			x.AddToBody(holder(words), hashTokens(words))
			if strings.Contains(words[0].text, "if") {
				x.mentionIn(holder(words), words[1:], nil)
			}
		}
	}
	for _, tokens := range x.source.unread {
		x.mentionIn(holder(tokens), tokens, nil)
		x.unread(holder(tokens), tokens, true)
	}
	for _, use := range x.source.macros {
		x.invoke(holder(use.tokens), use.tokens[0])
		x.mentionIn(holder(use.tokens), use.tokens[1:], nil)
		x.unread(holder(use.tokens), use.tokens, use.declares)
	}
	slices.SortStableFunc(x.Refs, func(a, b facts.Ref) int { return cmp.Compare(a.Start, b.Start) })
}

// unread notes text of which only the names are known.
func (x *extractor) unread(in facts.DeclID, tokens []token, mayDeclare bool) {
	x.AddToBody(in, hashTokens(tokens))
	d := x.Decl(in)
	if !mayDeclare || d.Kind == facts.Function || d.Kind == facts.Method || d.Kind == facts.TestCase {
		return
	}
	x.Unread += hashTokens(tokens) // what it adds to an enum is a name of the file
	if d.Kind == facts.Class || d.Kind == facts.Object {
		d.Flags |= facts.Dynamic
	}
}

// innermost finds the tracked declaration around a position, among the first count.
func (x *extractor) innermost(at uint32, count int) facts.DeclID {
	next, _ := slices.BinarySearchFunc(x.Decls[1:count], at+1, func(d facts.Decl, at uint32) int { return cmp.Compare(d.Span.Start, at) })
	id := facts.DeclID(next)
	for d := x.Decl(id); id != 0 && (!d.Span.Contains(at) || d.Has(facts.Local)); d = x.Decl(id) {
		id = d.Parent
	}
	return id
}

func hashTokens(tokens []token) (hash uint64) {
	for _, t := range tokens {
		hash = syntax.Mix(hash, syntax.HashText(strings.ReplaceAll(t.text, "\r", "")))
	}
	return hash
}

var includes = lang.Set([]string{"include", "include_next", "import"})

// headerName keeps the angle brackets of a name, which change where it is looked for.
func headerName(words []token) (span source.Span, isWritten bool) {
	switch {
	case len(words) > 0 && len(words[0].text) > 2 && words[0].text[0] == '"':
		return source.Span{Start: words[0].start + 1, End: words[0].end() - 1}, true
	case len(words) > 0 && words[0].text == "<":
		return spanOf(words), true
	}
	return span, false
}

func (x *extractor) include(words []token) {
	if span, isWritten := headerName(words); isWritten {
		x.AddImport(facts.Import{Span: span, Spec: x.NameOf(string(x.text[span.Start:span.End]))})
	} else {
		x.Unread += hashTokens(words)
	}
}

func (x *extractor) define(words []token) {
	if len(words) == 0 || !words[0].isWord {
		return
	}
	name, body := words[0], words[1:]
	kind, t := facts.Variable, facts.Unknown
	var parameters []string
	if len(body) > 0 && body[0].text == "(" && body[0].start == name.end() {
		end := slices.IndexFunc(body, func(t token) bool { return t.text == ")" })
		if end < 0 {
			return
		}
		kind = facts.Function
		t, parameters = x.macroType(body[1:end])
		body = body[end+1:]
	}
	flags := facts.Macro | facts.Wrapped | expansionFlags(body)
	if kind == facts.Variable && len(body) == 1 && body[0].isWord {
		flags |= facts.Renames
	}
	id := x.Declare(kind, x.NameOf(name.text), x.None(), x.None(), flags)
	d := x.Decl(id)
	d.Span, d.NameSpan, d.Type = spanOf(words), name.span(), t
	x.AddToBody(id, hashTokens(words[1:])+1)
	x.mentionIn(id, body, append(parameters, name.text))
}

func (x *extractor) macroType(list []token) (t facts.ExprID, names []string) {
	var params []facts.Param
	for i, t := range list {
		switch {
		case t.isWord:
			names, params = append(names, t.text), append(params, facts.Param{Name: x.NameOf(t.text)})
		case t.text != "." || i > 0 && list[i-1].text == ".":
		case i > 0 && list[i-1].isWord:
			params[len(params)-1].Kind = facts.Rest
		default:
			params = append(params, facts.Param{Kind: facts.Rest})
		}
	}
	return x.Func(facts.Signature{}, params), names
}

// expansionFlags says whether a macro makes up names, and whether it may stand for other than one argument.
func expansionFlags(body []token) (flags facts.Flags) {
	depth := 0
	for _, t := range body {
		switch depth += nesting(t.text); {
		case t.text == "##":
			flags |= facts.Dynamic
		case depth == 0 && (t.text == "," || t.text == "__VA_ARGS__"):
			flags |= facts.Spreads
		}
	}
	if len(body) == 0 {
		flags |= facts.Spreads
	}
	return flags
}

// invoke records the use of a macro that the grammar did not see.
func (x *extractor) invoke(from facts.DeclID, macro token) {
	defer x.Leave(x.Enter(from))
	name := x.NameOf(macro.text)
	x.ReferAt(macro.start, name, x.Expr(facts.OpScoped, uint32(name), 0), facts.Use)
}

// mentionIn records possible uses of the names in text whose meaning depends on where it is expanded.
func (x *extractor) mentionIn(from facts.DeclID, tokens []token, except []string) {
	defer x.Leave(x.Enter(from))
	x.Guarded = true
	for i, t := range tokens {
		if !t.isWord || qualifiers[t.text] || builtinTypes[t.text] || leadsOn[t.text] || t.text == "if" || t.text == "defined" || slices.Contains(except, t.text) {
			continue
		}
		if i > 0 && slices.Contains([]string{".", "->", "::", "##"}, tokens[i-1].text) || i+1 < len(tokens) && tokens[i+1].text == "##" {
			continue
		}
		name, kind := x.NameOf(t.text), facts.Use
		if i+1 < len(tokens) && tokens[i+1].text == "(" {
			kind = facts.Called
		}
		x.ReferAt(t.start, name, x.Expr(facts.OpScoped, uint32(name), 0), kind)
	}
	x.Guarded = false
}
