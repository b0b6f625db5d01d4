package syntax

import (
	"bytes"
	"math/bits"
	"slices"

	"github.com/cespare/xxhash/v2"
)

// Mix folds value into hash. Order matters.
func Mix(hash, value uint64) uint64 {
	high, low := bits.Mul64(hash^0x9e3779b97f4a7c15, value^0xd6e8feb86659fd93)
	return high ^ low
}

// HashText hashes a name as Hash does its identifier.
func HashText(text string) uint64 { return xxhash.Sum64String(text) }

// Hash identifies n's code, blind to comments and layout. It is 0 for the absent node.
func (n Node) Hash() uint64 { return n.tree.hashes[n.index] }

// HashWithout is like Hash with some descendants left out. They must be in document order.
func (n Node) HashWithout(holes ...Node) uint64 {
	hash, _ := n.hashAround(holes)
	return hash
}

func (n Node) hashAround(holes []Node) (hash uint64, rest []Node) {
	for len(holes) > 0 && holes[0].index < n.index {
		holes = holes[1:]
	}
	switch {
	case len(holes) == 0 || !n.Holds(holes[0]):
		return n.Hash(), holes
	case holes[0] == n:
		return 0, holes[1:]
	}
	for child := range n.All() {
		var part uint64
		if part, holes = child.hashAround(holes); part != 0 {
			hash = Mix(hash, part)
		}
	}
	return hash, holes
}

// SortNodes puts nodes in document order.
func SortNodes(nodes []Node) {
	slices.SortFunc(nodes, func(a, b Node) int { return int(a.index) - int(b.index) })
}

// fingerprint hashes every node, children before parents.
func (t *Tree) fingerprint() {
	t.hashes = slices.Grow(t.hashes[:0], len(t.nodes))[:len(t.nodes)]
	t.hashes[0] = 0
	crlf := bytes.IndexByte(t.Text, '\r') >= 0
	for i := uint32(len(t.nodes) - 1); i > 0; i-- {
		node, s := &t.nodes[i], t.symbol(i)
		leaf := node.next == i+1
		switch {
		case s.hashing == ignored, s.hashing == docstring && t.holdsOnlyString(i), leaf && i == 1:
			t.hashes[i] = 0
		case leaf && !s.named:
			t.hashes[i] = s.hash
		case s.hashing == prose:
			t.hashes[i] = 0
			if words := bytes.Join(bytes.Fields(t.Text[node.start:node.end]), nil); len(words) > 0 {
				t.hashes[i] = xxhash.Sum64(words)
			}
		case leaf, s.hashing == atom:
			text := t.Text[node.start:node.end]
			if crlf && bytes.IndexByte(text, '\r') >= 0 {
				text = bytes.ReplaceAll(text, []byte{'\r'}, nil)
			}
			t.hashes[i] = xxhash.Sum64(text)
		default:
			t.hashes[i] = t.combineChildren(i, s)
		}
	}
}

func (t *Tree) combineChildren(i uint32, s *symbol) uint64 {
	hash, last, parts := s.hash, uint64(0), 0
	for child, end := i+1, t.nodes[i].next; child < end; child = t.nodes[child].next {
		if part := t.hashes[child]; part != 0 {
			hash, last = Mix(hash, part), part
			parts++
		}
	}
	if s.hashing == wrapper && parts <= 1 {
		return last
	}
	return hash
}

func (t *Tree) holdsOnlyString(i uint32) bool {
	child := Node{t, i + 1}
	return t.nodes[i].next > i+1 && t.nodes[i+1].next == t.nodes[i].next && child.Kind() == "string" && !child.Has("interpolation")
}
