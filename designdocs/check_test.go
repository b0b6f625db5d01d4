package designdocs_test

import (
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/analysis"
	"lintel/designdocs"
	"lintel/internal/config"
	"lintel/internal/finding"
)

// A marker, @SEVERITY(CODE, "part of the message"), expects a finding on its
// line and is not part of the file. A finding without a marker fails the test.
var marker = regexp.MustCompile(` *@(error|warning|information)\(([a-z-]+), "(.*?)"\)`)

type expectation struct{ place, message string }

// TestCases runs each archive in testdata, with every kind of line end. In an
// archive, a line "..." stands for a design's required sections, and then/FILE
// replaces FILE after the approvals. Lines of its comment may be:
//
//	approve: MODULE...
//	changed: FILE...   (deleted, if the archive lacks it)
//	added: FILE...
//	require: FOLDER...
//	mode: MODE
//	architecture: FOLDER...   (and data:, api:)
//	generate: MODULE...   (recorded after the approvals)
//	approve again: MODULE...   (after then/)
//	code: real   (it is parsed, and contracts are checked)
//	ignore: CODE...
//	owner: FILE MODULE STABILITY
//	state: MODULE STATE
func TestCases(t *testing.T) {
	names, err := filepath.Glob("testdata/*.txtar")
	require.NoError(t, err)
	require.NotEmpty(t, names)
	for _, name := range names {
		archive, err := txtar.ParseFile(name)
		require.NoError(t, err)
		for label, style := range map[string][2]string{"lf": {"", "\n"}, "bom-crlf": {"\ufeff", "\r\n"}, "cr": {"", "\r"}} {
			t.Run(filepath.Base(name)+"/"+label, func(t *testing.T) { runCase(t, archive, style[0], style[1]) })
		}
	}
}

func runCase(t *testing.T, archive *txtar.Archive, bom, lineEnd string) {
	directives := map[string][]string{}
	for line := range strings.Lines(string(archive.Comment)) {
		verb, arguments, _ := strings.Cut(line, ": ")
		directives[verb] = append(directives[verb], strings.Fields(arguments)...)
	}
	project, later := files{}, files{}
	var expected []expectation
	for _, file := range archive.Files {
		name, isLater := strings.CutPrefix(file.Name, "then/")
		text := strings.ReplaceAll(string(file.Data), "\n...\n", "\n"+sections)
		for i, line := range strings.Split(text, "\n") {
			for _, match := range marker.FindAllStringSubmatch(line, -1) {
				expected = append(expected, expectation{fmt.Sprintf("%s:%d %s design-%s", name, i+1, match[1], match[2]), match[3]})
			}
		}
		text = marker.ReplaceAllString(text, "")
		if language, _ := analysis.DialectOf(name); language == nil {
			text = bom + strings.ReplaceAll(text, "\n", lineEnd)
		}
		if isLater {
			later[name] = text
		} else {
			project[name] = text
		}
	}
	settings := config.Settings{Gate: config.Gate{
		RequireDesign: directives["require"], Mode: strings.Join(directives["mode"], ""),
		Require: config.Require{Architecture: directives["architecture"], Data: directives["data"], API: directives["api"]},
	}}
	for _, module := range directives["approve"] {
		project.approve(t, module, "ana", settings)
	}
	for _, module := range directives["generate"] {
		record, err := project.load().RecordGeneration(module)
		require.NoError(t, err)
		project[record.File] = string(record.Text)
	}
	maps.Copy(project, later)
	for _, module := range directives["approve again"] {
		project.approve(t, module, "ana", settings)
	}

	set := project.load(settings)
	before := slices.DeleteFunc(append(project.Sources(), directives["changed"]...), func(file string) bool { return slices.Contains(directives["added"], file) })
	changed := slices.Concat(directives["changed"], directives["added"])
	slices.Sort(before)
	slices.Sort(changed)
	findings := set.Check(project, designdocs.Changes{Files: changed, Before: slices.Compact(before)})
	if directives["code"] != nil {
		findings = check(set, project.graph())
	}
	matchFindings(t, expected, slices.DeleteFunc(findings, func(f finding.Finding) bool { return slices.Contains(directives["ignore"], string(f.Code)) }))
	for want := range slices.Chunk(directives["owner"], 3) {
		owner := set.Modules().Owner(want[0])
		assert.Equal(t, want, []string{want[0], owner.ID, string(owner.Stability)})
	}
	for want := range slices.Chunk(directives["state"], 2) {
		require.NotNil(t, set.Design(want[0]), want[0])
		assert.Equal(t, want, []string{want[0], set.Design(want[0]).State.String()})
	}
}

