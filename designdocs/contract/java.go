package contract

import (
	"slices"
	"strings"

	"lintel/analysis/facts"
	"lintel/analysis/syntax"
	"lintel/internal/lazy"
)

var (
	javaClass       = lazy.Compile(`\b(?:class|enum|record)\s+([\pL_$][\pL\d_$]*)`)
	javaConstructor = lazy.Compile(`(?m)((?:^|[{};>]|public|protected|private)\s*([\pL_$][\pL\d_$]*)\s*\([^;{}]*\)(?:\s*throws[^;{}]*)?\s*);`)
)

// completeJava gives each constructor a body.
func completeJava(lines []string) string {
	for i, line := range lines {
		lines[i] = elided.ReplaceAllStringFunc(line, strings.NewReplacer("...", "   ", "…", " ").Replace)
	}
	text := strings.Join(lines, "\n") + "\n"
	classes := javaClass.FindAllStringSubmatch(text, -1)
	return javaConstructor.ReplaceAllStringFunc(text, func(found string) string {
		match := javaConstructor.FindStringSubmatch(found)
		if slices.ContainsFunc(classes, func(class []string) bool { return class[1] == match[2] }) {
			return match[1] + "{}"
		}
		return found
	})
}

func (w written) inJava() string {
	n := w.holder()
	switch n.Kind() {
	case "enum_constant":
		return w.Name() + ","
	case "variable_declarator":
		if w.outer().Kind() == "spread_parameter" {
			return ""
		}
		return w.javaKeywords(w.outer()) + w.text(w.outer().Field("type")) + " " + w.Name() + w.text(n.Field("dimensions")) + ";"
	case "formal_parameter": // a record's component, which its heading lists
		return ""
	}
	var head syntax.Node
	for child := range n.All() {
		if child.Kind() != "modifiers" && child.Hash() != 0 {
			head = child
			break
		}
	}
	whole := w.upTo(n, n.Field("body"))
	text := w.javaKeywords(n) + strings.TrimSuffix(strings.TrimSpace(strings.TrimPrefix(whole, w.upTo(n, head))), ";")
	if w.Facts().Kind == facts.Method {
		return text + ";"
	}
	w.members = slices.DeleteFunc(w.members, func(member string) bool { return member == "" })
	isConstant := func(member string) bool { return strings.HasSuffix(member, ",") }
	if at := slices.IndexFunc(w.members, func(member string) bool { return !isConstant(member) }); at >= 0 && n.Kind() == "enum_declaration" {
		w.members = slices.Insert(w.members, at, ";")
	}
	return w.braced(text, "    ")
}

// javaKeywords spells a declaration's modifiers, less its annotations.
func (w written) javaKeywords(declaration syntax.Node) (text string) {
	for modifier := range declaration.Find("modifiers").All() {
		if modifier.Hash() != 0 && !strings.HasPrefix(modifier.Text(), "@") {
			text += modifier.Text() + " "
		}
	}
	return text
}
