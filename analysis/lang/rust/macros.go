package rust

import (
	"slices"

	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

// macro reads an invocation. The grammar leaves its arguments as tokens, in which paths, calls and fields are found.
func (x *extractor) macro(path, arguments syntax.Node) facts.ExprID {
	name := lastName(path)
	macro := x.Expr(facts.OpMacro, uint32(x.Name(name)), 0)
	text := name.Text()
	if local := x.Lookup(facts.Values, x.NameOf(text+"!")); local != nil {
		macro = local.Expr
	}
	x.refer(name, macro)
	if unreadMacros[text] {
		return facts.External
	}
	outer := x.macros
	if !plainMacros[text] && !slices.Contains(outer, macro) {
		x.macros = append(slices.Clip(outer), macro)
	}
	values, _ := x.tokenList(arguments, !plainMacros[text])
	x.macros = outer
	switch {
	case divergent[text]:
		return facts.Nothing
	case text == "vec":
		return x.Builtin("Vec", append(values, facts.Unknown)[0])
	case text == "dbg" && len(values) == 1:
		return values[0]
	case plainMacros[text]:
		return facts.External
	}
	return facts.Unknown
}

// macroDefinition declares a macro apart from any function of its name.
func (x *extractor) macroDefinition(n syntax.Node, above attributes) {
	name, flags := n.Field("name"), facts.Static
	if above.exported {
		flags |= facts.Exported | facts.Global
	} else if !x.inFunction && !x.keepsMacros {
		flags |= facts.Global
	}
	if !takesExpressions(n) {
		flags |= facts.Dynamic
	}
	id := x.Declare(facts.Function, x.Name(name), name, n, flags)
	if flags&facts.Global != 0 {
		x.HasGlobals = true
	} else {
		x.Bind(facts.Values, x.NameOf(name.Text()+"!"), facts.Binding{Expr: x.DeclExpr(id)})
	}
}

// takesExpressions reports whether every rule of a macro takes a plain list, so that each argument means what it says.
func takesExpressions(definition syntax.Node) bool {
	plain := true
	for rule := range definition.Children() {
		rule.Field("left").Walk(func(n syntax.Node) bool {
			plain = plain && (n.Kind() == "token_repetition_pattern" || n.Kind() == "token_binding_pattern" && wholeFragments[n.Field("type").Text()])
			return n.Kind() == "token_repetition_pattern"
		})
	}
	return plain
}

// tokens is a position among the tokens within one pair of brackets.
type tokens struct {
	*extractor
	rest []syntax.Node
	// uneven says that a comma may not end an argument, as in the parameters of a closure.
	uneven bool
}

func (t *tokens) peek(ahead int) syntax.Node {
	if ahead < len(t.rest) {
		return t.rest[ahead]
	}
	return t.None()
}

func (t *tokens) take() syntax.Node {
	n := t.peek(0)
	t.rest = t.rest[min(1, len(t.rest)):]
	return n
}

func isGroup(n syntax.Node, bracket byte) bool {
	return n.Kind() == "token_tree" && n.Text() != "" && n.Text()[0] == bracket
}

func isName(n syntax.Node) bool {
	switch n.Kind() {
	case "identifier":
		return !keywords[n.Text()]
	case "self", "super", "crate", "default", "union", "primitive_type":
		return true
	}
	return false
}

// tokenList reads what stands between brackets, and returns the value of each part between commas.
// With declares, a name that stands alone may be one that a macro declares, and is passed over.
func (x *extractor) tokenList(group syntax.Node, declares bool) (values []facts.ExprID, uneven bool) {
	defer x.Close(x.Open())
	t := &tokens{extractor: x, rest: make([]syntax.Node, 0, 16)}
	for n := range group.All() {
		if n.Hash() != 0 || n.Kind() == "," {
			t.rest = append(t.rest, n)
		}
	}
	if len(t.rest) < 2 {
		return nil, true
	}
	for t.rest = t.rest[1 : len(t.rest)-1]; len(t.rest) > 0; t.take() {
		if declares && isName(t.peek(0)) && (len(t.rest) == 1 || t.peek(1).Kind() == ",") {
			t.take()
			continue
		}
		values = append(values, t.upTo(","))
	}
	return values, t.uneven
}

// upTo reads as far as the next comma or semicolon. The value is known only if that is a single operand.
func (t *tokens) upTo(end string) facts.ExprID {
	v, parts := facts.Unknown, 0
	for len(t.rest) > 0 && t.peek(0).Text() != end {
		n := t.peek(0)
		switch text := n.Text(); {
		case text == "&" || text == "mut" || text == "*":
			t.take()
			continue
		case text == "move":
			t.take()
			continue
		case text == "|" && parts == 0:
			t.parameters()
		case text == "let":
			t.take()
			t.declaration()
		case text == "for":
			t.take()
			t.hide("in")
		case isName(n) && (t.peek(1).Text() == ":" || t.peek(1).Text() == "=" && parts == 0): // a key
			t.take()
		case isName(n) && t.peek(1).Text() == "=>" && !isCapitalized(text), isName(n) && isGroup(t.peek(1), '(') && t.peek(2).Text() == "=>" && isCapitalized(text):
			t.hide("=>") // the pattern of a match arm
		case isName(n):
			v = t.postfix(t.path())
		case n.Kind() == "token_tree":
			v = t.postfix(t.group(t.take()))
		case text == "'" || text == "fn" || text == "$":
			t.take()
			t.take()
		default:
			t.uneven = t.uneven || text == "<" || text == "#" || text == "|"
			t.take()
			v = t.postfix(facts.External)
		}
		parts++
	}
	if parts != 1 {
		return facts.Unknown
	}
	return v
}

// variable takes the name of a pattern that is no more than that, and the type that follows it if that is a path.
func (t *tokens) variable() (name syntax.Node, declared facts.ExprID) {
	if t.peek(0).Text() == "mut" {
		t.take()
	}
	if after := t.peek(1).Text(); t.peek(0).Kind() != "identifier" || after != ":" && after != "=" {
		return t.None(), facts.Unknown
	}
	if name = t.take(); t.peek(0).Text() == "=" {
		return name, facts.Unknown
	}
	for t.take(); t.peek(0).Text() == "&" || t.peek(0).Text() == "mut"; {
		t.take()
	}
	if isName(t.peek(0)) && t.peek(1).Text() != "<" && t.peek(0).Kind() != "primitive_type" {
		declared = t.With(facts.OpInstance, t.path())
	}
	return name, declared
}

func (t *tokens) parameters() {
	for t.take(); len(t.rest) > 0; {
		if name, declared := t.variable(); name.Exists() {
			t.Bind(facts.Values, t.Name(name), facts.Binding{Expr: declared})
		}
		if t.hide(",", "|") == "|" {
			return
		}
	}
}

func (t *tokens) declaration() {
	name, v := t.variable()
	if t.hide("=", ";") == "=" && name.Exists() {
		v = t.either(v, t.upTo(";"))
	}
	if name.Exists() {
		t.Bind(facts.Values, t.Name(name), facts.Binding{Expr: v})
	}
}

// hide reads through the first of some tokens, which it returns. The names before it are bound, with no known type.
func (t *tokens) hide(ends ...string) string {
	hide := func(n syntax.Node) bool {
		if n.Kind() == "identifier" && !isCapitalized(n.Text()) {
			t.Bind(facts.Values, t.Name(n), facts.Binding{Expr: facts.Unknown})
		}
		return true
	}
	for len(t.rest) > 0 {
		n := t.take()
		if slices.Contains(ends, n.Text()) {
			return n.Text()
		}
		hide(n)
		n.Walk(hide)
	}
	return ""
}

func (t *tokens) group(n syntax.Node) facts.ExprID {
	values, _ := t.tokenList(n, false)
	switch {
	case isGroup(n, '['):
		return t.Builtin(slice, append(values, facts.Unknown)[0])
	case isGroup(n, '(') && len(values) == 1:
		return values[0]
	}
	return facts.Unknown
}

// path reads a name with its qualifiers, and the call, literal or invocation that it starts.
func (t *tokens) path() facts.ExprID {
	first := t.peek(0)
	if first.Kind() == "self" && t.peek(1).Text() != "::" {
		t.take()
		return t.receiver()
	}
	v, text := facts.Unknown, ""
	for {
		name := t.take()
		if t.peek(0).Text() == "!" && t.peek(1).Kind() == "token_tree" {
			t.take()
			return t.macro(name, t.take())
		}
		t.skipTypeArguments()
		space := facts.Values
		if t.peek(0).Text() == "::" && isName(t.peek(1)) {
			space = facts.Types
		}
		if text += name.Text(); name == first || name.Kind() == "super" {
			v = t.firstSegment(name, text, space)
		} else {
			v = t.member(v, name, space)
		}
		switch {
		case space == facts.Types:
			t.take()
		case isGroup(t.peek(0), '{') && isCapitalized(name.Text()):
			t.tokenList(t.take(), false)
			return t.With(facts.OpInstance, v)
		default:
			return t.called(v, name)
		}
	}
}

func (t *tokens) skipTypeArguments() {
	if t.peek(0).Text() != "::" || t.peek(1).Text() != "<" {
		return
	}
	t.take()
	for open := 0; len(t.rest) > 0; {
		switch t.take().Text() {
		case "<":
			open++
		case ">":
			open--
		case ">>":
			open -= 2
		}
		if open <= 0 {
			return
		}
	}
}

// called reads the arguments that follow a name, if any do.
func (t *tokens) called(callee facts.ExprID, name syntax.Node) facts.ExprID {
	if !isGroup(t.peek(0), '(') {
		return callee
	}
	mark, list := t.Mark(name), t.take()
	values, uneven := t.tokenList(list, false)
	isPattern := len(values) > 0 && list.Has("..")
	t.SetCall(mark, list, facts.Call{Positional: uint16(len(values)), Lenient: uneven || isPattern, Spread: isPattern})
	return t.With(facts.OpCall, callee, values...)
}

func (t *tokens) postfix(v facts.ExprID) facts.ExprID {
	for {
		switch next := t.peek(0); {
		case next.Text() == "?":
			t.take()
			v = t.invoke(v, "unwrap")
		case isGroup(next, '['):
			if t.tokenList(t.take(), false); !next.Has("..") && !next.Has("..=") {
				v = t.invoke(v, "index")
			}
		case next.Text() == "." && t.peek(1).Exists():
			t.take()
			name := t.take()
			t.skipTypeArguments()
			switch {
			case name.Text() == "await":
			case isGroup(t.peek(0), '('):
				v = t.called(t.member(v, name, facts.Values), name)
			case name.Kind() == "float_literal":
				v = facts.Unknown
			default:
				v = t.field(v, name)
			}
		default:
			return v
		}
	}
}
