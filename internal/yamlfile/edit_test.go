package yamlfile_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/internal/yamlfile"
)

func TestAppendKeepsEveryOtherByte(t *testing.T) {
	for before, after := range map[string]string{
		"":                                "list:\n  - new\n",
		"# only a comment":                "# only a comment\nlist:\n  - new\n",
		"a: 1":                            "a: 1\nlist:\n  - new\n",
		"list:":                           "list:\n  - new\n",
		"list: # why\nb: 2\n":             "list: # why\n  - new\nb: 2\n",
		"list: [] # why\nb: 2\n":          "list: # why\n  - new\nb: 2\n",
		"list: null\n":                    "list:\n  - new\n",
		"list:\n- a\n\n# about b\nb: 2\n": "list:\n- a\n- new\n\n# about b\nb: 2\n",
		"list:\n    -\n      k: |\n        # x\n": "list:\n    -\n      k: |\n        # x\n    - new\n",
		"list: [it's, \"]\"] # ]\n":               "list: [it's, \"]\", new] # ]\n",
		"list: [\n  a, # one\n]\n":                "list: [\n  a,new # one\n]\n",
		`{"名": 1, "list": []}`:                    `{"名": 1, "list": [new]}`,
		`{"a": 1}`:                                `{"a": 1, list: [new]}`,
		"---\nlist:\n- a\n...\n":                  "---\nlist:\n- a\n- new\n...\n",
	} {
		for _, saved := range []func(string) string{
			func(text string) string { return text },
			func(text string) string { return "\ufeff# title\r\n" + strings.ReplaceAll(text, "\n", "\r\n") },
		} {
			root, editor := yamlfile.Edit("f.yaml", []byte(saved(before)))
			editor.Append(root, "list", "new")
			text, err := editor.Text()
			require.NoError(t, err, before)
			assert.Equal(t, saved(after), string(text))
		}
	}
}

func TestSetInsertAndRemove(t *testing.T) {
	root, editor := yamlfile.Edit("f.yaml", []byte("m:\n  a: 'it''s' # kept\n  gone:\n  - x\n  b:\n    c: 1\nl:\n- one # note\n- 'two #2'\n"))
	m, l := root.Get("m"), root.Get("l")
	editor.Set(m, "a", "x: y")
	assert.True(t, editor.Remove(m, m.Entries()[1].Key))
	editor.Set(m.Get("b"), "d", yamlfile.Day("2030-01-31"))
	editor.Insert(root, "m", yamlfile.Pair{Key: "e", Value: yamlfile.Inline([]int{1, 2})})
	assert.False(t, editor.Remove(l, l.List()[0]), "the comment would go too")
	assert.True(t, editor.Remove(l, l.List()[1]))
	text, err := editor.Text()
	require.NoError(t, err)
	assert.Equal(t, "m:\n  a: 'x: y' # kept\n  b:\n    c: 1\n    d: 2030-01-31\n  e: [1, 2]\nl:\n- one # note\n", string(text))
}

func TestReplacingAnIndentedValueKeepsItsComments(t *testing.T) {
	for _, c := range []struct {
		before string
		value  any
		after  string
	}{
		{"l:\n  - a\n  - b\nz: 1\n", []string{}, "l: []\nz: 1\n"},
		{"l: # why\r\n- a # first\r\n# second\r\n- 'b #2'\r\n", []string{}, "l: [] # why\r\n# first\r\n# second\r\n"},
		{"\"l\":\n  - a", yamlfile.Inline([]string{"x"}), "\"l\": [x]\n"},
		{"l:\n  k: v # note\nz: 1\n", []string{"x"}, "l:\n  # note\n  - x\nz: 1\n"},
	} {
		root, editor := yamlfile.Edit("f.yaml", []byte(c.before))
		editor.Set(root, "l", c.value)
		text, err := editor.Text()
		require.NoError(t, err, c.before)
		assert.Equal(t, c.after, string(text))
	}
}

func TestPrecedeLeavesCommentsWithTheirItems(t *testing.T) {
	root, editor := yamlfile.Edit("f.yaml", []byte("l:\r\n- a\r\n# about c\r\n- c\r\nm:\r\n  z: 1\r\nf: [x]\r\n"))
	l, m, f := root.Get("l"), root.Get("m"), root.Get("f")
	assert.True(t, editor.Precede(l, l.List()[1], "b"))
	assert.True(t, editor.Precede(m, m.Entries()[0].Key, yamlfile.Pair{Key: "y", Value: 2}))
	assert.True(t, editor.Remove(m, m.Entries()[0].Key))
	assert.False(t, editor.Precede(f, f.List()[0], "w"))
	text, err := editor.Text()
	require.NoError(t, err)
	assert.Equal(t, "l:\r\n- a\r\n- b\r\n# about c\r\n- c\r\nm:\r\n  \"y\": 2\r\nf: [x]\r\n", string(text))
}

func TestUnlist(t *testing.T) {
	for before, after := range map[string]string{
		"l:\n  - x # note\n  - b # kept\n  - x\n": "l:\n  # note\n  - b # kept\n",
		"l:\n  - x # note\nz: 1\n":                "l: []\n  # note\nz: 1\n",
		"l: [x, b] # kept\n":                      "l: [b] # kept\n",
	} {
		root, editor := yamlfile.Edit("f.yaml", []byte(before))
		editor.Unlist(root, "l", "x")
		text, err := editor.Text()
		require.NoError(t, err, before)
		assert.Equal(t, after, string(text))
	}
}

func TestEditRefusesWhatItCannotKeep(t *testing.T) {
	for text, message := range map[string]string{
		"a: &x [1]\nlist: *x\n": "f.yaml:2: this YAML cannot be changed in place",
		"list: word\n":          "f.yaml:1: this YAML cannot be changed in place",
		"a: 1\n\tlist: []\n":    "f.yaml:2: this line is not valid YAML",
	} {
		root, editor := yamlfile.Edit("f.yaml", []byte(text))
		editor.Append(root, "list", "new")
		_, err := editor.Text()
		assert.ErrorContains(t, err, message)
	}
}

func FuzzAppend(f *testing.F) {
	f.Add("list:\n- a # b\nc: [d]\n", "e")
	f.Add("{list: ['a']}", "f\ng")
	f.Fuzz(func(t *testing.T, before, item string) {
		root, editor := yamlfile.Edit("f.yaml", []byte(before))
		editor.Append(root, "list", "x"+strings.ToValidUTF8(item, ""))
		if after, err := editor.Text(); err == nil {
			assert.Len(t, yamlfile.Parse("f.yaml", after).Root.Get("list").List(), len(root.Get("list").List())+1)
		}
	})
}

func TestANoBreakSpaceIsBlamedOnItsOwnLine(t *testing.T) {
	problems := yamlfile.Parse("f.yaml", []byte("a:\n  b:\u00a01\n  c: 2\n")).Problems
	require.Len(t, problems, 1)
	assert.ErrorContains(t, yamlfile.Failure(problems[0]), "f.yaml:2: this line is not valid YAML: it holds a no-break space")
}
