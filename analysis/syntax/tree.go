package syntax

import (
	"iter"
	"unsafe"

	"lintel/internal/source"
)

// Tree is a parsed file.
type Tree struct {
	Text    []byte
	grammar *Grammar
	symbols []symbol
	nodes   []flatNode // in document order; nodes[0] is the absent node
	hashes  []uint64   // by node
	broken  bool
}

// Root returns the node that spans the file.
func (t *Tree) Root() Node { return Node{t, 1} }

// None returns the absent node.
func (t *Tree) None() Node { return Node{t, 0} }

// Errors returns the outermost nodes that could not be parsed, and those the parser had to invent.
func (t *Tree) Errors() []Node {
	if !t.broken {
		return nil
	}
	var errors []Node
	for i := uint32(1); int(i) < len(t.nodes); i++ {
		if n := (Node{t, i}); n.Kind() == ErrorKind || t.nodes[i].missing {
			errors = append(errors, n)
			i = t.nodes[i].next - 1
		}
	}
	if errors == nil { // the missing token is one that the grammar hides
		return []Node{t.None()}
	}
	return errors
}

// symbol maps tree-sitter's error symbol, 65535, to the last entry.
func (t *Tree) symbol(i uint32) *symbol {
	return &t.symbols[min(int(t.nodes[i].symbol), len(t.symbols)-1)]
}

// Node is a place in a tree. The absent node has no kind, text or children,
// so look-ups can be chained without checks.
type Node struct {
	tree  *Tree
	index uint32
}

// Exists reports whether n is not the absent node.
func (n Node) Exists() bool { return n.index != 0 }

// None returns the absent node of n's tree.
func (n Node) None() Node { return n.tree.None() }

// Kind returns the grammar's name for n.
func (n Node) Kind() string { return n.tree.symbol(n.index).kind }

// Role returns the field that n fills in its parent, or "".
func (n Node) Role() string { return n.tree.grammar.fields[n.tree.nodes[n.index].field] }

// Span returns the bytes that n covers.
func (n Node) Span() source.Span {
	flat := &n.tree.nodes[n.index]
	return source.Span{Start: flat.start, End: flat.end}
}

// Text returns n's text without copying it.
func (n Node) Text() string {
	flat := &n.tree.nodes[n.index]
	text := n.tree.Text[flat.start:flat.end]
	return unsafe.String(unsafe.SliceData(text), len(text))
}

// Holds reports whether other is n or lies within it.
func (n Node) Holds(other Node) bool {
	return n.index <= other.index && other.index < n.tree.nodes[n.index].next
}

// Children yields the named children, without comments.
func (n Node) Children() iter.Seq[Node] {
	return func(yield func(Node) bool) {
		t := n.tree
		for i, end := n.index+1, t.nodes[n.index].next; i < end; i = t.nodes[i].next {
			if s := t.symbol(i); s.named && s.hashing != ignored && !yield(Node{t, i}) {
				return
			}
		}
	}
}

// All yields every child, tokens and comments too.
func (n Node) All() iter.Seq[Node] {
	return func(yield func(Node) bool) {
		t := n.tree
		for i, end := n.index+1, t.nodes[n.index].next; i < end; i = t.nodes[i].next {
			if !yield(Node{t, i}) {
				return
			}
		}
	}
}

// Field returns the first child that fills the named field.
func (n Node) Field(name string) Node {
	for child := range n.All() {
		if child.Role() == name {
			return child
		}
	}
	return n.tree.None()
}

// Child returns the named child at a position, from 0.
func (n Node) Child(position int) Node {
	for child := range n.Children() {
		if position--; position < 0 {
			return child
		}
	}
	return n.tree.None()
}

// Count returns how many named children n has.
func (n Node) Count() (count int) {
	for range n.Children() {
		count++
	}
	return count
}

// Find returns the first child of a kind, named or not.
func (n Node) Find(kind string) Node {
	for child := range n.All() {
		if child.Kind() == kind {
			return child
		}
	}
	return n.tree.None()
}

// Has reports whether n has a child of a kind, such as the keyword "async".
func (n Node) Has(kind string) bool { return n.Find(kind).Exists() }

// Or returns n if it exists, and otherwise other.
func (n Node) Or(other Node) Node {
	if n.Exists() {
		return n
	}
	return other
}

// Walk visits n's named descendants in document order, entering those for which visit returns true.
func (n Node) Walk(visit func(Node) bool) {
	t := n.tree
	for i, end := n.index+1, t.nodes[n.index].next; i < end; {
		if t.symbol(i).named && visit(Node{t, i}) {
			i++
		} else {
			i = t.nodes[i].next
		}
	}
}
