package designdocs_test

import (
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/require"

	"lintel/analysis"
	"lintel/designdocs"
	"lintel/internal/config"
	"lintel/internal/finding"
	"lintel/internal/source"
)

func TestMain(m *testing.M) {
	// These tests may themselves be a run's verify command.
	if err := os.Unsetenv("LINTEL_RUN"); err != nil {
		panic(err)
	}
	m.Run()
}

var noon = time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)

const (
	taxFile     = "docs/designs/tax.md"
	taxApproval = ".lintel/approvals/tax.yaml"
	taxDesign   = `---
module: tax # the id
paths: [src/tax]
depends_on:
  - money
owner: finance
verify: go test ./src/tax
# Lintel raises this.
revision: 1
---
# Tax

## Responsibility
Works out the tax owed on an order.

## Contract
Amounts are in cents.
~~~go
// Owed rounds down.
func Owed(order Amount) Amount

type Rate struct {
	Percent int
}

func (r Rate) Apply(order Amount) Amount
~~~

## Acceptance
- An unknown region is an error.

## Notes
Rates change every year.

## History
- r1: first design.
`
)

// sections completes a design that is only front matter.
const sections = "## Responsibility\nOne job.\n## Contract\nOne function.\n## Acceptance\n- It works.\n"

func smallDesign(module string) string {
	return "---\nmodule: " + module + "\npaths: [src/" + module + "]\n---\n" + sections
}

// files is a project. As code, each line `import FILE` in a .go or .py file imports that file.
type files map[string]string

func taxProject() files {
	return files{taxFile: taxDesign, "docs/designs/money.md": smallDesign("money"), "docs/designs/audit.md": smallDesign("audit")}
}

func (f files) fs() fstest.MapFS {
	project := fstest.MapFS{}
	for name, text := range f {
		project[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return project
}

func (f files) load(settings ...config.Settings) *designdocs.Set {
	return designdocs.Load(f.fs(), config.Config{Project: append(settings, config.Settings{})[0]}.Merged())
}

// graph parses the files as real code.
func (f files) graph() *analysis.Snapshot {
	texts := map[string][]byte{}
	for name, text := range f {
		texts[name] = []byte(text)
	}
	return analysis.Empty().With(texts)
}

func check(set *designdocs.Set, graph *analysis.Snapshot) []finding.Finding {
	return set.Gate(graph, designdocs.Changes{})
}

func (f files) approve(t require.TestingT, module, who string, settings ...config.Settings) {
	writes, err := f.load(settings...).Approve(module, who, noon)
	require.NoError(t, err)
	for _, write := range writes {
		f[write.File] = string(write.Text)
	}
}

func (f files) edit(t require.TestingT, file, from, to string) {
	require.Contains(t, f[file], from)
	f[file] = strings.Replace(f[file], from, to, 1)
}

func (f files) Sources() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(f)), func(file string) bool { return path.Ext(file) != ".go" && path.Ext(file) != ".py" })
}

func (f files) Role(file string) analysis.Role {
	switch {
	case strings.HasSuffix(file, "_test.go"):
		return analysis.Test
	case strings.Contains(file, "/vendor/"):
		return analysis.Vendored
	case strings.HasSuffix(file, ".pb.go"):
		return analysis.Generated
	}
	return analysis.Product
}

var importLine = regexp.MustCompile(`^import (.+)`)

func (f files) Imports(file string) (imports []analysis.Import) {
	for i, line := range strings.Split(f[file], "\n") {
		if match := importLine.FindStringSubmatch(line); match != nil {
			for target := range strings.FieldsSeq(match[1]) {
				imports = append(imports, analysis.Import{At: source.Location{File: file, Start: source.Position{Line: i}}, Target: target})
			}
		}
	}
	return imports
}

func (f files) Anchor(file string) source.Location { return source.Location{File: file} }
