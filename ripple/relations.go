package ripple

import (
	"context"
	"path"
	"slices"
	"strings"

	"lintel/analysis"
	"lintel/analysis/resolve"
	"lintel/internal/finding"
	"lintel/internal/lazy"
	"lintel/internal/paths"
	"lintel/internal/plain"
	"lintel/internal/source"
)

// end is one end of a hand-written relation. With no path, it is a name outside the code, such as a route or a table.
type end struct{ path, symbol string }

// link says that a change to one place in the project reaches another.
type link struct {
	from, to end
	through  string
}

var (
	// supplying lists the types of relation by which code provides an outside name, rather than relies on it.
	supplying = []string{"exposes", "routes", "mounts", "maps_to", "write", "writes"}
	document  = lazy.Compile(`^[^\s:]+\.(md|rst|txt|html|ya?ml|json|toml|sql|proto|sh)$`)
	dotted    = lazy.Compile(`^(\.*)([\pL\w]+(?:\.[\pL\w]+)*)(?: as \w+)?$`)
)

// links reads relations. Two that meet in an outside name, one supplying it and one using it, make one link.
func (d *Diff) links(relations []analysis.Relation) (links []link) {
	type half struct {
		end
		name string
	}
	var suppliers, users []half
	for _, r := range relations {
		from := d.readEnd(r.From, ".")
		switch to := d.readEnd(r.To, from.path); {
		case from.path != "" && to.path != "":
			links = append(links, link{from, to, strings.TrimSpace("the project graph's relation " + r.Type)})
		case to.path != "":
			suppliers = append(suppliers, half{to, r.From})
		case from.path != "" && slices.Contains(supplying, r.Type):
			suppliers = append(suppliers, half{from, r.To})
		case from.path != "":
			users = append(users, half{from, r.To})
		}
	}
	for _, user := range users {
		for _, supplier := range suppliers {
			if user.name == supplier.name && user.name != "" {
				links = append(links, link{user.end, supplier.end, user.name})
			}
		}
	}
	return links
}

