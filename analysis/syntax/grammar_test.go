package syntax

import (
	"slices"
	"testing"
	"unsafe"

	"github.com/stretchr/testify/require"
	golang "github.com/tree-sitter/tree-sitter-go/bindings/go"
	python "github.com/tree-sitter/tree-sitter-python/bindings/go"
	typescript "github.com/tree-sitter/tree-sitter-typescript/bindings/go"
)

// Every prefix of a text is tried, since recovering from an error reads far more of the table.
func TestDenseGrammarParsesAlike(t *testing.T) {
	for text, language := range map[string]unsafe.Pointer{
		"package p\nfunc F[T any](a, b T) (n int) { for i := range 3 { n += G(i).x }; return }\n":     golang.Language(),
		"class A(B):\n    async def f(self, *a, k=1):\n        return [f'{x}' for x in a if x]\n":     python.Language(),
		"export class A<T> extends B { f = async (a?: T[]) => <p k={`${a}`}>{a?.length ?? 0}</p> }\n": typescript.LanguageTSX(),
	} {
		grammar := NewGrammar(language, Layout{})
		require.Equal(t, language, grammar.quickest(len(text)), "a little text does not pay for the table")
		require.NotEqual(t, language, grammar.quickest(4<<20))
		for end := range len(text) + 1 {
			parser := NewParser()
			dense, err := parser.Parse(grammar, []byte(text[:end]))
			require.NoError(t, err)
			nodes := slices.Clone(dense.nodes)
			shipped, err := parser.Reparse(grammar, []byte(text[:end]))
			require.NoError(t, err)
			require.Equal(t, shipped.nodes, nodes, text[:end])
			parser.Close()
		}
	}
}
