package project

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"lintel/analysis"
	"lintel/internal/git"
	"lintel/ripple"
)

func TestTestCommands(t *testing.T) {
	view := &View{Graph: analysis.Empty(), Repo: &git.Repo{Root: t.TempDir()}, files: overlay{texts: map[string][]byte{
		"core/Cargo.toml":         {},
		"mvn/pom.xml":             {},
		"mvn/mvnw":                {},
		"mvn/core/pom.xml":        {},
		"gr/settings.gradle.kts":  {},
		"gr/app/build.gradle.kts": {},
		"api/pyproject.toml":      {},
		"web/package.json":        []byte("\uFEFF" + `{"devDependencies": {"jest": "1", "vitest": "1"}, "scripts": {"test": "jest --ci"}}`),
		"web/ui/package.json":     []byte(`{"devDependencies": {"vitest": "1"}}`),
		"web/plain/package.json":  []byte(`{}`),
		"broken/package.json":     []byte(`{`),
		"standalone/package.json": []byte(`{"scripts": {"test": "node --test"}}`),
	}}}
	for test, want := range map[ripple.Test]string{
		{File: "a/a_test.go", Name: "TestA"}:                                    "a: go test -run ^TestA$ .",
		{File: "a_test.go", Name: "BenchmarkA"}:                                 ".: go test -run ^$ -bench ^BenchmarkA$ .",
		{File: "a/a_test.go", Name: "Suite.TestA"}:                              "a: go test .",
		{File: "api/tests/test_a.py", Name: "TestA.test_b"}:                     "api: python3 -m pytest ./tests/test_a.py::TestA::test_b",
		{File: "-x/test_a.py"}:                                                  ".: python3 -m pytest ./-x/test_a.py",
		{File: "web/ui/a.test.ts", Name: "cart > adds (1+1)"}:                   `web/ui: npx --no -- vitest run --testNamePattern=adds \(1\+1\) ./a.test.ts`,
		{File: "web/plain/a.test.ts", Name: "adds %d"}:                          "web: npx --no -- jest --runTestsByPath ./plain/a.test.ts",
		{File: "standalone/a.test.js", Name: "adds"}:                            "standalone: node --test --test-name-pattern=adds ./a.test.js",
		{File: "core/src/lib.rs", Name: "tests.adds"}:                           "core: cargo test -- tests::adds",
		{File: "broken/a.test.js"}:                                              "",
		{File: "mvn/core/src/test/java/a/BTest.java", Name: "BTest.Inner.adds"}: "mvn: " + filepath.Join(view.Repo.Root, "mvn/mvnw") + " test -Dtest=BTest$Inner#adds -pl ./core -am -Dsurefire.failIfNoSpecifiedTests=false",
		{File: "gr/app/src/test/java/BTest.java", Name: "BTest.adds"}:           "gr/app: gradle test --tests=BTest.adds",
		{File: "loose/BTest.java"}:                                              "",
	} {
		got := ""
		if command := view.TestCommands([]ripple.Test{test})[0]; command != nil {
			got = command.Dir + ": " + strings.Join(command.Argv, " ")
		}
		assert.Equal(t, want, got, test)
	}
}