// readEnd reads path, path::symbol, path:Symbol, pkg.mod.Symbol, or .mod.Symbol from beside a file.
func (d *Diff) readEnd(written, beside string) end {
	file, symbol, _ := strings.Cut(strings.TrimSpace(written), ":")
	if file == "" {
		return end{}
	}
	file = path.Clean(strings.ReplaceAll(file, `\`, "/"))
	if len(filesAt(d.after, file)) > 0 || len(filesAt(d.before, file)) > 0 || document.MatchString(file) {
		return end{file, strings.ReplaceAll(strings.TrimLeft(symbol, ":"), "::", ".")}
	}
	match := dotted.FindStringSubmatch(written)
	if match == nil {
		return end{}
	}
	names, roots := strings.Split(match[2], "."), []string{".", "src"}
	if dots := len(match[1]); dots > 0 {
		roots = []string{path.Join(beside, strings.Repeat("../", dots))}
	} else if len(names) > 1 { // a bare word is more likely a table or a library than a neighbour
		roots = append(roots, path.Dir(beside))
	}
	for cut := len(names); cut > 0; cut-- {
		for _, root := range roots {
			stem := path.Join(root, path.Join(names[:cut]...))
			for _, file := range []string{stem + ".py", stem + "/__init__.py"} {
				if d.after.Unit(file) != nil || d.before.Unit(file) != nil {
					return end{file, strings.Join(names[cut:], ".")}
				}
			}
		}
	}
	return end{}
}

// filesAt returns the source file at a path, or those in the folder there.
func filesAt(s *analysis.Snapshot, at string) []*resolve.Unit {
	if u := s.Unit(at); u != nil {
		return []*resolve.Unit{u}
	}
	units := s.Units()
	if at == "." {
		return units
	}
	byPath := func(u *resolve.Unit, target string) int { return strings.Compare(u.Path, target) }
	start, _ := slices.BinarySearchFunc(units, at+"/", byPath)
	stop, _ := slices.BinarySearchFunc(units, at+"0", byPath) // 0 follows the slash
	return units[start:stop]
}

// holds reports whether the end takes in a symbol, which it may name without its owner.
func (e end) holds(file, symbol string) bool {
	inside := paths.Within(file, e.path)
	return inside && (e.symbol == "" || strings.Contains("."+symbol+".", "."+e.symbol+"."))
}

// places lists where an end is in today's code: at its declarations if it names some, and otherwise at its files.
func (d *Diff) places(e end) (hops []Hop, decls []resolve.Decl) {
	if document.MatchString(e.path) {
		return []Hop{{e.path, e.path, 1}}, nil
	}
	for _, u := range filesAt(d.after, e.path) {
		first := len(decls)
		for _, decl := range tracked(u) {
			if e.symbol != "" && decl.ID != 0 && e.holds(u.Path, d.nameOf(decl)) {
				decls = append(decls, decl)
			}
		}
		if len(decls) > first {
			hops = append(hops, Hop{d.nameOf(decls[first]), u.Path, d.lineOf(decls[first])})
		} else if u.Path == e.path || e.symbol == "" && !u.IsTest {
			hops = append(hops, Hop{u.Path, u.Path, d.after.Anchor(u.Path).Start.Line + 1})
		}
	}
	return hops, decls
}

// withLinks adds what relies on a change through a relation to its finding, which it raises if no use in the code has.
func (d *Diff) withLinks(f finding.Finding, raised bool, c *change, links []link, modules analysis.Modules) (finding.Finding, bool) {
	file, added, critical := c.decl().Unit.Path, 0, false
	for _, l := range links {
		if !l.to.holds(file, d.nameOf(c.decl())) && (!c.gone() || !l.to.holds(c.old[0].Unit.Path, d.nameOf(c.old[0]))) {
			continue
		}
		places, _ := d.places(l.from)
		for _, at := range places {
			owner := modules.Owner(at.File)
			known := at.File == file || slices.ContainsFunc(f.Related, func(r finding.Related) bool { return r.At.File == at.File })
			if known || c.kind == Body && owner.ID == modules.Owner(file).ID || len(f.Related) >= maxRelated {
				continue
			}
			start := source.Position{Line: at.Line - 1}
			f.Related = append(f.Related, finding.Related{At: source.Location{File: at.File, Start: start, End: start}, Message: "possibly relies on it through " + l.through})
			added, critical = added+1, critical || owner.Stability == analysis.Critical
		}
	}
	if added == 0 {
		return f, raised
	}
	if !raised {
		if f.Message = d.headline(c); c.kind != Removed {
			f.At = d.placeOf(c.new[0])
		} else if f.At, raised = d.whereItStood(c.old[0]); !raised {
			return f, false
		}
	}
	if f.Message += "; the project graph relates it to " + plain.Count(added, "other file"); critical && c.kind != Body {
		f.Severity, f.Message = finding.Warning, f.Message+", reaching a critical module"
	}
	return f, true
}

// followRelations extends the report along hand-written relations, until none leads further. Such a use is never certain.
func (r *reporter) followRelations(ctx context.Context, relations []analysis.Relation, seen map[resolve.Symbol]bool) {
	pending := slices.DeleteFunc(r.links(relations), func(l link) bool {
		var way *trail
		for i, c := range r.Changes {
			if l.to.holds(c.File, c.Symbol) || c.OldName != "" && l.to.holds(c.File, c.OldName) {
				r.Changes[i].Uses = append(r.Changes[i].Uses, r.usesBy(l, c)...)
				way = trailOf(Hop{c.Symbol, c.File, c.Line})
			}
		}
		return r.cross(ctx, l, way, seen)
	})
	for before := -1; before != len(pending) && !r.Farther && ctx.Err() == nil; {
		before = len(pending)
		pending = slices.DeleteFunc(pending, func(l link) bool { return !r.Farther && r.cross(ctx, l, r.wayTo(l.to, seen), seen) })
	}
}

func (r *reporter) usesBy(l link, c Change) (uses []Use) {
	places, _ := r.places(l.from)
	for _, at := range places {
		if at.File != c.File && !slices.ContainsFunc(c.Uses, func(u Use) bool { return u.File == at.File }) {
			r.direct[at.File] = true
			delete(r.Paths, at.File)
			uses = append(uses, Use{File: at.File, Line: at.Line, Confidence: "possible", Through: l.through})
		}
	}
	return uses
}

// wayTo returns how the changes reach an end, or nil if they do not.
func (r *reporter) wayTo(e end, seen map[resolve.Symbol]bool) *trail {
	places, decls := r.places(e)
	if e.symbol != "" && !slices.ContainsFunc(decls, func(decl resolve.Decl) bool { return seen[decl.Symbol()] }) {
		return nil
	}
	for _, at := range places {
		if way := r.Paths[at.File]; way != nil {
			return trailOf(way...)
		}
		for _, c := range r.Changes {
			if slices.ContainsFunc(c.Uses, func(u Use) bool { return u.File == at.File }) {
				return trailOf(Hop{c.Symbol, c.File, c.Line}, at)
			}
		}
	}
	return nil
}

// cross follows a link that way leads to, if it does, and goes on through the code from a symbol at its other end.
func (r *reporter) cross(ctx context.Context, l link, way *trail, seen map[resolve.Symbol]bool) bool {
	if way == nil {
		return false
	}
	places, decls := r.places(l.from)
	for _, at := range places {
		if !r.reached[at.File] && !r.direct[at.File] && !r.changed[at.File] {
			r.Paths[at.File] = way.then(at).hops()
		}
		r.reached[at.File] = true
		if u := r.after.Unit(at.File); u != nil && decls == nil {
			r.noteTest(resolve.Decl{Unit: u})
		}
	}
	var queue []*step
	for _, decl := range decls {
		if r.noteTest(decl); !seen[decl.Symbol()] {
			seen[decl.Symbol()] = true
			for _, at := range reachers(r.after, decl) {
				queue = append(queue, &step{use: at, of: decl})
			}
		}
	}
	r.walk(ctx, way, queue, seen)
	return true
}
