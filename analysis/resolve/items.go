package resolve

import (
	"slices"
	"strings"

	"lintel/analysis/facts"
	"lintel/analysis/lang"
	"lintel/analysis/syntax"
)

// Where modules form a tree, a module is a file or a namespace within one. Its
// Bases are the modules whose names it brings in, and its Promises those it passes on.

// item finds a name as the code of a module sees it.
func (r *resolver) item(u *Unit, e facts.Expr, space facts.Space) *target {
	in, n := Decl{u, facts.DeclID(e.B)}, nameOf(u, facts.NameID(e.A))
	own, apart := r.ownItem(in, n, space, true)
	if own != nil {
		return own
	}
	if space == facts.Types && u.stub == nil {
		r.dependencies = append(r.dependencies, onLayout(u.Lang))
		if locator := r.program.locators[u.Lang]; locator != nil {
			if root := locator.Locate(u.Path, "::"+n.text); root.Place == lang.InProject {
				return r.moduleTarget(&located{Module: root, key: scopeKey(u.Lang, root.Scope)})
			}
		}
	}
	t := r.starredItem(in, n, space, true, nil)
	if t.status >= ambiguous || t.status == foreign {
		return t
	}
	if builtin := r.builtin(n.hash, space); builtin.status == found {
		return builtin
	}
	if apart != nil {
		return apart
	}
	if t.status == missing {
		return absentTarget
	}
	return t
}

// itemOf finds module::name. private says that the asker lies within the module.
func (r *resolver) itemOf(in Decl, n name, space facts.Space, private bool, seen []Decl) *target {
	own, apart := r.ownItem(in, n, space, private)
	if own != nil {
		return own
	}
	t := r.starredItem(in, n, space, private, seen)
	if t.status < ambiguous && apart != nil && space == facts.Values {
		return apart // an import names a type and a value alike
	}
	return t
}

// ownItem finds what a module declares or imports by name: in the given space, and apart from it.
func (r *resolver) ownItem(in Decl, n name, space facts.Space, private bool) (own, apart *target) {
	key := facts.MemberKey(in.Facts().Key, n.hash)
	if in.Unit.stub == nil {
		r.dependOn(in.Unit.scope, key)
	}
	var hits, others []*target
	var outside *target
	for d := range r.program.scopeOf(in.Unit).declared(key) {
		f := d.Facts()
		isAlias := f.Kind == facts.Alias
		if f.Has(facts.Static) || !private && !f.Has(facts.Exported) || isAlias && space == facts.Types && startsWith(d.Unit, f.Type, n) {
			continue
		}
		switch t := r.through(d, space, nil); {
		case t.status == ambiguous && isType(t.others[0]) == (space == facts.Types):
			hits = append(hits, t.others...)
		case t.status == ambiguous:
			others = append(others, t.others...)
		case t.status != found:
			outside = t
		case isType(t) == (space == facts.Types):
			hits = append(hits, t)
		default:
			others = append(others, t)
		}
	}
	if hits == nil && others == nil {
		return outside, nil
	}
	if hits == nil && space == facts.Types && outside != nil {
		return outside, nil
	}
	if hits == nil && space == facts.Values && others[0].decl.Unit != nil && others[0].decl.Facts().Kind == facts.Class {
		return r.oneOf(others), nil // a struct may be its own constructor
	}
	return r.oneOf(hits), r.oneOf(others)
}

func isType(t *target) bool { return t.decl.Unit == nil || inSpace(t.decl.Facts(), facts.Types) }

// startsWith reports whether a path begins with a name, and so cannot be what supplies it.
func startsWith(u *Unit, path facts.ExprID, n name) bool {
	e := u.Exprs[path]
	for e.Op == facts.OpMember || e.Op == facts.OpTypeMember {
		e = u.Exprs[e.A]
	}
	return e.Op.IsBareName() && u.Names[e.A].Hash == n.hash
}

// oneOf joins candidates, of which twins for different builds count as one. It returns nil if there are none.
func (r *resolver) oneOf(candidates []*target) *target {
	var distinct []*target
	for _, t := range candidates {
		isSame := func(other *target) bool {
			if t.decl.Unit == nil || other.decl.Unit == nil {
				return t.decl == other.decl && t.value.module.Module == other.value.module.Module
			}
			return t.decl.Symbol() == other.decl.Symbol()
		}
		if !slices.ContainsFunc(distinct, isSame) {
			distinct = append(distinct, t)
		}
	}
	switch len(distinct) {
	case 0:
		return nil
	case 1:
		return distinct[0]
	}
	return r.targets.add(target{status: ambiguous, others: distinct})
}

