package analysis

import (
	"context"
	"iter"

	"lintel/analysis/facts"
	"lintel/analysis/resolve"
)

// Edge is one reference to a project symbol. docs/commands.md describes its JSON.
type Edge struct {
	Place
	Kind       string `json:"kind"`
	Confidence string `json:"confidence"`
	Target     Place  `json:"target"`
}

// Place is a name on a line, counted from 1.
type Place struct {
	File string `json:"file"`
	Line int    `json:"line"`
	Name string `json:"name"`
}

func placeOf(d resolve.Decl) Place {
	return Place{d.Unit.Path, d.Unit.Line(d.NameSpan().Start) + 1, d.Name()}
}

// Edges yields every reference, file by file, and then what each of the file's types and members implements.
func (s *Snapshot) Edges(ctx context.Context) (iter.Seq[Edge], error) {
	if _, err := s.LinkAll(ctx); err != nil {
		return nil, err
	}
	return func(yield func(Edge) bool) {
		for _, u := range s.Units() {
			for _, edge := range append(s.referenceEdges(u), s.hierarchyEdges(u)...) {
				if !yield(edge) {
					return
				}
			}
		}
	}, nil
}

// referenceEdges names a class, not its constructor. As compilers do, it takes an
// object literal's key or a JSX attribute to declare a name, not to refer to one.
func (s *Snapshot) referenceEdges(u *resolve.Unit) (edges []Edge) {
	for _, r := range s.References(u) {
		if ref := r.Ref(); r.Manner&resolve.Constructor == 0 && ref.Kind != facts.Filled {
			edges = append(edges, Edge{Place{u.Path, u.Line(ref.Start) + 1, u.Text(ref.Name)}, ref.Kind.String(), r.Confidence(), placeOf(s.definition(r.Target))})
		}
	}
	return edges
}

// definition returns the body behind a function's overloads, and any other declaration as it is.
func (s *Snapshot) definition(d resolve.Decl) resolve.Decl {
	if own := d.Facts(); !d.Unit.Lang.Includes && (own.Kind == facts.Function || own.Kind == facts.Method) && !own.Has(facts.Getter) {
		for _, other := range s.Declarations(d.Symbol()) {
			if other.Unit == d.Unit && other.Facts().Has(facts.Implementation) {
				return other
			}
		}
	}
	return d
}

// hierarchyEdges lists what no reference spells out: overrides, and Go's implicit interfaces.
func (s *Snapshot) hierarchyEdges(u *resolve.Unit) (edges []Edge) {
	for id := range u.Decls {
		d := resolve.Decl{Unit: u, ID: facts.DeclID(id)}
		switch kind := d.Facts().Kind; {
		case d.Facts().Has(facts.Local):
		case u.Lang.Includes && d.Facts().Has(facts.Implementation): // a reference leads to its prototype
		case kind == facts.Method:
			for _, above := range s.Overridden(d) {
				relation := "overrides"
				if owner, _ := s.Owner(above); owner.Facts().Kind == facts.Interface {
					relation = "implements"
				}
				edges = append(edges, Edge{placeOf(d), relation, "certain", placeOf(above)})
			}
		case kind == facts.Interface && u.Lang.Structural:
			for _, holder := range s.Implementations(d) {
				edges = append(edges, Edge{placeOf(holder), "implements", "certain", placeOf(d)})
			}
		}
	}
	return edges
}

// Stats are the sizes of a graph.
type Stats struct {
	Files     int            `json:"files"`
	Languages map[string]int `json:"languages"` // files in each
	Lines     int            `json:"lines"`
	Symbols   int            `json:"symbols"`
	Certain   int            `json:"certain"`
	Possible  int            `json:"possible"`
	Skipped   []Skip         `json:"skipped"`
}

// Stats resolves every reference and counts them.
func (s *Snapshot) Stats(ctx context.Context) (Stats, error) {
	stats := Stats{Files: len(s.Units()), Languages: map[string]int{}, Skipped: s.Skipped()}
	if _, err := s.LinkAll(ctx); err != nil {
		return stats, err
	}
	for _, u := range s.Units() {
		stats.Languages[u.Lang.Name]++
		stats.Lines += len(u.Lines) - 1
		for i := range u.Decls {
			if d := &u.Decls[i]; d.Name != 0 && d.Kind != facts.Alias && !d.Has(facts.Local) {
				stats.Symbols++
			}
		}
		certain, possible := s.CountReferences(u)
		stats.Certain, stats.Possible = stats.Certain+certain, stats.Possible+possible
	}
	return stats, nil
}
