package resolve

import (
	"go/token"

	"lintel/analysis/facts"
	"lintel/analysis/lang"
)

type status uint8

const (
	unresolved status = iota
	guessable         // a member of a value of unknown type
	foreign           // not project code
	missing           // certainly not there
	doubtful          // not in the project's part of a type that has other parts
	ambiguous         // one of others
	found
)

// target is what a name denotes.
type target struct {
	status  status
	unbound bool // a method reached through its class, so it takes its receiver as an argument
	allOf   bool // each of others is certainly used
	hedged  bool // something that Lintel cannot see may be meant instead
	unseen  bool // it is in a file that is not included
	lent    bool // by the files that include this one
	chosen  bool // of its symbol's overloads, this one is meant
	decl    Decl // for a module, none
	env     *env
	self    *value
	value   *value // once known
	others  []*target
}

var (
	unresolvedTarget = &target{status: unresolved, value: unknownValue}
	guessableTarget  = &target{status: guessable, value: unknownValue}
	foreignTarget    = &target{status: foreign, value: externalValue}
	missingTarget    = &target{status: missing, value: unknownValue}
	doubtfulTarget   = &target{status: doubtful, value: externalValue}
	absentTarget     = &target{status: missing, value: externalValue} // a module that is not here is somebody else's
)

// isIndexed reports whether a name has no declaration of its own, but a known value, as a record's keys do.
func (t *target) isIndexed() bool {
	return t.status == unresolved && t.value != nil && !t.value.opaque()
}

func (r *resolver) denote(u *Unit, id facts.ExprID, space facts.Space, in *env) *target {
	var m *memo
	if in == nil || !u.Exprs[id].Open {
		if in, m = nil, r.memoOf(u, id); m.target[space] != nil {
			return m.target[space]
		}
	}
	if !r.enter() {
		return unresolvedTarget
	}
	if m != nil {
		m.target[space] = unresolvedTarget // for a ring of aliases
	}
	t := r.lookUp(u, id, space, in)
	r.depth--
	if m != nil {
		m.target[space] = t
	}
	return t
}

func (r *resolver) lookUp(u *Unit, id facts.ExprID, space facts.Space, in *env) *target {
	e := u.Exprs[id]
	if e.Op == facts.OpTypeName || e.Op == facts.OpTypeMember {
		space = facts.Types
	}
	switch e.Op {
	case facts.OpName, facts.OpTypeName:
		return r.topLevel(u, e, space)
	case facts.OpBuiltin:
		return r.builtin(u.Names[e.A].Hash, facts.Types)
	case facts.OpScoped, facts.OpScopedType, facts.OpScopedTag:
		return r.scoped(u, e, in)
	case facts.OpFixture:
		return r.fixture(u, e)
	case facts.OpImport:
		return r.imported(u, int(e.A))
	case facts.OpDecl:
		d := Decl{u, facts.DeclID(e.A)}
		r.dependOn(u.scope, d.Facts().Key)
		return r.through(d, space, in)
	case facts.OpMember, facts.OpTypeMember:
		return r.member(r.eval(u, facts.ExprID(e.A), in), nameOf(u, facts.NameID(e.B)), space)
	case facts.OpLexical:
		return r.lexical(u, e, space, in)
	case facts.OpChosen:
		return r.chosenByCall(u, e, in)
	case facts.OpChosenAs:
		return r.chosenByType(u, e, in)
	case facts.OpKey:
		return r.literalKey(u, e, in)
	case facts.OpItem:
		return r.item(u, e, space)
	case facts.OpTypeItem:
		return r.item(u, e, facts.Types)
	case facts.OpMacro:
		return r.macro(u, u.Names[e.A].Hash)
	case facts.OpFirst:
		return r.first(u, facts.ListID(e.B), space, in)
	case facts.OpPerhaps:
		return r.inMacro(r.denote(u, facts.ExprID(e.A), space, in), r.denote(u, facts.ExprID(e.B), facts.Values, nil))
	case facts.OpSlot:
		return r.denote(u, facts.ExprID(e.A), space, in)
	}
	return r.targets.add(target{status: unresolved, value: r.eval(u, id, in)})
}

