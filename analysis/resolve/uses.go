package resolve

import (
	"cmp"
	"slices"

	"lintel/analysis/facts"
	"lintel/internal/source"
)

// Use is one reference to a project symbol.
type Use struct {
	Unit   *Unit
	Index  uint32 // in Unit.Refs
	Manner Manner
}

// Ref returns what the file says of the use.
func (u Use) Ref() *facts.Ref { return &u.Unit.Refs[u.Index] }

// Span returns where the name stands.
func (u Use) Span() source.Span { return u.Unit.RefSpan(u.Ref()) }

// From returns the declaration that holds the use.
func (u Use) From() Decl { return Decl{u.Unit, u.Ref().From} }

// Certain reports whether the use is known to be of its symbol.
func (u Use) Certain() bool { return u.Manner&Possible == 0 }

// OnBase reports whether the use goes through super, and so never reaches an override.
func (u Use) OnBase() bool {
	e := u.Unit.Exprs[u.Ref().Expr]
	if e.Op == facts.OpChosen {
		e = u.Unit.Exprs[e.A]
	}
	return e.Op == facts.OpMember && u.Unit.Exprs[e.A].Op == facts.OpSuper
}

// Confidence returns "certain" or "possible".
func (u Use) Confidence() string {
	if u.Certain() {
		return "certain"
	}
	return "possible"
}

// CompareUses orders uses by file and then position.
func CompareUses(a, b Use) int {
	if a.Unit != b.Unit && a.Unit.Path != b.Unit.Path {
		return cmp.Compare(a.Unit.Path, b.Unit.Path)
	}
	return cmp.Compare(a.Ref().Start, b.Ref().Start)
}

// Uses returns the uses of a declaration, by file.
func (p *Program) Uses(d Decl) []Use {
	var uses []Use
	for u, edges := range p.edgesTo(d.Symbol()) {
		for _, e := range edges {
			uses = append(uses, Use{u, e.ref, e.manner})
		}
	}
	if d.Facts().Kind != facts.Method {
		return uses
	}
	for _, guess := range p.guessesNamed(d.nameHash()) {
		if slices.Contains(p.candidates(guess), d) {
			uses = append(uses, guess)
		}
	}
	return uses
}

func (p *Program) guessesNamed(name uint64) []Use {
	p.guessesOnce.Do(func() {
		p.guesses = map[uint64][]Use{}
		for i, u := range p.units {
			for _, ref := range p.linksAt(i).guessable {
				name := u.Names[u.Refs[ref].Name].Hash
				p.guesses[name] = append(p.guesses[name], Use{u, ref, Possible})
			}
		}
	})
	return p.guesses[name]
}

// maxCandidates is how many methods may share a name before a match of names means nothing.
const maxCandidates = 3

// candidates returns the methods that a call on a value of unknown type may reach.
func (p *Program) candidates(guess Use) []Decl {
	var likely []Decl
	for d := range p.methodsNamed(guess.Unit.Names[guess.Ref().Name].Hash) {
		if d.Unit.Lang.Includes && d.Facts().Has(facts.Implementation) {
			continue
		}
		overload := len(likely) > 0 && likely[len(likely)-1].Symbol() == d.Symbol()
		if d.Unit.Lang == guess.Unit.Lang && !overload && (!d.Unit.IsTest || d.Unit == guess.Unit) {
			if likely = append(likely, d); len(likely) > maxCandidates {
				return nil
			}
		}
	}
	return likely
}

// Reference is a use together with what it refers to.
type Reference struct {
	Use
	Target Decl
}

// References returns a file's references to project symbols, in the order of its text.
func (p *Program) References(u *Unit) []Reference { return p.references(u, false) }

// OutwardReferences leaves out those to the symbols of the file's own scope, which are most.
func (p *Program) OutwardReferences(u *Unit) []Reference { return p.references(u, true) }

