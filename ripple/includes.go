package ripple

import (
	"fmt"
	"slices"

	"lintel/analysis/facts"
	"lintel/analysis/resolve"
	"lintel/analysis/syntax"
)

// mayBePreprocessed reports whether a macro, a conditional or a header that Lintel cannot read may supply a lost name.
func (j *judge) mayBePreprocessed(lost lostUse) bool {
	former := lost.former.Facts()
	if !lost.Unit.Lang.Includes {
		return false
	}
	if lost.former.ID == 0 || former.Has(facts.Macro) || lost.former.Unit.IsConditional(former.NameSpan.Start) || lost.Unit.IsConditional(lost.Ref().Start) {
		return true // the build may now write the header, or define the macro
	}
	if old := j.before.Unit(lost.Unit.Path); old != nil && j.before.Included(old)[lost.former.Unit.Path] != 0 {
		return true // other configurations had it from elsewhere
	}
	name := lost.former.Name()
	for _, c := range j.changes {
		if slices.ContainsFunc(c.new, func(d resolve.Decl) bool { return mayDeclare(d, name) }) {
			return true
		}
	}
	if in := lost.former.Unit.Decls[former.Parent].Kind; in != facts.Module && in != facts.Namespace {
		return j.hasMacro(name)
	}
	for path := range j.after.Included(lost.Unit) {
		if j.readsAnew(path) {
			return true
		}
	}
	return false
}

func (j *judge) hasMacro(name string) bool {
	return slices.ContainsFunc(j.after.DeclaredAnywhere(facts.MemberKey(0, syntax.HashText(name))), func(d resolve.Decl) bool { return d.Facts().Has(facts.Macro) })
}

// mayDeclare reports whether d is a macro that spells a name or makes names up.
func mayDeclare(d resolve.Decl, name string) bool {
	return d.Facts().Has(facts.Macro) && (d.Facts().Has(facts.Dynamic) ||
		slices.ContainsFunc(d.Unit.Refs, func(ref facts.Ref) bool { return ref.From == d.ID && d.Unit.Text(ref.Name) == name }))
}

// readsAnew reports whether a file has gained text, or a header from outside the project, in which a name may be declared.
func (j *judge) readsAnew(path string) bool {
	now, old := j.after.Unit(path), j.before.Unit(path)
	if old == nil {
		old = &resolve.Unit{Source: resolve.Source{Facts: &facts.Facts{}}}
	}
	outside := func(u *resolve.Unit) (specs []string) {
		for i, imp := range u.Imports {
			if u.ImportedFile(i) == "" {
				specs = append(specs, u.Text(imp.Spec))
			}
		}
		return specs
	}
	had := outside(old)
	return now.Unread != old.Unread || j.damaged[path] != nil || slices.ContainsFunc(outside(now), func(spec string) bool { return !slices.Contains(had, spec) })
}

// judgeDefinition asks for a look at a prototype that stayed as it was while its definition changed shape or went.
func (j *judge) judgeDefinition(c *change) {
	if len(c.old) == 0 || !c.old[0].Unit.Lang.Includes || c.kind == Body && !c.old[0].Facts().Has(facts.Implementation) {
		return
	}
	for _, old := range c.old {
		for _, prototype := range j.before.Prototypes(old) {
			if j.bySymbol[prototype.Symbol()] != nil {
				continue
			}
			position := slices.Index(j.before.Declarations(prototype.Symbol()), prototype)
			today := j.after.Declarations(prototype.Symbol())
			if position < 0 || position >= len(today) || !prototype.Facts().Has(facts.Prototype) {
				continue
			}
			now := today[position]
			switch name := j.after.QualifiedName(now); {
			case c.kind == Signature:
				j.report(false, j.placeOf(now), fmt.Sprintf("The definition of %s changed; check that this declaration still matches", name), j.pointAt(c.new[0], name+" is defined here"))
			case len(j.after.Definitions(now)) == 0:
				j.report(false, j.placeOf(now), fmt.Sprintf("%s is no longer defined in %s as it is declared here", name, old.Unit.Path), nil)
			}
		}
	}
}

// overrodeBefore reports whether a method that now takes other parameters than member used to override it.
func (j *judge) overrodeBefore(override, member resolve.Decl) bool {
	return member.Unit.Lang.Includes && slices.ContainsFunc(j.before.Declarations(override.Symbol()), func(old resolve.Decl) bool {
		return slices.ContainsFunc(j.before.Overridden(old), func(above resolve.Decl) bool { return above.Symbol() == member.Symbol() })
	})
}

// misfitInSomeBuild returns why a C call no longer fits one of the alternatives that a conditional chooses among.
func misfitInSomeBuild(before, after []callable, c call, at resolve.Use) *misfit {
	if !at.Unit.NoOverloads || at.Unit.IsConditional(at.Ref().Start) || slices.ContainsFunc(before, func(f callable) bool { return f.reject(c) != nil }) {
		return nil
	}
	for _, f := range after {
		if why := f.reject(c); why != nil {
			return why
		}
	}
	return nil
}