// name is an identifier to look up. Its text is empty if the language supplied it.
type name struct {
	hash uint64
	text string
	in   *Unit // where it is written, if anywhere
}

func nameOf(u *Unit, id facts.NameID) name { return name{u.Names[id].Hash, u.Text(id), u} }

// canMean reports whether the name may stand for a member that is spelled alike. In Go, each package's lower-case names are its own.
func (n name) canMean(d Decl) bool {
	return n.in == nil || !n.in.Lang.CapitalsExport || n.in.SharesScope(d.Unit) || d.Unit.stub != nil || token.IsExported(n.text)
}

func (r *resolver) dependOn(scope, key uint64) {
	r.dependencies = append(r.dependencies, onName(scope, key))
}

// find looks for a declaration and notes that it did, whether or not there is one.
func (r *resolver) find(s *scope, scopeKey, key uint64, near *Unit, accept func(Decl) bool) (Decl, bool) {
	if s == nil || s.units[0].stub == nil {
		r.dependOn(scopeKey, key)
	}
	return s.pick(key, near, r.unit.builds, accept)
}

func inSpace(d *facts.Decl, space facts.Space) bool {
	if space == facts.Values {
		return !d.Has(facts.TypeOnly)
	}
	return d.Kind.IsType() || d.Kind == facts.Namespace || d.Kind == facts.Alias
}

// findIn prefers a declaration in the given space. An import names a type and a value alike, so the other will do.
func (r *resolver) findIn(s *scope, scopeKey, key uint64, near *Unit, space facts.Space, visible func(*facts.Decl) bool) (Decl, bool) {
	otherSpace := false
	d, ok := r.find(s, scopeKey, key, near, func(d Decl) bool {
		if !visible(d.Facts()) {
			return false
		}
		otherSpace = true
		return inSpace(d.Facts(), space)
	})
	if !ok && otherSpace {
		return s.pick(key, near, r.unit.builds, func(d Decl) bool { return visible(d.Facts()) })
	}
	return d, ok
}

// through returns a declaration's target, which for an alias is what that stands for.
func (r *resolver) through(d Decl, space facts.Space, in *env) *target {
	if d.Facts().Kind != facts.Alias {
		return r.targets.add(target{status: found, decl: d, env: in})
	}
	t := r.denote(d.Unit, d.Facts().Type, space, nil)
	if t.status == missing || t.status == doubtful { // the fault is at the alias, not at its uses
		return r.targets.add(target{status: unresolved, value: t.value})
	}
	return t
}

func (r *resolver) topLevel(u *Unit, e facts.Expr, space facts.Space) *target {
	n := nameOf(u, facts.NameID(e.A))
	declared, ok := r.findIn(r.program.scopeOf(u), u.scope, facts.MemberKey(0, n.hash), u, space,
		func(d *facts.Decl) bool { return !d.Has(facts.ExportOnly) })
	if ok {
		t := r.through(declared, space, nil)
		if t.status != found || t.decl.Unit == nil || inSpace(t.decl.Facts(), space) || !u.Lang.Predeclared[n.text] {
			return t
		}
	}
	if e.B > 0 {
		if calls := u.imports[e.B-1].Name; calls == "" || calls == n.text {
			return r.imported(u, int(e.B-1))
		}
		r.dependencies = append(r.dependencies, onImports(u))
	}
	t := r.fromImports(u, n, space)
	if t.status >= ambiguous {
		return t
	}
	if builtin := r.builtin(n.hash, space); builtin.status == found {
		return builtin
	}
	if u.Lang.Ambient {
		if d, ok := r.global(u, n, space); ok {
			return r.through(d, space, nil)
		}
	}
	if u.Lang.Predeclared[n.text] {
		return foreignTarget
	}
	return t
}

