package contract

import (
	"path"
	"slices"
	"strings"

	"lintel/analysis/facts"
	"lintel/analysis/resolve"
	"lintel/analysis/syntax"
	"lintel/internal/plain"
)

// labelOfC tells a C header from a C++ one by what it declares.
func labelOfC(u *resolve.Unit) string {
	isCpp := func(d facts.Decl) bool { return d.Kind == facts.Namespace || d.Kind == facts.Method || d.Generics != 0 }
	extension := path.Ext(u.Path)
	return either((extension == ".c" || extension == ".h") && !slices.ContainsFunc(u.Decls, isCpp), "c", "cpp")
}

func (w written) inC() string {
	own := w.Facts()
	switch {
	case own.Has(facts.Macro):
		head := string(w.tree.Text[own.NameSpan.Start:own.Span.End])
		if end := strings.IndexByte(head, ')'); own.Kind == facts.Function {
			return "#define " + plain.Squeeze(strings.ReplaceAll(head[:end+1], `\`, ""))
		}
		return "#define " + w.Name()
	case own.Kind == facts.Namespace:
		return either(len(w.members) == 0, "", w.braced("namespace "+w.Name(), "  "))
	case own.Kind == facts.Class:
		return w.templateHead() + w.classInC()
	case own.Kind == facts.Alias:
		return ""
	case w.holder().Kind() == "enumerator":
		return either(own.Kind == facts.Field && w.Unit.Decls[own.Parent].Span == w.nearest("enum_specifier").Span(), w.Name()+",", "enum { "+w.Name()+" };")
	}
	n := w.nearest("function_definition", "declaration", "field_declaration", "type_definition", "alias_declaration")
	switch {
	case w.brief || !n.Exists(): // a variable of no stated type holds anything to its name alone
		return "auto " + w.Name() + ";"
	case n.Kind() == "alias_declaration":
		return w.templateHead() + w.text(n)
	case own.Kind == facts.Function || own.Kind == facts.Method:
		stop := n.Find("field_initializer_list").Or(n.Field("body")).Or(n.Find("try_statement"))
		return w.templateHead() + strings.TrimSuffix(withoutComments(w.upTo(n, stop)), ";") + ";"
	}
	return w.templateHead() + w.variableInC(n)
}

// withoutComments drops a comment that ends a function's head, and would swallow the semicolon.
func withoutComments(head string) string {
	if last := strings.LastIndexByte(head, '\n') + 1; strings.Contains(head[last:], "//") {
		return strings.TrimSpace(head[:last+strings.Index(head[last:], "//")])
	}
	return head
}

func (w written) templateHead() string {
	n := w.nearest("template_declaration")
	if w.brief || !n.Exists() || n.Span() != w.Facts().Span {
		return ""
	}
	return "template " + w.text(n.Field("parameters")) + "\n"
}

func (w written) classInC() string {
	n := w.nearest("struct_specifier", "class_specifier", "union_specifier", "enum_specifier")
	typedef := w.holder().Kind() == "type_definition"
	if typedef {
		n = w.holder().Field("type")
	}
	head := strings.TrimSuffix(n.Kind(), "_specifier")
	if head == "class" && len(w.members) > 0 {
		w.members[0] = "public:\n" + w.members[0]
	} else if head == "enum" && (n.Has("class") || n.Has("struct")) {
		head += " class"
	}
	var text string
	if typedef {
		text = w.braced("typedef "+head, "  ") + " " + w.Name()
	} else {
		text = w.braced(strings.TrimSpace(head+" "+w.text(n.Field("name"))+" "+either(w.brief, "", w.text(n.Find("base_class_clause")))), "  ")
	}
	return strings.Replace(text, "{\n  public:", "{\n public:", 1) + ";"
}

// variableInC writes one of a declaration's names, without its value or the body of its type.
func (w written) variableInC(n syntax.Node) string {
	declarator := w.around[slices.Index(w.around, n)-1]
	if declarator.Kind() == "init_declarator" {
		declarator = declarator.Field("declarator")
	}
	head, specifier := w.upTo(n, n.Field("declarator")), n.Field("type")
	if body := specifier.Field("body"); body.Exists() {
		head = w.upTo(n, body) + either(specifier.Field("name").Exists(), "", " {}")
	}
	return head + " " + w.text(declarator) + ";"
}
