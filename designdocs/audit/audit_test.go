package audit

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/rogpeppe/go-internal/txtar"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/analysis"
	"lintel/designdocs"
	"lintel/internal/config"
	"lintel/internal/git"
)

// open puts files in a folder outside git, and reads them as a project.
func open(t *testing.T, files fstest.MapFS) Project {
	t.Helper()
	dir := t.TempDir()
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	t.Setenv("GIT_CEILING_DIRECTORIES", filepath.Dir(dir))
	require.NoError(t, os.CopyFS(dir, files))
	repo, err := git.Open(t.Context(), dir)
	require.NoError(t, err)
	settings, problems, err := config.Load(files)
	require.NoError(t, err)
	require.Empty(t, problems)
	texts := map[string][]byte{}
	for name, file := range files {
		texts[name] = file.Data
	}
	return Project{Files: files, Settings: settings.Merged(), Designs: designdocs.Load(files, settings.Merged()), Repo: repo, Code: analysis.Empty().With(texts)}
}

func load(t *testing.T, name string, saved func(string) string) (files fstest.MapFS, want []string) {
	t.Helper()
	archive, err := txtar.ParseFile(name)
	require.NoError(t, err)
	files = fstest.MapFS{}
	for _, file := range archive.Files {
		files[file.Name] = &fstest.MapFile{Data: []byte(saved(string(file.Data)))}
	}
	return files, regexp.MustCompile(`(?m)^[A-Z]{4} .*`).FindAllString(string(archive.Comment), -1)
}

// An archive's comment lists every finding, as "SEVERITY dimension start of the finding", and every "SKIP dimension".
func TestWhatCountsTowardsACommitsSize(t *testing.T) {
	for file, want := range map[string][2]bool{
		"src/a.go": {true, true}, "design/a.go": {true, true}, "logo.PNG": {true, false}, "go.sum": {true, false},
		"design/a.md": {}, "docs/a.js": {}, ".lintel/config.yaml": {}, "opencode.json": {},
	} {
		assert.Equal(t, want, [2]bool{IsWork(file, "design"), IsCode(file, "design")}, file)
	}
}

func TestDimensions(t *testing.T) {
	names, _ := filepath.Glob("testdata/*.txtar")
	require.NotEmpty(t, names)
	for _, name := range names {
		for style, saved := range map[string]func(string) string{
			"clean": strings.Clone, "windows": func(text string) string { return "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n") },
		} {
			t.Run(filepath.Base(name)+"/"+style, func(t *testing.T) {
				files, want := load(t, name, saved)
				report, err := Run(t.Context(), open(t, files), Options{Scopes: []string{"docs", "config", "code"}})
				require.NoError(t, err)
				var got []string
				for _, result := range report.Results {
					if result.Status == Skip {
						got = append(got, "SKIP "+result.Dimension)
					}
					for _, f := range result.Findings {
						line := fmt.Sprintf("%s %s %s", f.Severity, result.Dimension, f)
						if i := slices.IndexFunc(want, func(start string) bool { return strings.HasPrefix(line, start) }); i >= 0 {
							line = want[i]
						}
						got = append(got, line)
					}
				}
				assert.Equal(t, strings.Join(want, "\n"), strings.Join(got, "\n"))
			})
		}
	}
}

func TestLongDocument(t *testing.T) {
	long := &fstest.MapFile{Data: []byte(strings.Repeat("Words.\n", maxLines+1))}
	report, err := Run(t.Context(), open(t, fstest.MapFS{"docs/a.md": long, "CHANGELOG.md": long, "docs/b.md": {Data: long.Data[7:]}, "docs/c.md": {Data: []byte("\xff")}}), Options{})
	require.NoError(t, err)
	assert.Equal(t, []string{"docs/a.md: this document has 301 lines; split it into pages of at most 300"},
		mapped(report.Results[len(report.Results)-1].Findings, Finding.String))
	assert.Equal(t, []analysis.Skip{{File: "docs/c.md", Reason: "line 1: this file is not UTF-8 text; save it as UTF-8"}}, report.Unread)
}

