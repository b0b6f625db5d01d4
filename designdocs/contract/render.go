package contract

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"lintel/analysis"
	"lintel/analysis/facts"
	"lintel/analysis/resolve"
	"lintel/analysis/syntax"
	"lintel/designdocs/design"
	"lintel/internal/plain"
	"lintel/internal/source"
)

// Fence is the part of a contract that is in one language.
type Fence struct {
	Label   string
	Entries []string // each a top-level declaration, of one or more lines
}

// Markdown joins fences into the body of a Contract section.
func Markdown(fences []Fence) string {
	var blocks []string
	for _, fence := range fences {
		blocks = append(blocks, "```"+fence.Label+"\n"+strings.Join(fence.Entries, "\n\n")+"\n```")
	}
	return strings.Join(blocks, "\n\n")
}

// Render writes declarations, such as Needed returns, as a contract that their
// code satisfies: without bodies, each member inside its type, each class with its
// constructor. read returns the text of a file as the graph has it.
func Render(graph *analysis.Snapshot, decls []resolve.Decl, read func(file string) ([]byte, error)) ([]Fence, error) {
	r := &renderer{graph: graph, read: read, reader: newReader(), wanted: map[resolve.Symbol]bool{}, roots: map[resolve.Decl]bool{}}
	defer r.reader.parser.Close()
	r.parser = syntax.NewParser()
	defer r.parser.Close()
	for _, d := range decls {
		r.want(d)
	}
	var fences []Fence
	for _, d := range slices.SortedFunc(maps.Keys(r.roots), func(a, b resolve.Decl) int {
		return cmp.Or(cmp.Compare(a.Unit.Lang.Name, b.Unit.Lang.Name), cmp.Compare(a.Unit.Path, b.Unit.Path), cmp.Compare(a.ID, b.ID))
	}) {
		if err := r.open(d.Unit); err != nil {
			return nil, err
		}
		label := d.Unit.Lang.Name
		if _, dialect := analysis.DialectOf(d.Unit.Path); dialect.Name == "js" {
			label = "javascript"
		} else if d.Unit.Lang.Includes {
			label = labelOfC(d.Unit)
		}
		at := slices.IndexFunc(fences, func(f Fence) bool { return f.Label == label })
		if at < 0 {
			at, fences = len(fences), append(fences, Fence{Label: label})
		}
		if entry := r.entry(d, label); entry != "" && !slices.Contains(fences[at].Entries, entry) {
			fences[at].Entries = append(fences[at].Entries, entry)
		}
	}
	return slices.DeleteFunc(fences, func(f Fence) bool { return len(f.Entries) == 0 }), nil
}

type renderer struct {
	graph  *analysis.Snapshot
	read   func(file string) ([]byte, error)
	reader *reader
	wanted map[resolve.Symbol]bool
	roots  map[resolve.Decl]bool

	parser *syntax.Parser
	unit   *resolve.Unit // the file that tree is of
	tree   *syntax.Tree
}

// want notes a declaration with its overloads and owners.
func (r *renderer) want(d resolve.Decl) {
	if d.ID == 0 || r.wanted[d.Symbol()] {
		return
	}
	r.wanted[d.Symbol()] = true
	if block, found := extensionAround(d); found {
		r.wantBlock(block)
	} else if owner, found := r.graph.Owner(d); found {
		r.want(owner)
	}
	for _, same := range r.graph.Declarations(d.Symbol()) {
		if same.Facts().Parent == 0 && same.Unit == d.Unit && !same.Facts().Has(facts.Implementation) {
			r.roots[same] = true
		}
	}
}

func (r *renderer) open(u *resolve.Unit) error {
	if u == r.unit {
		return nil
	}
	text, err := r.read(u.Path)
	if err != nil {
		return err
	}
	_, dialect := analysis.DialectOf(u.Path)
	r.unit = u
	r.tree, err = r.parser.Parse(dialect.Grammar, source.TrimBOM(text))
	return err
}

// detail is how much of a declaration is written.
type detail int

const (
	inFull detail = iota
	plainHead
	namesOnly
)

