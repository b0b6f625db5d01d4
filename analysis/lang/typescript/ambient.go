package typescript

import (
	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

// isAmbientScript reports whether a file only declares things, and is no module, like a globals.d.ts.
func isAmbientScript(root syntax.Node) bool {
	for statement := range root.Children() {
		if kind := statement.Kind(); kind != "ambient_declaration" && kind != "interface_declaration" && kind != "type_alias_declaration" {
			return false
		}
	}
	return true
}

// globalBlock reads declare global { … }.
func (x *extractor) globalBlock(n syntax.Node) {
	id := x.Declare(facts.Namespace, x.NameOf("declare global"), n.Find("global"), n, 0)
	defer x.Leave(x.Enter(id))
	x.statements(n.Find("statement_block"))
	x.globalize(id, id+1)
}

// globalize puts in scope everywhere the members of parent, which start at first.
func (x *extractor) globalize(parent, first facts.DeclID) {
	for id := first; int(id) < len(x.Decls); id++ {
		if d := x.Decl(id); d.Parent == parent && d.Name != 0 && !d.Has(facts.Local) {
			x.HasGlobals = true
			if d.Flags |= facts.Global; d.Kind == facts.Interface || d.Kind == facts.Namespace {
				d.Flags |= facts.Dynamic // a library may declare more of it
			}
		}
	}
}
