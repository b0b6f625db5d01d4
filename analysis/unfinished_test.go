package analysis

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/tools/txtar"

	"lintel/analysis/syntax"
)

func TestCodeThatParsesByChanceIsUnfinished(t *testing.T) {
	archive, err := txtar.ParseFile("testdata/unfinished.txtar")
	require.NoError(t, err)
	parser := syntax.NewParser()
	defer parser.Close()
	for _, file := range archive.Files {
		for _, lineEnd := range []string{"\n", "\r\n"} {
			before, rest, _ := strings.Cut(strings.ReplaceAll(string(file.Data), "\n", lineEnd), "‹")
			typed, after, _ := strings.Cut(rest, "›")
			erased, typed, found := strings.Cut(typed, "⌫")
			if !found {
				erased, typed = "", erased
			}
			_, dialect := DialectOf(file.Name)
			tree, err := parser.Parse(dialect.Grammar, []byte(before+typed+after))
			require.NoError(t, err)
			require.Empty(t, tree.Errors(), file.Name)
			at := cursorAfter(tree, []byte(before+erased+after))
			assert.Equal(t, strings.HasPrefix(file.Name, "held/"), at.isUnfinished(dialect), file.Name)
		}
	}
}