// entry says as much of d as reads back as a contract that d satisfies, since a grammar may not know all that code does.
func (r *renderer) entry(d resolve.Decl, label string) string {
	for _, level := range []detail{inFull, plainHead, namesOnly} {
		text := r.write(d, level)
		lines := strings.Split(text, "\n")
		c := &Contract{offered: map[uint64]bool{}}
		c.read(r.reader, "", design.Block{Label: label, Lines: lines})
		if len(c.Problems) == 0 && c.offered[d.Facts().Key] && !slices.ContainsFunc(lines, closesFence) &&
			!slices.ContainsFunc(c.Check(r.graph, []*resolve.Unit{d.Unit}).Matches, func(m Match) bool { return !m.Holds() }) {
			return text
		}
	}
	return ""
}

func closesFence(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "```") }

// written is a declaration on its way into a contract.
type written struct {
	resolve.Decl
	tree    *syntax.Tree
	around  []syntax.Node // the nodes that hold its name, innermost first
	members []string
	brief   bool // say no more than its name
}

func (r *renderer) write(d resolve.Decl, level detail) string {
	if d.Unit.Lang.Name == "rust" {
		return r.writeRust(d)
	}
	w := written{Decl: d, tree: r.tree, around: nodesAround(r.tree.Root(), d.Facts().NameSpan), brief: level != inFull}
	for _, member := range r.graph.Members(d) {
		own := member.Facts()
		isConstructor := member.Name() == d.Unit.Lang.Constructor || d.Unit.Lang.Includes && member.Name() == d.Name() && own.Kind == facts.Method
		if member.Unit != d.Unit || own.Parent != d.ID || own.Has(facts.Implementation|facts.Implicit|facts.Local) || !isConstructor && !r.wanted[member.Symbol()] {
			continue
		}
		inner := inFull
		if level == namesOnly {
			inner = namesOnly
		}
		if text := r.write(member, inner); text != "" && !slices.Contains(w.members, text) {
			w.members = append(w.members, text)
		}
	}
	switch d.Unit.Lang.Name {
	case "go":
		return w.inGo()
	case "c/c++":
		return w.inC()
	case "java":
		return w.inJava()
	case "python":
		return w.inPython()
	}
	return w.inTypeScript()
}

func nodesAround(n syntax.Node, span source.Span) []syntax.Node {
	for child := range n.All() {
		if at := child.Span(); at.Start <= span.Start && span.End <= at.End {
			return append(nodesAround(child, span), n)
		}
	}
	return []syntax.Node{n}
}

// holder returns the node that the name is a direct part of.
func (w written) holder() syntax.Node { return w.around[min(1, len(w.around)-1)] }

// outer returns the node around the holder.
func (w written) outer() syntax.Node { return w.around[min(2, len(w.around)-1)] }

// nearest returns the innermost node of one of these kinds around the name.
func (w written) nearest(kinds ...string) syntax.Node {
	if i := slices.IndexFunc(w.around, func(n syntax.Node) bool { return slices.Contains(kinds, n.Kind()) }); i >= 0 {
		return w.around[i]
	}
	return w.tree.None()
}

func (w written) text(n syntax.Node) string { return w.upTo(n, w.tree.None()) }

// upTo returns n's text before stop, with later lines moved left by the first one's indentation.
func (w written) upTo(n, stop syntax.Node) string {
	span := n.Span()
	if stop.Exists() {
		span.End = stop.Span().Start
	}
	text, start := w.tree.Text, span.Start
	for start > 0 && text[start-1] != '\n' {
		start--
	}
	margin := plain.Indentation(string(text[start:span.Start]))
	return strings.TrimSpace(strings.ReplaceAll(strings.ReplaceAll(string(text[span.Start:span.End]), "\r\n", "\n"), "\n"+margin, "\n"))
}

func (w written) indented(margin string) string {
	return margin + strings.ReplaceAll(strings.Join(w.members, "\n"), "\n", "\n"+margin)
}

func (w written) braced(head, margin string) string {
	if len(w.members) == 0 {
		return head + " {}"
	}
	return head + " {\n" + w.indented(margin) + "\n}"
}
