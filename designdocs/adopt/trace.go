package adopt

import (
	"strings"

	"lintel/analysis"
	"lintel/analysis/resolve"
	"lintel/designdocs/contract"
)

// trace finds what each module imports, which of its names others use, and which tests reach it.
func (a *adoption) trace() {
	owners := make(map[*resolve.Unit]string, len(a.Code.Units()))
	for _, u := range a.Code.Units() {
		owners[u] = a.owner(u.Path)
	}
	for _, u := range a.Code.Units() {
		role, user := a.Code.Role(u.Path), owners[u]
		if d := a.byID[user]; d != nil {
			d.files = append(d.files, u.Path)
		}
		if role == analysis.Product {
			a.traceImports(u, user)
		} else if role != analysis.Test {
			continue
		}
		for _, ref := range a.Code.References(u) {
			owner := owners[ref.Target.Unit]
			d := a.byID[owner]
			switch {
			case d == nil || !ref.Certain():
			case role == analysis.Test:
				if !ref.Target.Unit.IsTest {
					d.testedFrom[u]++
				}
			case owner != user:
				if decl, needed := contract.Needed(a.Code, ref); needed && owners[decl.Unit] == owner {
					d.needed[decl]++
				}
			}
		}
	}
}

func (a *adoption) traceImports(u *resolve.Unit, user string) {
	for _, imported := range a.Code.Imports(u.Path) {
		used := a.owner(imported.Target)
		if user == "" || used == "" || used == user {
			continue
		}
		if d := a.byID[used]; d != nil {
			d.usedBy[user] = true
		}
		// A module may always use its own sub-modules. A converted design keeps the list that its author wrote.
		if d := a.byID[user]; d != nil && d.row == nil && !strings.HasPrefix(used, user+"/") {
			d.dependsOn[used] = true
		}
	}
}