// fromImports finds a name that an import brings in without spelling it.
func (r *resolver) fromImports(u *Unit, n name, space facts.Space) *target {
	if u != r.unit {
		r.dependencies = append(r.dependencies, onName(u.scope, 0), onImports(u))
	}
	for i := range u.imports {
		if u.imports[i].Name == n.text && !u.Imports[i].Named {
			return r.imported(u, i)
		}
	}
	if !u.Lang.StarsAreLocal {
		return absentTarget
	}
	if t := r.fromStars(u, n, space, nil); t.status != missing {
		return t
	}
	return absentTarget
}

func (r *resolver) fromStars(u *Unit, n name, space facts.Space, seen []uint64) *target {
	result := missingTarget
	if u.Decls[0].Has(facts.Dynamic) {
		result = doubtfulTarget
	}
	for i := len(u.Imports) - 1; i >= 0; i-- {
		if !u.Imports[i].Star {
			continue
		}
		from := r.imported(u, i).value
		if from.kind != module {
			result = doubtfulTarget
			continue
		}
		switch t := r.export(from.module, n, space, seen); t.status {
		case missing:
		case doubtful, foreign:
			result = doubtfulTarget
		default:
			return t
		}
	}
	return result
}

func (r *resolver) builtin(hash uint64, space facts.Space) *target {
	d, ok := r.findIn(r.builtins, 0, facts.MemberKey(0, hash), nil, space, func(*facts.Decl) bool { return true })
	if !ok {
		return foreignTarget
	}
	return r.through(d, space, nil)
}

func (r *resolver) imported(u *Unit, i int) *target {
	if u != r.unit {
		r.dependencies = append(r.dependencies, onImports(u))
	}
	switch at := &u.imports[i]; {
	case at.Place == lang.InProject || at.stub != nil:
		return r.moduleTarget(at)
	case at.Place == lang.Absent:
		return absentTarget
	}
	return foreignTarget
}

func (r *resolver) moduleTarget(at *located) *target {
	return r.targets.add(target{status: found, value: r.values.add(value{kind: module, module: at})})
}

// literalKey tells a struct's field from a map's key, which Go spells alike.
func (r *resolver) literalKey(u *Unit, e facts.Expr, in *env) *target {
	field := r.denote(u, facts.ExprID(e.A), facts.Values, in)
	if field.status == found && field.decl.Unit != nil && field.decl.Facts().Kind == facts.Field {
		return field
	}
	literal := r.eval(u, facts.ExprID(u.Exprs[e.A].A), in)
	if r.member(literal, name{hash: r.key}, facts.Values).status == found {
		return r.denote(u, facts.ExprID(e.B), facts.Values, in)
	}
	if field.status == missing || field.status == doubtful { // a key is never a promoted field
		return missingTarget
	}
	return unresolvedTarget
}

// fixture finds the function that supplies a pytest parameter.
func (r *resolver) fixture(u *Unit, e facts.Expr) *target {
	key := facts.MemberKey(0, u.Names[e.A].Hash)
	scopes := u.Lang.FixtureScopes(u.Path)
	if e.B > 0 { // a fixture that asks for its own name means the one that it overrides
		scopes = scopes[1:]
	}
	for _, scopeName := range scopes {
		at := scopeKey(u.Lang, scopeName)
		if d, ok := r.find(r.program.scopes[at], at, key, nil, func(Decl) bool { return true }); ok {
			if t := r.through(d, facts.Values, nil); t.status == found && t.decl.Unit != nil && t.decl.Facts().Has(facts.IsFixture) {
				return t
			}
		}
	}
	return unresolvedTarget
}

func (r *resolver) fixtureValue(t *target) *value { return r.callResult(r.valueOf(t), arguments{}) }
