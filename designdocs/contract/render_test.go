package contract_test

import (
	"flag"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/analysis"
	"lintel/analysis/facts"
	"lintel/analysis/resolve"
	"lintel/designdocs/contract"
	"lintel/designdocs/design"
)

var (
	update = flag.Bool("update", false, "rewrite the contracts in testdata")
	repo   = flag.String("repo", "../../testdata/sample", "write and check a contract for each folder of this project")
)

type project map[string][]byte

func (p project) read(file string) ([]byte, error) { return p[file], nil }

func parse(markdown string) *contract.Contract {
	d := design.Parse("d.md", []byte("---\nmodule: m\npaths: [m]\n---\n## Contract\n"+markdown+"\n## Acceptance\n"))
	return contract.Parse("d.md", d.Blocks, d.Contract)
}

// everything lists what a contract could list of some files.
func everything(graph *analysis.Snapshot, units []*resolve.Unit) (decls []resolve.Decl) {
	for _, u := range units {
		for id, d := range u.Decls {
			ref := resolve.Reference{Target: resolve.Decl{Unit: u, ID: facts.DeclID(id)}}
			if needed, ok := contract.Needed(graph, ref); ok && d.Kind != facts.Alias && d.Kind != facts.TestCase && needed.Name() != "_" {
				decls = append(decls, needed)
			}
		}
	}
	return decls
}

// roundTrip requires that the contract written for some files holds for them, and offers all that they declare.
func roundTrip(t *testing.T, graph *analysis.Snapshot, files project, units []*resolve.Unit) string {
	decls := everything(graph, units)
	fences, err := contract.Render(graph, decls, files.read)
	require.NoError(t, err)
	markdown := contract.Markdown(fences)
	c := parse(markdown)
	require.Empty(t, c.Problems, markdown)
	for _, m := range c.Check(graph, units).Matches {
		assert.True(t, m.Holds(), "%s: %s %s", units[0].Path, m.Entry.Name, m.Differs)
	}
	for _, d := range decls {
		if !c.Offers(d.Facts().Key, d.Name()) {
			t.Errorf("%s: %s is left out", d.Unit.Path, graph.QualifiedName(d))
		}
	}
	return markdown + "\n"
}

// TestRender writes the code in each archive as a contract, which must be the archive's last file.
func TestRender(t *testing.T) {
	names, err := filepath.Glob("testdata/*.txtar")
	require.NoError(t, err)
	require.NotEmpty(t, names)
	for _, name := range names {
		archive, err := txtar.ParseFile(name)
		require.NoError(t, err)
		want := &archive.Files[len(archive.Files)-1]
		for _, style := range [][2]string{{"", "\n"}, {"\ufeff", "\r\n"}} {
			files := project{}
			for _, file := range archive.Files {
				files[file.Name] = []byte(style[0] + strings.ReplaceAll(string(file.Data), "\n", style[1]))
			}
			graph := analysis.Empty().With(files)
			got := roundTrip(t, graph, files, graph.Units())
			if *update {
				want.Data = []byte(got)
				require.NoError(t, os.WriteFile(name, txtar.Format(archive), 0o644))
			}
			assert.Equal(t, string(want.Data), got, name)
		}
	}
}

func TestRenderAProject(t *testing.T) {
	files := project{}
	require.NoError(t, fs.WalkDir(os.DirFS(*repo), ".", func(file string, entry fs.DirEntry, err error) error {
		if language, _ := analysis.DialectOf(file); err == nil && language != nil && entry.Type().IsRegular() {
			files[file], err = os.ReadFile(filepath.Join(*repo, file))
		}
		return err
	}))
	graph, folders := analysis.Empty().With(files), map[string][]*resolve.Unit{}
	for _, u := range graph.Units() {
		if graph.Role(u.Path) == analysis.Product {
			folders[path.Dir(u.Path)] = append(folders[path.Dir(u.Path)], u)
		}
	}
	for _, units := range folders {
		roundTrip(t, graph, files, units)
	}
}
