package services

import (
	"slices"
	"strings"

	"lintel/analysis/facts"
	"lintel/analysis/resolve"
	"lintel/internal/config"
	"lintel/internal/lazy"
)

// libraryOf qualifies a name by its import, and reports whether that leads to a library.
// A name that is not imported is given as it is written. A library that the tables know is one even in its own repository.
func (r *reader) libraryOf(t term) (name string, isLibrary bool) {
	if t.facts().Ref == 0 {
		return "", false
	}
	name, from := qualify(t.unit, t.unit.Refs[t.facts().Ref-1].Expr, 0)
	if from < 0 {
		return name, false
	}
	r.consult(t.unit)
	_, makesRouter := origins[name]
	if makesRouter || clients[name] || t.unit.ImportedFile(from) == "" {
		return name, true
	}
	return "", false
}

var majorVersion = lazy.Compile(`/v\d+$`)

// qualify spells a name, or the type of an instance, from its import on. from is that import, or -1.
func qualify(u *resolve.Unit, id facts.ExprID, depth int) (name string, from int) {
	if depth > 8 {
		return "", -1
	}
	switch e := u.Exprs[id]; e.Op {
	case facts.OpImport:
		return importedAs(u, int(e.A))
	case facts.OpInstance, facts.OpApply, facts.OpSlot:
		return qualify(u, facts.ExprID(e.A), depth+1)
	case facts.OpMember, facts.OpTypeMember:
		if name, from = qualify(u, facts.ExprID(e.A), depth+1); from < 0 {
			return "", -1
		}
		if member := u.Text(facts.NameID(e.B)); member != "default" {
			name += "." + member
		}
		return name, from
	case facts.OpName, facts.OpTypeName:
		if e.Op == facts.OpName && e.B > 0 {
			return importedAs(u, int(e.B)-1)
		}
		for _, alias := range u.Aliases() {
			if d := &u.Decls[alias]; d.Name == facts.NameID(e.A) && len(u.Imports) > 0 && !d.Has(facts.ExportOnly) {
				return qualify(u, d.Type, depth+1)
			}
		}
		return u.Text(facts.NameID(e.A)), -1
	}
	return "", -1
}

func importedAs(u *resolve.Unit, i int) (string, int) {
	spec := u.Text(u.Imports[i].Spec)
	if strings.Contains(spec, "/v") {
		spec = majorVersion.ReplaceAllString(spec, "")
	}
	return spec, i
}

// ownerOf returns the a.b of a.b.c.
func ownerOf(dotted string) string { return dotted[:max(0, strings.LastIndexByte(dotted, '.'))] }

// imports reports whether a file imports a library, or a part of it.
func imports(u *resolve.Unit, library string) bool {
	return slices.ContainsFunc(u.Imports, func(i facts.Import) bool { return strings.HasPrefix(u.Text(i.Spec), library) })
}

// declaration finds what a name refers to in the project.
func (r *reader) declaration(t term) (resolve.Decl, bool) {
	if t.facts().Ref == 0 {
		return resolve.Decl{}, false
	}
	return r.referent(t.unit, t.facts().Ref-1)
}

func (r *reader) referent(u *resolve.Unit, ref uint32) (resolve.Decl, bool) {
	r.consult(u)
	d, found := r.program.Referent(u, ref)
	if found {
		r.consult(d.Unit)
	}
	return d, found
}

// consult notes that what is being read rests on a file, and on where its names lead.
func (r *reader) consult(u *resolve.Unit) {
	if !slices.ContainsFunc(r.consulted, func(c consulted) bool { return c.unit == u }) {
		r.consulted = append(r.consulted, consulted{u, r.program.Links(u)})
	}
}

// declaredAt returns the declaration whose name starts at an offset.
func declaredAt(u *resolve.Unit, offset uint32) (resolve.Decl, bool) {
	id := slices.IndexFunc(u.Decls, func(d facts.Decl) bool { return d.NameSpan.Start == offset && d.Name != 0 && !d.Has(facts.Local) })
	if id < 0 {
		return resolve.Decl{}, false
	}
	return resolve.Decl{Unit: u, ID: facts.DeclID(id)}, true
}

// wrapperNamed finds the wrapper whose name, such as api or http.send, a term ends in.
func wrapperNamed(wrappers []config.Wrapper, t term) (config.Wrapper, bool) {
	for _, w := range wrappers {
		rest, part := w.Name, t
		for part.kind() == facts.TermMember && strings.HasSuffix(rest, "."+part.name()) {
			rest, part = strings.TrimSuffix(rest, "."+part.name()), part.of()
		}
		if rest == part.name() {
			return w, true
		}
	}
	return config.Wrapper{}, false
}

// required is the whole export of the module that a call of require names.
func (r *reader) required(call term) value {
	u := r.importedIn(call)
	if u == nil {
		return value{library: r.textOf(call, at(1))}
	}
	for _, c := range u.Constants {
		if u.Text(c.Assigned) == "exports" {
			return r.value(term{u, c.Term})
		}
	}
	return value{}
}

// importedIn returns the project file that is imported within a term.
func (r *reader) importedIn(t term) *resolve.Unit {
	r.consult(t.unit)
	for i, imp := range t.unit.Imports {
		if !imp.IsWritten() || !t.facts().Span.Contains(imp.Span.Start) {
			continue
		}
		if u := r.program.Unit(t.unit.ImportedFile(i)); u != nil {
			r.consult(u)
			return u
		}
	}
	return nil
}
