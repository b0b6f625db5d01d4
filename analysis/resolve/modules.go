package resolve

import (
	"slices"

	"lintel/analysis/facts"
)

// moduleMember finds module.name.
func (r *resolver) moduleMember(at *located, n name, space facts.Space) *target {
	if r.unit.Lang.SplitPackages && at.stub == nil {
		return r.packageMember(at, n, space)
	}
	t := r.export(at, n, space, nil)
	if t.status >= ambiguous || at.stub != nil {
		return t
	}
	language := r.unit.Lang
	if locator := r.program.locators[language]; language.Submodules && locator != nil {
		r.dependencies = append(r.dependencies, onLayout(language))
		if below, exists := locator.Submodule(at.Module, n.text); exists {
			return r.moduleTarget(&located{Module: below, key: scopeKey(language, below.Scope)})
		}
	}
	if language.WholeExport == "" || t.status != missing && t.status != doubtful {
		return t
	}
	whole := r.export(at, name{hash: r.wholeExport}, space, nil)
	switch {
	case whole.status == missing || whole.status == doubtful:
		if n.hash == r.defaultExport && r.isScript(at) {
			return r.moduleTarget(at)
		}
		return t
	case n.hash == r.defaultExport:
		return whole
	}
	return r.member(r.valueOf(whole), n, space)
}

// isScript reports whether a module sets its exports by assignment, which makes the module its own default export.
func (r *resolver) isScript(at *located) bool {
	s := r.program.scopes[at.key]
	return s != nil && s.units[0].Decls[0].Has(facts.Implicit)
}

// export finds a name that a module declares or passes on. seen holds the modules already asked.
func (r *resolver) export(at *located, n name, space facts.Space, seen []uint64) *target {
	s, language := at.stub, r.unit.Lang
	if s == nil {
		s = r.program.scopes[at.key]
	}
	d, ok := r.findIn(s, at.key, facts.MemberKey(0, n.hash), nil, space,
		func(d *facts.Decl) bool { return !language.ExportsOnly || d.Has(facts.Exported) })
	switch {
	case ok:
		return r.through(d, space, nil)
	case at.stub != nil:
		return foreignTarget
	case !language.StarsAreExported || slices.Contains(seen, at.key):
		return missingTarget
	}
	r.dependOn(at.key, 0)
	if s == nil || n.hash == r.defaultExport && language.ExportsOnly || n.hash == r.wholeExport {
		return missingTarget
	}
	result := missingTarget
	for _, u := range s.units {
		if !r.enter() {
			return unresolvedTarget
		}
		t := r.fromStars(u, n, space, append(seen, at.key))
		r.depth--
		if t.status != missing {
			if result = t; t.status != doubtful {
				break
			}
		}
	}
	return result
}
