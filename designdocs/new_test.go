package designdocs_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/designdocs"
)

func TestNew(t *testing.T) {
	for module, c := range map[string]struct {
		given, paths, dependsOn []string
		fence                   string
	}{
		"order-book": {nil, []string{"src/orderBook"}, []string{"tax"}, "```go"},
		"tax/vat":    {nil, []string{"src/tax/vat"}, []string{"audit"}, "```python"},
		"tax/duty":   {nil, []string{"src/tax/duty"}, []string{}, "```go"},
		"null":       {nil, []string{"src/null"}, []string{}, "```go"},
		"contract":   {[]string{"./app/[id]/", `a, b\c`, "app/[id]"}, []string{"app/[id]", "a, b/c"}, []string{}, "```go"},
	} {
		t.Run(module, func(t *testing.T) {
			project := taxProject()
			project["src/orderBook/a.go"] = "import src/tax/a.go src/util/a.go src/orderBook/b.go"
			project["src/orderBook/a_test.go"] = "import src/money/a.go"
			project["src/tax/vat/a.py"] = "import src/money/a.go src/audit/a.go"
			write, err := project.load().New(module, c.given, project)
			require.NoError(t, err)
			project[write.File] = string(write.Text)

			d := project.load().DesignAt("docs/designs/" + module + ".md")
			assert.Equal(t, module, d.Module)
			assert.Equal(t, c.paths, d.Paths)
			assert.Equal(t, c.dependsOn, d.DependsOn)
			assert.Contains(t, d.Contract, c.fence)
			assert.Equal(t, designdocs.Incomplete, d.State)
			assert.Len(t, d.Findings, 3, "one for each required section")
		})
	}
}

func TestNewRefuses(t *testing.T) {
	project := taxProject()
	project["docs/designs/README.md"] = "About this folder."
	for reason, arguments := range map[string][]string{
		"already has a design":      {"tax"},
		"readme.md already exists":  {"readme"},
		"is not a module id":        {"../Cart"},
		"already belongs to tax":    {"cart", "src/tax/"},
		"is not inside the project": {"cart", "../cart"},
	} {
		_, err := project.load().New(arguments[0], arguments[1:], project)
		assert.ErrorContains(t, err, reason)
	}
}

func TestSaveStaysInsideTheProject(t *testing.T) {
	outside := t.TempDir()
	root := filepath.Join(outside, "project")
	require.NoError(t, os.Mkdir(root, 0o700))
	require.NoError(t, os.Symlink(outside, filepath.Join(root, "link")))
	for _, file := range []string{"../a.md", "link/a.md", "link/b/a.md", filepath.Join(outside, "a.md")} {
		assert.Error(t, designdocs.Save(root, designdocs.Write{File: file}), file)
	}
	entries, err := os.ReadDir(outside)
	require.NoError(t, err)
	assert.Len(t, entries, 1)

	require.NoError(t, designdocs.Save(root, designdocs.Write{File: "b/a.md", Text: []byte("text")}))
	info, err := os.Stat(filepath.Join(root, "b", "a.md"))
	require.NoError(t, err)
	assert.EqualValues(t, 4, info.Size())
	assert.EqualValues(t, 0o644, info.Mode().Perm())
}