// Inline findings are the audit's own for the open files, and none fails a check.
func TestInlineAgreesWithTheAudit(t *testing.T) {
	files, _ := load(t, "testdata/numbered.txtar", strings.Clone)
	project := open(t, files)
	report, err := Run(t.Context(), project, Options{})
	require.NoError(t, err)
	var cache Cache
	for file := range files {
		var want, got []string
		for _, result := range report.Results {
			for _, f := range result.Findings {
				if f.At.File == file && dimensions[result.Number-1].inline {
					want = append(want, fmt.Sprintf("%v %s (%s)", f.At, f.Issue, result.Dimension))
				}
			}
		}
		for _, f := range Inline(project, []string{file}, &cache) {
			assert.False(t, f.Fails())
			got = append(got, fmt.Sprintf("%v %s", f.At, f.Message))
		}
		assert.Equal(t, want, got, file)
	}
}

func TestInlineParsesOnlyWhatChanged(t *testing.T) {
	files := fstest.MapFS{"a.md": {Data: []byte("See [b](b.md).\n")}, "c.md": {Data: []byte("Text.\n")}}
	project, opened := open(t, files), []string{"a.md", "c.md"}
	var cache Cache
	assert.Empty(t, Inline(project, opened, &cache), "the project is not adopted")
	assert.Empty(t, cache.pages)

	files["docs/project-graph.yaml"] = &fstest.MapFile{Data: []byte("structure: {}\n")}
	assert.Len(t, Inline(project, opened, &cache), 1)
	parsed := cache.pages["a.md"]
	files["b.md"], files["c.md"] = files["c.md"], &fstest.MapFile{Data: []byte("TODO: write\n")}
	found := Inline(project, opened, &cache)
	require.Len(t, found, 1)
	assert.Equal(t, "c.md", found[0].At.File)
	assert.Same(t, parsed, cache.pages["a.md"])

	files["docs/project-graph.yaml"].Data = []byte("structure: [\n")
	assert.Empty(t, Inline(project, []string{"docs/project-graph.yaml"}, &cache), "the gate reports that")
}

func TestCoverageReports(t *testing.T) {
	for report, want := range map[string]float64{
		"mode: set\na.go:1.1,2.2 3 1\na.go:3.1,4.2 1 0\na.go:1.1,2.2 3 0\n":          75,
		"SF:a.ts\r\nDA:1,2\r\nDA:2,0\r\nSF:b.ts\r\nDA:1,0\r\nDA:2,0\r\n":             25,
		`<?xml version="1.0"?><coverage branch-rate="0" line-rate="0.5"></coverage>`: 50,
	} {
		percent, understood := coveredPercent(report)
		assert.True(t, understood)
		assert.InDelta(t, want, percent, 0.01)
	}
	_, understood := coveredPercent("mode: set\n")
	assert.False(t, understood)
}

func FuzzCoverage(f *testing.F) {
	f.Add("a.go:1.1,2.2 3 1\nSF:a\nDA:1,0\n")
	f.Fuzz(func(t *testing.T, report string) {
		percent, _ := coveredPercent(report)
		assert.True(t, percent >= 0 && percent <= 100)
	})
}

func FuzzInline(f *testing.F) {
	f.Add("| Term | Avoid |\n|---|---|\n| Cart | basket |\n", "A Basket, [x](#y). TODO:\n")
	f.Fuzz(func(t *testing.T, glossary, text string) {
		var files fs.FS = fstest.MapFS{"docs/glossary.md": {Data: []byte(glossary)}, "a.md": {Data: []byte(text)}, "docs/project-graph.yaml": {}}
		settings := config.Config{}.Merged()
		for _, found := range Inline(Project{Files: files, Settings: settings, Designs: designdocs.Load(files, settings)}, []string{"a.md"}, &Cache{}) {
			assert.Equal(t, "a.md", found.At.File)
		}
	})
}
