package yamlfile_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/internal/source"
	"lintel/internal/yamlfile"
)

func aliasBomb() string {
	text := "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 30; i++ {
		text += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i, strings.Repeat(fmt.Sprintf("*a%d,", i-1), 10))
	}
	return text
}

func TestProblemsAreAtTheLineAtFault(t *testing.T) {
	for text, want := range map[string]string{
		"a: 1\nb:\n    c: 1\n    d: 1\n  e: 1\nf: 1\n": "5: this line is not valid YAML",
		"a: [1,\n  2]\nb: [1\nc: 2\n":                  "3: this line is not valid YAML",
		"a: b: c\nd: 1\n":                              "1: this line is not valid YAML",
		"a: 1\nb: *c\nd: 1\n":                          "2: this line is not valid YAML: unknown anchor",
		"a: 1\nb: \x01\nd: 1\n":                        "2: this line is not valid YAML: control characters",
		"```yaml\na: 1\n```\n":                         "1: this line is not valid YAML: it is a Markdown code fence",
		"a: 1\nb:\u00a02\nc: 1\n":                      "2: this line is not valid YAML: it holds a no-break space",
		"a: 1\n---\nb: 1\n":                            "3: a second YAML document",
		"a: 1\nb: &b [*b]\n":                           "2: this alias refers to itself",
		aliasBomb():                                    "4: this alias refers to itself or expands to too much",
	} {
		file := yamlfile.Parse("a.yaml", []byte(text))
		require.Len(t, file.Problems, 1, text)
		assert.Contains(t, fmt.Sprintf("%d: %s", file.Problems[0].At.Start.Line+1, file.Problems[0].Message), want)
		assert.True(t, file.Root.Empty())
	}
}

func TestMergeKeysAndColumns(t *testing.T) {
	file := yamlfile.Parse("a.yaml", []byte("\ufeff---\r\nbase: &base {a: 1, b: 2}\r\n税: {<<: *base, b: three}\r\n---\r\n"))
	entries := file.Root.Entries()[1].Value.Entries()
	require.Len(t, entries, 2)
	assert.Equal(t, []string{"b", "three", "a", "1"}, []string{entries[0].Name, entries[0].Value.Text(), entries[1].Name, entries[1].Value.Text()})
	assert.Equal(t, source.Location{
		File:  "a.yaml",
		Start: source.Position{Line: 2, Byte: 20, UTF16: 18, Char: 18},
		End:   source.Position{Line: 2, Byte: 25, UTF16: 23, Char: 23},
	}, entries[0].Value.At())
	assert.Empty(t, file.Problems)
}

func FuzzParse(f *testing.F) {
	f.Add(aliasBomb())
	f.Add("a: &a {b: [c, 'd']}\né: {<<: [*a]}\r? [x]\n: |\n  y\n")
	f.Fuzz(func(t *testing.T, text string) {
		file := yamlfile.Parse("a.yaml", []byte(text))
		var visit func(yamlfile.Value)
		visit = func(v yamlfile.Value) {
			v.Path()
			for _, item := range v.List() {
				visit(item)
			}
			for _, entry := range v.Entries() {
				visit(entry.Value)
			}
		}
		visit(file.Root)
		for _, problem := range file.Problems {
			assert.Less(t, problem.At.Start.Line, len(source.NewIndex([]byte(text)).Lines))
			assert.LessOrEqual(t, problem.At.Start.Byte, problem.At.End.Byte)
		}
	})
}
