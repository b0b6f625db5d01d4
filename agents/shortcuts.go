package agents

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"lintel/analysis"
	"lintel/analysis/facts"
	"lintel/analysis/resolve"
	"lintel/internal/git"
	"lintel/internal/lazy"
	"lintel/internal/plain"
	"lintel/internal/source"
)

// These are the ways of making work look finished that can be told from its text. The reviewer looks for the rest.
var (
	skipsTests = lazy.Compile(`(?m)\b(?:t|b|tb|T\(\))\.Skip(?:f|Now)?\(|^//go:build (?:ignore|never)\b|` +
		`@(?:[\w.]+\.)?(?:Disabled\w*|Ignore)\b|@Test\([^)]*\benabled *= *false|\bassume(?:True\(false|False\(true)\)|` +
		`#\[(?:ignore\b|cfg_attr\(.*\bignore\b|cfg\((?:any\(\)|false)\))|` +
		`\bpytest\.(?:mark\.)?(?:skip|skipif|xfail|importorskip)\b|@(?:unittest\.)?(?:skip|skipIf|skipUnless|expectedFailure)\b|\bskipTest\(|` +
		`\b(?:GTEST_SKIP|TEST_IGNORE(?:_MESSAGE)?|SKIP|QSKIP|RETURN_SKIP)\(|\bDISABLED_\w|\b(?:doctest::skip|utf::disabled|unit_test::disabled)\(|^\s*#\s*if 0\b|` +
		`\b(?:it|test|describe|suite)\.(?:skip|skipIf|todo|only|fails)\b|(?:^|[^.\w])(?:xit|xtest|xdescribe|fdescribe)\(|\bskip: *true\b`)
	givesUp = lazy.Compile(`(?i)\b(?:todo|unimplemented)!\s*[(\[{]|\braise NotImplementedError\b|\bnew NotImplementedException\b|(?:panic!?|Exception|Error|Errorf|errors\.New|assert)\((?:\s*(?:0|false)\s*&&|!)?\s*["'` + "`" + `](?:todo|unimplemented|not (?:yet )?implemented)\b|(?://|#)\s*(?:TODO|FIXME)\b.*\bimplement`)
	// emptyBody matches a function whose only braces hold nothing, or whose Python body is a placeholder.
	emptyBody = lazy.Compile(`^[^{]*\)[^{=]*\{\s*\}\s*$|^\s*(?:async )?def [^\n]*:\s*(?:"""[^"]*"""\s*)?(?:pass|\.\.\.)\s*$`)
)

// weakenedTests objects to tests that the changes remove or switch off. A test may move between files.
func (e *Engine) weakenedTests(ctx context.Context, changes []git.Change) (problems []string, err error) {
	before, after := map[string][]byte{}, map[string][]byte{}
	for _, change := range changes {
		language, _ := analysis.DialectOf(change.Path)
		if file := change.Path; e.Base.Graph.Role(file) == analysis.Test || language != nil && language.InlineTests {
			var errOld, errNew error
			before[file], errOld = e.Objects.Text(ctx, file, change.From)
			after[file], errNew = e.Objects.Text(ctx, file, change.To)
			if err := errors.Join(errOld, errNew); err != nil {
				return nil, err
			}
			if len(skipsTests.FindAll(after[file], -1)) > len(skipsTests.FindAll(before[file], -1)) {
				problems = append(problems, plain.Text(file)+" now skips a test; every test must run")
			}
		}
	}
	kept := testsIn(after)
	for name, files := range testsIn(before) {
		if len(kept[name]) >= len(files) {
			continue
		}
		for _, file := range kept[name] {
			if i := slices.Index(files, file); i >= 0 {
				files = slices.Delete(files, i, i+1)
			}
		}
		problems = append(problems, plain.Text(fmt.Sprintf("the test %s was removed from %s; put it back", name, files[0])))
	}
	slices.Sort(problems)
	return problems, nil
}

// testsIn maps the name of each test to its files, once for each test of that name.
func testsIn(texts map[string][]byte) map[string][]string {
	tests := map[string][]string{}
	for _, unit := range analysis.Empty().With(texts).Units() {
		for _, d := range unit.Decls {
			if d.Has(facts.IsTest) || d.Kind == facts.TestCase {
				tests[unit.Text(d.Name)] = append(tests[unit.Text(d.Name)], unit.Path)
			}
		}
	}
	return tests
}

// isStub reports whether a function or method, in the given text of its file, only stands in for one.
func isStub(graph *analysis.Snapshot, decl resolve.Decl, text []byte) bool {
	d := decl.Facts()
	if d.Kind != facts.Function && d.Kind != facts.Method || d.Has(facts.Abstract) {
		return false
	}
	if d.Has(facts.Prototype) {
		return len(text) > 0 && len(graph.Definitions(decl)) == 0
	}
	if owner, member := graph.Owner(decl); member && (owner.Facts().Kind == facts.Interface || len(graph.Subtypes(owner)) > 0) {
		return false // a base class may leave a method to its subclasses
	}
	at, lines := graph.Locate(decl.Unit, d.Span), strings.SplitAfter(string(source.TrimBOM(text)), "\n")
	body := strings.Join(lines[min(at.Start.Line, len(lines)):min(at.End.Line+1, len(lines))], "")
	// A method with nothing to do is common, and so is an overload.
	return givesUp.MatchString(body) || d.Kind == facts.Function && len(graph.Declarations(decl.Symbol())) == 1 && emptyBody.MatchString(body)
}
