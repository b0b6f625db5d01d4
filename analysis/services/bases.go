package services

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"lintel/analysis/facts"
)

// destination is where a client sends a request that names no host.
type destination uint8

const (
	toItsBase destination = iota
	toItsPage             // unless the program sets a default base
	toProject             // it is a test client, or the settings name it
)

// base identifies the unknown start that some addresses share. The zero value stands for a known one.
type base struct {
	program program
	name    string
}

// program is the code of one language under one manifest.
type program struct{ language, folder string }

// defaultBase names the base of the clients that were given none.
const defaultBase = "defaults.baseURL"

// ownProgram returns the program that the file is part of.
func (r *reader) ownProgram() program {
	if r.partOf == (program{}) {
		r.partOf.language = r.unit.Lang.Name
		for manifest := range r.manifests {
			if folder, _ := path.Split(manifest); len(folder) > len(r.partOf.folder) && strings.HasPrefix(r.unit.Path, folder) && r.unit.Lang.IsManifest(manifest) {
				r.partOf.folder = folder
			}
		}
	}
	return r.partOf
}

// unknownBase says what comes before the path of a request that could go to any host.
func (r *reader) unknownBase(by sender, target term, url string) base {
	var name string
	switch own, _ := addressOf(url); {
	case by.destination == toProject:
		return base{}
	case own.anyHost:
		name = r.spell(target, 0)
	case by.destination == toItsPage:
		name = defaultBase
	default:
		name = r.spell(by.client, 0)
	}
	if strings.HasSuffix(name, "location.origin") || strings.HasSuffix(name, "location.host") {
		return base{}
	}
	return base{r.ownProgram(), name}
}

// spell names a client, or the first unknown part of an address, alike wherever the same one is meant.
func (r *reader) spell(t term, depth int) string {
	const deepest = 16
	items := t.items()
	switch kind := t.kind(); {
	case depth == deepest || kind == facts.TermOpaque:
		return t.unit.Path
	case kind == facts.TermEither:
		return r.spell(items[0], depth+1)
	case kind == facts.TermName || kind == facts.TermMember:
		return r.spellName(t, depth)
	case r.value(t).isText:
		if t.of().kind() == facts.TermMember && r.value(t.of().of()).isText { // as in "{}/users".format(base)
			items = slices.Insert(items, 0, t.of().of())
		}
		if i := slices.IndexFunc(items, func(part term) bool { return strings.Contains(r.text(part), hole) }); i >= 0 {
			return r.spell(items[i], depth+1)
		}
	}
	return fmt.Sprint(r.spell(t.of(), depth+1), "#", t.facts().Code)
}

func (r *reader) spellName(t term, depth int) string {
	if t.kind() == facts.TermName && t.of().id != 0 {
		if t.of().kind() != facts.TermParameter {
			return r.spell(t.of(), depth+1)
		}
		return t.unit.Path + ":" + t.name()
	}
	if t.facts().Ref != 0 {
		if d, found := r.referent(t.unit, t.facts().Ref-1); found && d.ID != 0 {
			if given := constantOf(d); r.value(given).isText {
				return r.spell(given, depth+1)
			}
			return fmt.Sprint(d.Unit.Path, ":", d.Facts().Key)
		}
	}
	switch {
	case t.kind() == facts.TermName:
		return t.name()
	case t.of().name() == "env": // process.env and import.meta.env are the same in every file
		return "env." + t.name()
	}
	return r.spell(t.of(), depth+1) + "." + t.name()
}

// setsDefaultBase reports whether the file may send the requests of clients that have no base to another host.
func (r *reader) setsDefaultBase() bool {
	return slices.ContainsFunc(r.unit.Constants, func(c facts.Constant) bool {
		if c.Assigned == 0 || r.unit.Text(c.Assigned) != path.Ext(defaultBase)[1:] {
			return false
		}
		to, _ := addressOf(r.text(term{r.unit, c.Term}))
		return to.anyHost || to.host != ""
	})
}

// minAgreeing is how many routes the requests to an unknown base must spell before that is no coincidence.
const minAgreeing = 3

// basesOfProject finds the unknown bases whose requests spell at least minAgreeing routes,
// and three for each path that the project does not serve.
func basesOfProject(calls []*Call) map[base]bool {
	strays, routes := map[base]map[string]bool{}, map[base]map[*Route]bool{}
	for _, c := range calls {
		if c.base == (base{}) {
			continue
		}
		if routes[c.base] == nil {
			strays[c.base], routes[c.base] = map[string]bool{}, map[*Route]bool{}
		}
		if len(c.Routes) == 0 {
			strays[c.base][c.String()] = true
		} else if c.Certain && c.Routes[0].isSpelledOut() && !c.mayPassOn(c.Routes[0]) {
			routes[c.base][c.Routes[0]] = true
		}
	}
	own := map[base]bool{}
	for b, spelled := range routes {
		own[b] = len(spelled) >= max(minAgreeing, 3*len(strays[b]))
	}
	return own
}

func (r *Route) isSpelledOut() bool {
	return !slices.Contains(r.pattern, anyRest) && slices.ContainsFunc(r.pattern, func(segment string) bool { return !strings.Contains(segment, hole) })
}

// mayPassOn reports whether a request comes from the program that serves a route, as a proxy's does.
func (c *Call) mayPassOn(to *Route) bool { return !c.Unit.IsTest && c.base.program == to.program }

// staysInProject reports whether a request that suits a route is known to be meant for it.
func (e *Edges) staysInProject(c *Call, to *Route) bool {
	if c.base == (base{}) || c.base.name == defaultBase && !e.rebased[c.base.program] {
		return true
	}
	return e.ownBases[c.base] && !c.mayPassOn(to)
}
