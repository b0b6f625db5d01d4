package syntax

import (
	"math/rand/v2"
	"os"
	"slices"
	"testing"
	"unsafe"

	"github.com/stretchr/testify/require"
	treesitter "github.com/tree-sitter/go-tree-sitter"
	cpp "github.com/tree-sitter/tree-sitter-cpp/bindings/go"
	golang "github.com/tree-sitter/tree-sitter-go/bindings/go"
	java "github.com/tree-sitter/tree-sitter-java/bindings/go"
	python "github.com/tree-sitter/tree-sitter-python/bindings/go"
	rust "github.com/tree-sitter/tree-sitter-rust/bindings/go"
	typescript "github.com/tree-sitter/tree-sitter-typescript/bindings/go"
)

// byCursor appends the node at a cursor and its descendants, as the library's own interface gives them.
func byCursor(nodes []flatNode, cursor *treesitter.TreeCursor) []flatNode {
	n, place := cursor.Node(), len(nodes)
	nodes = append(nodes, flatNode{uint32(n.StartByte()), uint32(n.EndByte()), 0, n.KindId(), uint8(cursor.FieldId()), n.IsMissing() && n.StartByte() == n.EndByte()})
	if cursor.GotoFirstChild() {
		for more := true; more; more = cursor.GotoNextSibling() {
			nodes = byCursor(nodes, cursor)
		}
		cursor.GotoParent()
	}
	nodes[place].next = uint32(len(nodes))
	return nodes
}

func requireAsByCursor(t testing.TB, language unsafe.Pointer, text []byte) {
	t.Helper()
	parser, theirs := NewParser(), treesitter.NewParser()
	defer parser.Close()
	defer theirs.Close()
	require.NoError(t, theirs.SetLanguage(treesitter.NewLanguage(language)))
	want := theirs.Parse(text, nil)
	defer want.Close()
	cursor := want.Walk()
	defer cursor.Close()
	got, err := parser.Parse(NewGrammar(language, Layout{}), text)
	require.NoError(t, err)
	require.True(t, slices.Equal(byCursor([]flatNode{{}}, cursor), got.nodes), "%s", text)
}

// flatten relies on how the library stores a tree, so this must pass before the library is upgraded.
func TestAFlatTreeIsWhatACursorReads(t *testing.T) {
	own, err := os.ReadFile("tree.go")
	require.NoError(t, err)
	requireAsByCursor(t, golang.Language(), own)
	for text, language := range map[string]unsafe.Pointer{
		"package p // é\nfunc F[T any](a, b T) (n int) { for i := range 3 { n += G(i /* c */).x }; return }\n":        golang.Language(),
		"@d\nclass A(B):\n    async def f(self, *a, k=1):  # c\n        return [f'{x}' for x in a if x]\n":            python.Language(),
		"export class A<T> extends B { f = async (a?: T[]) => <p k={`${a}`}>{a?.length /* c */ ?? 0}</p> }\n":         typescript.LanguageTSX(),
		"/// Doc\nimpl<'a, T: Into<u8>> A for B<T> { fn f(&self) -> u8 { m!(x, [1]); match y { C { z } => z? } } }\n": rust.Language(),
		"#if A\ntemplate <class T> struct S : B { T *f(int a = 1) const { return g<T>(R\"(x)\"); } };\n#endif\n":      cpp.Language(),
		"@A(b = 1) class C<T> extends D { int f(int... a) throws E { return a.length > 0 ? g(x -> x) : 0; } }\n":      java.Language(),
	} {
		random := rand.New(rand.NewPCG(1, 0))
		for end := range len(text) + 1 {
			requireAsByCursor(t, language, []byte(text[:end]))
			requireAsByCursor(t, language, []byte(text[:end]+text[random.IntN(len(text)):]))
		}
	}
}
