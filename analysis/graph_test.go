package analysis_test

import (
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/analysis"
	"lintel/analysis/resolve"
)

// A marker lists all that its line refers to, or says "none". Each target is
// [?][file:]Qualified.Name, where ? means possible and the file defaults to the line's own.
var marker = regexp.MustCompile(`(?://|#)@ (.*)`)

func graphCases(t testing.TB) map[string]map[string][]byte {
	t.Helper()
	paths, err := filepath.Glob("testdata/graph/*.txtar")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	cases := map[string]map[string][]byte{}
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		require.NoError(t, err)
		files := map[string][]byte{}
		for _, file := range archive.Files {
			files[file.Name] = file.Data
		}
		cases[strings.TrimSuffix(filepath.Base(path), ".txtar")] = files
	}
	return cases
}

func TestGraph(t *testing.T) {
	spellings := map[string]func(string) string{
		"clean":        func(text string) string { return text },
		"BOM and CRLF": func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") },
	}
	for name, files := range graphCases(t) {
		for spelling, respell := range spellings {
			t.Run(name+"/"+spelling, func(t *testing.T) {
				saved := map[string][]byte{}
				for path, text := range files {
					saved[path] = []byte(respell(string(text)))
				}
				checkMarkers(t, analysis.Empty().With(saved), files)
			})
		}
	}
}

func checkMarkers(t *testing.T, s *analysis.Snapshot, files map[string][]byte) {
	assert.Empty(t, s.Skipped())
	markers := 0
	for _, u := range s.Units() {
		assert.Empty(t, u.Errors, "%s does not parse", u.Path)
		targets := targetsByLine(s, u)
		for i, line := range strings.Split(string(files[u.Path]), "\n") {
			if match := marker.FindStringSubmatch(line); match != nil {
				markers++
				assert.ElementsMatch(t, strings.Fields(strings.TrimPrefix(match[1], "none")), targets[i], "%s:%d: %s", u.Path, i+1, line)
			}
		}
	}
	assert.NotZero(t, markers)
}

func targetsByLine(s *analysis.Snapshot, u *resolve.Unit) map[int][]string {
	targets := map[int][]string{}
	for _, r := range s.References(u) {
		target := s.QualifiedName(r.Target)
		if r.Target.Unit != u && r.Target.ID != 0 {
			target = r.Target.Unit.Path + ":" + target
		}
		if !r.Certain() {
			target = "?" + target
		}
		if line := u.Line(r.Ref().Start); !slices.Contains(targets[line], target) {
			targets[line] = append(targets[line], target)
		}
	}
	return targets
}

func snapshotOf(archive string) *analysis.Snapshot {
	files := map[string][]byte{}
	for _, file := range txtar.Parse([]byte(archive)).Files {
		files[file.Name] = file.Data
	}
	return analysis.Empty().With(files)
}

func TestAUseLeadsToTheAlternativeOfTheUsualBuild(t *testing.T) {
	s := snapshotOf(`
-- a.c --
#ifdef DEBUG
#define TRACE() 1
#else
#define TRACE() 0
#endif
int first(void) { return TRACE(); }
#undef TRACE
#define TRACE() 2
int second(void) { return TRACE(); }
int wrap(int);
#if defined(__x86_64__) || defined(__aarch64__)
#define wrap(x) x
#endif
int third(void) { return wrap(1); }
`)
	u := s.Unit("a.c")
	var lines []int
	for _, r := range s.References(u) {
		if r.Certain() {
			lines = append(lines, u.Line(r.Target.NameSpan().Start)+1)
		}
	}
	wrap := 10
	if runtime.GOARCH == "amd64" || runtime.GOARCH == "arm64" {
		wrap = 12
	}
	assert.Equal(t, []int{4, 8, wrap}, lines)
}

func TestACSourceLeadsPastItsBranchForCPlusPlus(t *testing.T) {
	s := snapshotOf(`
-- a.c --
#ifdef __cplusplus
static int fail(void) { return 1; }
#else
static int fail(void) { return 2; }
#endif
int run(void) { return fail(); }
`)
	u := s.Unit("a.c")
	var lines []int
	for _, r := range s.References(u) {
		if r.Certain() {
			lines = append(lines, u.Line(r.Target.NameSpan().Start)+1)
		}
	}
	assert.Equal(t, []int{4}, lines)
}

func TestEdgesRecordWhatImplementsWhat(t *testing.T) {
	s := snapshotOf(`
-- a.go --
package a

type Store interface{ Get(key string) int }
type disk struct{}
func (*disk) Get(key string) int { return 0 }
type other struct{}
func (other) Get(key int) int { return 0 }
-- b.py --
class Base:
    def run(self): ...
class Child(Base):
    def run(self): ...
`)
	edges, err := s.Edges(t.Context())
	require.NoError(t, err)
	var got []analysis.Edge
	for edge := range edges {
		if edge.Kind != "use" {
			got = append(got, edge)
		}
	}
	edge := func(kind, file string, line int, name string, targetLine int, target string) analysis.Edge {
		return analysis.Edge{
			Place: analysis.Place{File: file, Line: line, Name: name}, Kind: kind, Confidence: "certain",
			Target: analysis.Place{File: file, Line: targetLine, Name: target},
		}
	}
	assert.ElementsMatch(t, []analysis.Edge{
		edge("implements", "a.go", 4, "disk", 3, "Store"),
		edge("implements", "a.go", 5, "Get", 3, "Get"),
		edge("extends", "b.py", 3, "Base", 1, "Base"),
		edge("overrides", "b.py", 4, "run", 2, "run"),
	}, got)
}

// FuzzExtract checks that no text makes an extractor or the resolver fail.
func FuzzExtract(f *testing.F) {
	for _, files := range graphCases(f) {
		for path, text := range files {
			f.Add(filepath.Base(path), text)
		}
	}
	f.Fuzz(func(t *testing.T, name string, text []byte) {
		s := analysis.Empty().With(map[string][]byte{filepath.Base(name): append([]byte{}, text...)})
		for _, skip := range s.Skipped() {
			require.NotContains(t, skip.Reason, "Lintel failed")
		}
		describe(t, s)
	})
}