// starredItem finds a name that a module has from a star import.
func (r *resolver) starredItem(in Decl, n name, space facts.Space, private bool, seen []Decl) *target {
	u, own := in.Unit, in.Facts()
	if u.stub != nil {
		return missingTarget
	}
	if slices.Contains(seen, in) {
		return missingTarget
	}
	if !r.enter() {
		return unresolvedTarget
	}
	defer func() { r.depth-- }()
	r.dependOn(u.scope, own.Key)
	stars, result := own.Promises, missingTarget
	if private {
		stars = own.Bases
	}
	if own.Has(facts.Dynamic) {
		result = doubtfulTarget
	}
	var hits []*target
	for _, star := range u.List(stars) {
		if startsWith(u, star, n) {
			continue
		}
		op := u.Exprs[star].Op
		t := r.fromStar(r.valueOf(r.denote(u, star, facts.Types, nil)), n, space, private && (op == facts.OpImport || op == facts.OpDecl), append(seen, in))
		switch {
		case t.status == ambiguous:
			hits = append(hits, t.others...)
		case t.status == found:
			hits = append(hits, t)
		case t.status != missing && result != foreignTarget:
			result = t
		}
		if hits != nil && (op == facts.OpImport || op == facts.OpDecl) {
			break
		}
	}
	if hits != nil {
		return r.oneOf(hits)
	}
	return result
}

func (r *resolver) fromStar(from *value, n name, space facts.Space, private bool, seen []Decl) *target {
	if in, isModule := r.moduleOf(from); isModule && in.Unit.stub == nil {
		return r.itemOf(in, n, space, private, seen)
	}
	if from.kind != class || from.unit.stub != nil {
		return doubtfulTarget
	}
	if variant := r.ownMember(r.instantiate(from, arguments{}), n, facts.Values); variant != nil {
		return variant
	}
	return missingTarget
}

// moduleOf returns the file or namespace that a value is.
func (r *resolver) moduleOf(v *value) (Decl, bool) {
	switch {
	case v.kind == class && v.decl().Facts().Kind == facts.Namespace:
		return v.decl(), true
	case v.kind != module:
		return Decl{}, false
	case v.module.stub != nil:
		return Decl{v.module.stub.units[0], 0}, true
	}
	in := Decl{r.program.Unit(v.module.File), 0}
	for inner := range strings.FieldsSeq(v.module.Inner) {
		if in.Unit != nil {
			key := facts.MemberKey(in.Facts().Key, syntax.HashText(inner))
			in, _ = r.find(r.program.scopeOf(in.Unit), in.Unit.scope, key, in.Unit, func(d Decl) bool { return d.Facts().Kind == facts.Namespace })
		}
	}
	return in, in.Unit != nil
}

// pathItem finds module::name where the code spells that out.
func (r *resolver) pathItem(in Decl, n name, space facts.Space) *target {
	t := r.itemOf(in, n, space, true, nil)
	switch {
	case t.status >= ambiguous:
		return t
	case in.Unit.stub != nil:
		return foreignTarget
	case t.status != doubtful || space != facts.Types || in.ID != 0:
		return t
	}
	r.dependencies = append(r.dependencies, onLayout(in.Unit.Lang))
	if below, exists := r.program.locators[in.Unit.Lang].Submodule(lang.Module{File: in.Unit.Path}, n.text); exists { // a macro declares it
		return r.moduleTarget(&located{Module: below, key: scopeKey(in.Unit.Lang, below.Scope)})
	}
	return t
}

// macro finds the definition in the file, or else those under the same root, or else perhaps one that another root exports.
func (r *resolver) macro(u *Unit, name uint64) *target {
	all := r.globals(name, func(*facts.Decl) bool { return true })
	locator := r.program.locators[u.Lang]
	if len(all) == 0 || locator == nil {
		return foreignTarget
	}
	r.dependencies = append(r.dependencies, onLayout(u.Lang))
	var inFile, inRoot, exported []*target
	root := locator.Locate(u.Path, "crate")
	for _, d := range all {
		switch t := r.through(d, facts.Values, nil); {
		case d.Unit.Path == u.Path:
			inFile = append(inFile, t)
		case locator.Locate(d.Unit.Path, "crate") == root:
			inRoot = append(inRoot, t)
		case d.Facts().Has(facts.Exported):
			exported = append(exported, t)
		}
	}
	switch {
	case inFile != nil:
		return r.oneOf(inFile)
	case inRoot != nil:
		return r.oneOf(inRoot)
	case exported != nil:
		return r.perhaps(r.oneOf(exported))
	}
	return absentTarget
}

func (r *resolver) first(u *Unit, choices facts.ListID, space facts.Space, in *env) *target {
	t := unresolvedTarget
	for _, choice := range u.List(choices) {
		if t = r.denote(u, choice, space, in); t.status >= ambiguous || t.isIndexed() {
			break
		}
	}
	return t
}

// inMacro puts a name in doubt if the macro around it may read its arguments as something else.
func (r *resolver) inMacro(t, macro *target) *target {
	if macro.status == found && macro.decl.Unit != nil && !macro.decl.Facts().Has(facts.Dynamic) {
		return t
	}
	return r.perhaps(t)
}

func (r *resolver) perhaps(t *target) *target {
	switch t.status {
	case found:
		return r.targets.add(target{status: ambiguous, others: []*target{t}})
	case missing:
		return doubtfulTarget
	}
	return t
}