func matchFindings(t *testing.T, expected []expectation, findings []finding.Finding) {
	for _, f := range findings {
		place := fmt.Sprintf("%s:%d %s %s", f.At.File, f.At.Start.Line+1, f.Severity, f.Code)
		i := slices.IndexFunc(expected, func(e expectation) bool { return e.place == place && strings.Contains(f.Message, e.message) })
		if assert.GreaterOrEqual(t, i, 0, "unexpected: %s: %s", place, f.Message) {
			expected = slices.Delete(expected, i, i+1)
		}
		assert.NotEmpty(t, f.Subject, place)
		assert.NotRegexp(t, `\.(go|py|ts|md|yaml)\b|:\d`, f.Subject, "a subject names no file or line")
		if f.Code != finding.DesignInvalid {
			assert.NotEmpty(t, f.Module, place)
		}
	}
	assert.Empty(t, expected, "expected but not found")
}

func TestUnreadableDesignsFail(t *testing.T) {
	utf16 := "\xff\xfe" + strings.Join(strings.Split(smallDesign("tax"), ""), "\x00") + "\x00"
	for cause, text := range map[string]string{
		"larger than 256 KB": smallDesign("tax") + strings.Repeat("words\n", 50_000),
		"save it as UTF-8":   utf16,
		"64 deep":            smallDesign("tax") + strings.Repeat("> - ", 50_000) + "a",
		"is not UTF-8":       smallDesign("tax") + "caf\xe9\n",
	} {
		project := files{taxFile: text}
		findings := project.load().Check(project, designdocs.Changes{})
		require.Len(t, findings, 1, cause)
		assert.Contains(t, findings[0].Message, cause)
		assert.True(t, findings[0].Fails())
	}
}

// indexed is code that answers at once, as a snapshot does, and records whose imports were asked for.
type indexed struct {
	files
	sources []string
	imports []analysis.Import
	asked   []string
}

func (c *indexed) Sources() []string { return c.sources }

func (c *indexed) Imports(file string) []analysis.Import {
	c.asked = append(c.asked, file)
	return c.imports
}

func TestCheckSkipsWork(t *testing.T) {
	assert.Empty(t, files{}.load().Check(nil, designdocs.Changes{Files: []string{"a.go"}}), "without designs, the code is not touched")

	code := &indexed{sources: []string{"src/cart/a.go", "src/tax-free/a.go", "src/tax/a.go", "src/tax/a_test.go", "src/taxi/a.go"}}
	taxProject().load().Check(code, designdocs.Changes{})
	assert.Equal(t, []string{"src/tax/a.go"}, code.asked)
}

func TestConcerns(t *testing.T) {
	settings := config.Settings{Designs: "plans/modules"}
	for path, want := range map[string]bool{
		"plans/modules/a/b.md": true, "plans/modules/a": true, "plans": true, "docs/project-graph.yaml": true, "docs/L2_D01.md": true,
		".lintel/approvals/a/b.yaml": true, ".lintel/config.yaml": true,
		"plans/modules/a.png": false, "plans/modules-old/a.md": false, "README.md": false, "docs/conf.py": false, "src/a.go": false,
	} {
		assert.Equal(t, want, designdocs.Concerns(path, settings), path)
	}
}

// largeProject has 7,000 files, all designed, in 200 modules; each file has 10 imports.
func largeProject(b *testing.B) (files, *indexed) {
	project, code := files{}, &indexed{}
	for m := range 200 {
		module := fmt.Sprintf("m%03d", m)
		project["docs/designs/"+module+".md"] = smallDesign(module)
		if m > 0 {
			project.edit(b, "docs/designs/"+module+".md", "paths", "depends_on: [m000]\npaths")
		}
		for f := range 35 {
			code.sources = append(code.sources, fmt.Sprintf("src/%s/inner/f%02d.go", module, f))
		}
	}
	for _, target := range code.sources[:10] {
		code.imports = append(code.imports, analysis.Import{Target: target})
	}
	set := project.load()
	for _, d := range set.Designs() {
		writes, err := set.Approve(d.Module, "ana", noon)
		require.NoError(b, err)
		project[writes[0].File] = string(writes[0].Text)
	}
	return project, code
}

func BenchmarkCheck(b *testing.B) {
	project, code := largeProject(b)
	set := project.load()
	for b.Loop() {
		code.asked = code.asked[:0]
		require.Empty(b, set.Check(code, designdocs.Changes{Files: code.sources[:50], Before: code.sources}))
	}
}

func BenchmarkLoad(b *testing.B) {
	project, _ := largeProject(b)
	disk, settings := project.fs(), config.Config{}.Merged()
	for b.Loop() {
		require.Len(b, designdocs.Load(disk, settings).Designs(), 200)
	}
}