func (p *Program) references(u *Unit, outward bool) (all []Reference) {
	links := p.Links(u)
	if !outward {
		all = make([]Reference, 0, len(links.edges))
	}
	for i, symbol := range links.symbols {
		if outward && symbol.scope == u.scope {
			continue
		}
		if target, found := p.Declaration(symbol, u); found {
			for _, e := range links.edgesAt(i) {
				meant := target
				if e.overload > 0 {
					meant = p.Declarations(symbol)[e.overload]
				}
				all = append(all, Reference{Use{u, e.ref, e.manner}, meant})
			}
		}
	}
	for _, ref := range links.guessable {
		guess := Use{u, ref, Possible}
		for _, target := range p.candidates(guess) {
			if !outward || !target.Unit.SharesScope(u) {
				all = append(all, Reference{guess, target})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b Reference) int {
		return cmp.Or(CompareUses(a.Use, b.Use), cmp.Compare(a.Manner&Constructor, b.Manner&Constructor))
	})
	return all
}

// CountReferences returns how many certain and possible references a file makes, as References would list them.
func (p *Program) CountReferences(u *Unit) (certain, possible int) {
	links := p.Links(u)
	for _, e := range links.edges {
		switch {
		case e.manner&Constructor != 0:
		case e.manner&Possible != 0:
			possible++
		default:
			certain++
		}
	}
	for _, ref := range links.guessable {
		possible += len(p.candidates(Use{u, ref, Possible}))
	}
	return certain, possible
}

// Former returns what a missing reference of this program would have found in an earlier one.
func (p *Program) Former(earlier *Program, u *Unit, missing []Missing) []Decl {
	now, then := p.newResolver(u), earlier.newResolver(u)
	defer now.release()
	defer then.release()
	former := make([]Decl, len(missing))
	for i, m := range missing {
		now.steps, then.steps = 0, 0
		switch t := then.retry(now, u.Refs[m.Ref].Expr); {
		case t.status != found:
		case t.decl.Unit == nil:
			if file := earlier.Unit(t.value.module.File); file != nil {
				former[i] = Decl{file, 0}
			}
		case t.decl.Unit.stub == nil:
			former[i] = t.decl
		}
	}
	return former
}

// retry repeats only the last step of a look-up that failed in another program.
func (r *resolver) retry(now *resolver, id facts.ExprID) *target {
	u, e := r.unit, r.unit.Exprs[id]
	switch e.Op {
	case facts.OpImport:
		if at := r.program.locate(u, u.Imports[e.A]); at.File != "" {
			return r.moduleTarget(&at)
		}
		return unresolvedTarget
	case facts.OpChosen, facts.OpChosenAs:
		return r.retry(now, facts.ExprID(e.A))
	case facts.OpLexical:
		return r.retryEach(now, u.List(facts.ListID(e.B)))
	case facts.OpKey:
		if t := r.retry(now, facts.ExprID(e.A)); t.status == found {
			return t
		}
		return r.retry(now, facts.ExprID(e.B))
	case facts.OpMember, facts.OpTypeMember:
		space := facts.Values
		if e.Op == facts.OpTypeMember {
			space = facts.Types
		}
		return r.member(r.counterpart(now, now.eval(u, facts.ExprID(e.A), nil)), nameOf(u, facts.NameID(e.B)), space)
	}
	return r.denote(u, id, facts.Values, nil)
}

// counterpart returns this program's version of a value from another.
func (r *resolver) counterpart(now *resolver, v *value) *value {
	switch v.kind {
	case instance, class:
		if d, found := r.program.Declaration(v.decl().Symbol(), v.unit); found && !d.Facts().Has(facts.Local) {
			return r.values.add(value{kind: v.kind, unit: d.Unit, id: uint32(d.ID)})
		}
		if v.kind == instance && v.decl().Facts().Kind == facts.Object { // a literal has what was spread into it
			spread := slices.DeleteFunc(slices.Clone(now.ancestors(v)), func(part *value) bool { return part.kind == instance && part.decl().Facts().Has(facts.Local) })
			return r.counterpart(now, &value{kind: intersection, parts: spread})
		}
		return unknownValue
	case super:
		return r.superOf(r.counterpart(now, v.parts[0]))
	case union, intersection:
		parts := make([]*value, len(v.parts))
		for i, part := range v.parts {
			parts[i] = r.counterpart(now, part)
		}
		return r.group(v.kind, parts)
	}
	return v
}

// ArgumentsForwarded returns how many values a call's sole argument yields, when that argument is a call; 0 if unknown.
func (p *Program) ArgumentsForwarded(u *Unit, forwarded facts.ExprID) int {
	r := p.newResolver(u)
	defer r.release()
	e := u.Exprs[forwarded]
	if e.Op != facts.OpCall {
		return 0
	}
	switch callee := r.callables(r.eval(u, facts.ExprID(e.A), nil), nil); {
	case len(callee) == 0:
		return 0
	case callee[0].kind == function:
		return int(callee[0].signature().Results)
	}
	return 1
}
