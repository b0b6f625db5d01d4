package resolve

import "lintel/analysis/facts"

// lexical tries the places that a bare name may come from, innermost first.
func (r *resolver) lexical(u *Unit, e facts.Expr, space facts.Space, in *env) *target {
	status, places := missing, u.List(facts.ListID(e.B))
	for _, place := range places {
		t := r.denote(u, place, space, in)
		switch at := u.Exprs[place]; {
		case t.status == found && status == doubtful && e.A == 0 && at.Op == facts.OpMember && r.members[u.Names[at.B].Hash] &&
			t.decl.Unit != nil && t.decl.Facts().Kind == facts.Method:
			// Libraries often have a method of this name, and an inner class inherits from one.
			return r.targets.add(target{status: ambiguous, others: []*target{t}})
		case t.status >= ambiguous:
			return t
		case t.status != missing && at.Op != facts.OpBuiltin && (e.A == 0 || len(places) == 1), isInLibraryStar(u, at):
			status = doubtful
		}
	}
	if e.A == 0 {
		return r.targets.add(target{status: status, value: externalValue})
	}
	// A library's type is known by its name, which is enough to tell overloads apart.
	return r.targets.add(target{status: status, value: r.values.add(value{kind: external, id: uint32(u.Names[e.A].Hash) | 1})})
}

// isInLibraryStar reports whether a place is a package that is imported whole, and of which nothing is known.
func isInLibraryStar(u *Unit, place facts.Expr) bool {
	if place.Op != facts.OpTypeMember || u.Exprs[place.A].Op != facts.OpImport {
		return false
	}
	i := u.Exprs[place.A].A
	return u.Imports[i].Star && u.imports[i].stub == nil && u.imports[i].File == ""
}

// retryEach is retry for the places of a bare name.
func (r *resolver) retryEach(now *resolver, places []facts.ExprID) *target {
	for _, place := range places {
		if t := r.retry(now, place); t.status == found {
			return t
		}
	}
	return unresolvedTarget
}

// packageMember finds a name in the folder that the locator picks for it, or else in the package's nearest folder.
func (r *resolver) packageMember(at *located, n name, space facts.Space) *target {
	language := r.unit.Lang
	if locator := r.program.locators[language]; locator != nil {
		r.dependencies = append(r.dependencies, onLayout(language))
		if home, exists := locator.Submodule(at.Module, n.text); exists {
			at = &located{key: scopeKey(language, home.Scope)}
		}
	}
	return r.export(at, n, space, nil)
}
