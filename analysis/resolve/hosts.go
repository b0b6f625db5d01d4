package resolve

import (
	"slices"
	"sync"

	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

// A file that is written to be included may use names that it neither declares nor includes.
// Its hosts, the files that include it, lend it those.

// maxHosts bounds the builds that are worked out for one file. With more, what they lend is only possible.
const maxHosts = 4

// hostIndex finds the files that include a file. Programs whose files include the same share one.
type hostIndex struct {
	once   sync.Once
	byPath map[string][]string
}

func onHosts(path string) dependency { return onName(includedScope, syntax.HashText(path)) }

func (u *Unit) includedFiles() (paths []string) {
	for i := 0; u != nil && u.Lang.Includes && i < len(u.imports); i++ {
		if file := u.imports[i].file; file != "" && file != u.Path {
			paths = append(paths, file)
		}
	}
	return paths
}

func (u *update) carryHosts() {
	if u.next.hosts = u.old.hosts; u.next.hosts == nil {
		u.next.hosts = &hostIndex{}
		return
	}
	for path, unit := range u.replaced {
		if before, after := u.old.Unit(path).includedFiles(), unit.includedFiles(); !slices.Equal(before, after) {
			u.next.hosts = &hostIndex{}
			for _, file := range append(before, after...) {
				u.changed = append(u.changed, onHosts(file))
			}
		}
	}
}

// hostsOf leaves out the tests of a file that is none, since they replace names with their own.
func (p *Program) hostsOf(u *Unit) (hosts []*Unit) {
	index := p.hosts
	index.once.Do(func() {
		index.byPath = map[string][]string{}
		for _, host := range p.units {
			for _, file := range host.includedFiles() {
				index.byPath[file] = append(index.byPath[file], host.Path)
			}
		}
	})
	for _, path := range slices.Compact(slices.Clone(index.byPath[u.Path])) {
		if host := p.Unit(path); u.IsTest || !host.IsTest {
			hosts = append(hosts, host)
		}
	}
	return hosts
}

// isCompiledAlone reports whether a file is a source that brings its own headers, whatever else includes it.
func (u *Unit) isCompiledAlone() bool {
	return !u.Lang.IsHeader(u.Path) && !slices.ContainsFunc(u.Directives, func(d facts.Directive) bool { return d.Kind == facts.Refuse }) &&
		slices.ContainsFunc(u.Directives, func(d facts.Directive) bool {
			return d.Kind == facts.Include && d.Branch == 0 && u.imports[d.Import].file != ""
		})
}

// hostBuilds returns the usual build of each host that reaches the resolver's file, as far as the end of that file.
func (r *resolver) hostBuilds() []*configuration {
	if r.hosted != nil {
		return r.hosted
	}
	r.hosted = []*configuration{}
	r.sees(r.unit) // for its dependencies on its own directives
	if r.program.hosts == nil || r.unit.isCompiledAlone() {
		return r.hosted
	}
	r.dependencies = append(r.dependencies, onHosts(r.unit.Path))
	if hosts := r.program.hostsOf(r.unit); len(hosts) <= maxHosts {
		for _, host := range hosts {
			r.program.included(host, r.dependOnIncludes)
			if c := r.buildOf(host); c.finished {
				r.hosted = append(r.hosted, c)
			}
		}
	}
	return r.hosted
}

// lent finds a top-level name in the files that a host has read by then, or returns nil.
func (r *resolver) lent(key uint64, op facts.Op) *target {
	var all []Decl
	r.program.holdersOf(key, func(u *Unit) bool {
		if slices.ContainsFunc(r.hostBuilds(), func(c *configuration) bool { return c.chanceOf(u, 0) != never }) {
			for d := range r.program.scopeOf(u).declared(key) {
				if !d.Facts().Has(facts.Implementation) {
					all = append(all, d)
				}
			}
		}
		return true
	})
	t := r.among(all, op, nil, nil)
	if t != nil && t.status >= ambiguous {
		t = r.targets.add(*t)
		t.lent = true
	}
	return t
}

// agreedByHosts is configured, where every host must supply the same symbol.
func (l *linker) agreedByHosts(all []Decl, ref *facts.Ref) (chosen Decl, manner Manner) {
	for i, c := range l.hostBuilds() {
		d, how := l.configured(c, all, ref)
		if how == Possible || c.serves(d, ref.Start) < likely || i > 0 && d.Symbol() != chosen.Symbol() {
			return d, Possible
		}
		if i == 0 {
			chosen = d
		}
		manner |= how
	}
	return chosen, manner
}
