package rust

import (
	"strings"

	"lintel/analysis/syntax"
)

// attributes are those written above an item.
type attributes struct {
	hash     uint64
	path     string
	isTest   bool
	exported bool // a macro to other crates, or the macros of a module to its crate
	rewrites bool // an attribute macro may change the item
	derives  bool // a derive macro from outside the standard library may add members
}

func (a *attributes) add(n syntax.Node) {
	attribute := n.Child(0)
	name := attribute.Child(0)
	if name.Text() == "doc" {
		return
	}
	a.hash = syntax.Mix(a.hash, n.Hash())
	switch last := name.Field("name").Or(name).Text(); {
	case last == "path":
		a.path = attribute.Field("value").Child(0).Text()
	case last == "macro_export" || last == "macro_use":
		a.exported = true
	case last == "derive":
		for derived := range attribute.Field("arguments").Children() {
			a.derives = a.derives || !plainDerives[derived.Text()]
		}
	case last == "cfg_attr":
		a.derives = a.derives || strings.Contains(attribute.Text(), "derive")
	case testAttributes[last]:
		a.isTest = true
	case !inertAttributes[last]:
		a.rewrites = true
	}
}
