package designdocs_test

import (
	"io/fs"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"lintel/designdocs"
	"lintel/internal/config"
)

func (f files) amend(t *testing.T, fix designdocs.Fix) string {
	write, err := f.load().Amend(fix, f.graph(), func(file string) ([]byte, error) { return fs.ReadFile(f.fs(), file) })
	require.NoError(t, err)
	return string(write.Text)
}

func asSaved(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") }

func TestAddingADependencyKeepsTheStyle(t *testing.T) {
	for before, after := range map[string]string{
		"":                                    "depends_on: [audit]\n",
		"depends_on: [] # none\n":             "depends_on: [audit] # none\n",
		"depends_on:\n":                       "depends_on: [audit]\n",
		"depends_on: ['money']  # é\n":        "depends_on: ['money', audit]  # é\n",
		"depends_on: [\n  money,\n]\n":        "depends_on: [\n  money, audit,\n]\n",
		"depends_on:\n    - money # for it\n": "depends_on:\n    - money # for it\n    - audit\n",
	} {
		design := func(list string) string {
			return asSaved("---\nmodule: tax\n" + list + "paths: [src/tax]\n---\n" + sections)
		}
		project := taxProject()
		project[taxFile] = design(before)
		assert.Equal(t, design(after), project.amend(t, designdocs.Fix{Module: "tax", Dependency: "audit"}))
	}
}

func TestAddingASymbolPutsItWhereItBelongs(t *testing.T) {
	code := files{
		"src/tax/a.go": "package tax\ntype R struct{ A, B int }\nfunc (r R) M() {}\nfunc F(n int) {}\n",
		"src/tax/a.py": "class P:\n    a = 1\n    @staticmethod\n    def m(n): pass\n",
		"src/tax/a.ts": "export class T { a = 1; m(n: number): void {} }\nexport enum E { A, B }\n",
	}
	for _, c := range [][3]string{
		{"F", "```go\ntype R struct{}\n```", "```go\ntype R struct{}\n\nfunc F(n int)\n```"},
		{"F", "Nothing yet.", "Nothing yet.\n\n```go\nfunc F(n int)\n```"},
		{"F", "Nothing.", "```go\nfunc F(n int)\n```"},
		{"G", "```go\nfunc G()\n```", "Nothing."},
		{"R.M", "```go\ntype R struct{}\n```", "```go\ntype R struct{}\n\nfunc (r R) M()\n```"},
		{"R.B", "```go\ntype R struct {}\n```", "```go\ntype R struct {\n\tB int\n}\n```"},
		{"R.B", "```go\ntype R struct {\n  A int // kept\n}\n```", "```go\ntype R struct {\n  A int // kept\n  B int\n}\n```"},
		{"R.B", "```go\nfunc F(n int)\n```", "```go\nfunc F(n int)\n\ntype R struct {\n\tB int\n}\n```"},
		{"R.B", "```go\ntype R\n```", "```go\ntype R\n\ntype R struct {\n\tB int\n}\n```"},
		{"P.m", "```py\nclass P: ...\n```", "```py\nclass P:\n    @staticmethod\n    def m(n): ...\n```"},
		{"P.m", "```py\nclass P\n  a: int\n\nx = 1\n```", "```py\nclass P\n  a: int\n  @staticmethod\n  def m(n): ...\n\nx = 1\n```"},
		{"T.m", "```ts\nclass T {\n  a\n}\n```", "```ts\nclass T {\n  a\n  m(n: number): void;\n}\n```"},
		{"E.B", "```ts\nenum E {\n  A,\n}\n```", "```ts\nenum E {\n  A,\n  B,\n}\n```"},
	} {
		design := func(contract string) string {
			return asSaved(strings.Replace(smallDesign("tax"), "One function.", contract, 1))
		}
		code[taxFile] = design(c[1])
		assert.Equal(t, design(c[2]), code.amend(t, designdocs.Fix{Module: "tax", Symbol: c[0]}))
	}
}

func TestAnUnmetEntryFollowsTheCodeInPlace(t *testing.T) {
	code := files{
		"src/tax/a.go": "package tax\ntype R struct{ A, B int }\nfunc (r R) M() {}\nfunc F(n int) {}\n",
		"src/tax/a.py": "class P(Base):\n    a = 1\n    @staticmethod\n    def m(n): pass\n",
		"src/tax/a.ts": "export class T { a = 1; m(n: number): void {} }\nexport enum E { A, B }\nexport type O = { x: number, z: string }\nexport const k = 1\nexport default function d(n: number): void {}\n",
	}
	for _, c := range [][4]string{
		{"F", "go", "// Kept.\nfunc F(\n\ta, b int,\n)\n\ntype R", "// Kept.\nfunc F(n int)\n\ntype R"},
		{"G", "go", "type R\n\n// G is gone.\nfunc G()", "type R"},
		{"G", "go", "func G()\n\ntype R", "type R"},
		{"R.M", "go", "func (r *R) M(n int)", "func (r R) M()"},
		{"R.C", "go", "type R struct {\n  A int // kept\n  C int\n}", "type R struct {\n  A int // kept\n}"},
		{"R.A", "go", "type R struct {\n  A string\n  B int\n}", "type R struct {\n  A int\n  B int\n}"},
		{"R.C", "go", "type R struct{ A, C int }", "type R struct {\n\tA int\n}"},
		{"P.m", "py", "class P:\n  @classmethod\n  def m(cls): ...\n  a = 1", "class P:\n  @staticmethod\n  def m(n): ...\n  a = 1"},
		{"P.gone", "py", "class P:\n    def gone(self): ...\n\nx = 1", "class P:\n\nx = 1"},
		{"T.m", "ts", "class T {\n  a\n  m(): void\n}", "class T {\n  a\n  m(n: number): void;\n}"},
		{"E.C", "ts", "enum E { A, C }", "export enum E {\n  A,\n}"},
		{"O.y", "ts", "export type O = { x: number, y: string }", "export interface O {\n  x: number;\n}"},
		{"d", "ts", "export default function d()", "export default function d(n: number): void;"},
		{"old", "ts", "export default function old()\nexport const k", "export const k"},
		{"j", "ts", "export const j\nexport const k", "export const k"},
	} {
		design := func(contract string) string {
			return asSaved(strings.Replace(smallDesign("tax"), "One function.", "```"+c[1]+"\n"+contract+"\n```", 1))
		}
		code[taxFile] = design(c[2])
		assert.Equal(t, design(c[3]), code.amend(t, designdocs.Fix{Module: "tax", Symbol: c[0]}))
	}
}

func contractDesign(module, dependency, contract string) string {
	return "---\nmodule: " + module + "\npaths: [" + module + "]\ndepends_on: [" + dependency + "]\n---\n" +
		strings.Replace(sections, "One function.", "```ts\n"+contract+"\n```", 1)
}

// Whatever is remembered between edits, the findings are those of a fresh start.
func TestEditsGiveTheFindingsOfAFreshStart(t *testing.T) {
	versions := map[string][]string{
		"docs/designs/a.md": {contractDesign("a", "", "function f(n)"), contractDesign("a", "", "function g()"), contractDesign("a", "b", "function g()"), contractDesign("a", "", "function ("), ""},
		"docs/designs/b.md": {contractDesign("b", "a", "function f(n)"), contractDesign("b", "", "class C { m() }"), contractDesign("c", "a", "const x"), ""},
		"a/a.ts":            {"export function f(n) {}", "export function f() {}\nexport function g() {}", "import { C } from '../b/b'\nexport class D { m() {} }", ""},
		"b/b.ts":            {"export { f } from '../a/a'", "import { g, D } from '../a/a'\nexport class C extends D {}", "export class C {}", ""},
	}
	names := []string{"a/a.ts", "b/b.ts", "docs/designs/a.md", "docs/designs/b.md"}
	settings := config.Config{}.Merged()
	seeded(t, 100, func(t *rapid.T) {
		project := files{}
		set, graph := project.load(), project.graph()
		for range 20 {
			name := rapid.SampledFrom(names).Draw(t, "file")
			var text []byte
			if project[name] = rapid.SampledFrom(versions[name]).Draw(t, "text"); project[name] == "" {
				delete(project, name)
			} else {
				text = []byte(project[name])
			}
			if graph = graph.With(map[string][]byte{name: text}); strings.HasSuffix(name, ".md") {
				set = set.Reload(project.fs(), settings, name)
			}
			require.Equal(t, check(project.load(), project.graph()), check(set, graph))
		}
	})
}

func TestAFileThatDidNotChangeIsJudgedAgainWhenItsSurroundingsDo(t *testing.T) {
	const offers, inherits = "class C { m() }\nclass Own {}", "import { Base } from '../a/a'\nexport class C extends Base {}"
	project := files{
		"docs/designs/a.md": contractDesign("a", "", "class Base {}"),
		"docs/designs/b.md": contractDesign("b", "a", offers),
		"a/a.ts":            "export class Base { m() {} }",
		"b/b.ts":            inherits,
		"b/own.ts":          "export class Own { m() {} }",
		"user.ts":           "import { Own } from './b/own'\nnew Own().m()",
	}
	set, graph := project.load(), project.graph()
	for _, edit := range [][2]string{
		{"docs/designs/b.md", contractDesign("b", "", offers)},
		{"docs/designs/b.md", contractDesign("b", "a", offers)},
		{"b/b.ts", "import { Own } from './own'\nexport class C extends Own {}"},
		{"docs/designs/b.md", contractDesign("b", "a", "class C { m() }")},
		{"docs/designs/b.md", contractDesign("b", "a", offers)},
		{"b/b.ts", inherits},
	} {
		before, name := check(set, graph), edit[0]
		project[name] = edit[1]
		set, graph = set.Reload(project.fs(), config.Config{}.Merged(), name), graph.With(map[string][]byte{name: []byte(edit[1])})
		require.Equal(t, check(project.load(), project.graph()), check(set, graph))
		require.NotEqual(t, before, check(set, graph))
	}
}

type countingFS struct {
	files  fs.FS
	opened map[string]bool
}

func (c countingFS) Open(name string) (fs.File, error) {
	c.opened[name] = true
	return c.files.Open(name)
}

func TestTypingInADesignReadsNoOtherFile(t *testing.T) {
	project := approvedTax(t)
	project["docs/project-graph.yaml"] = "structure: {}\n"
	set := project.load()
	project.edit(t, taxFile, "is an error", "owes nothing")
	counted := countingFS{project.fs(), map[string]bool{}}
	assert.Equal(t, designdocs.Edited, set.Reload(counted, config.Config{}.Merged(), taxFile).Design("tax").State)
	assert.Equal(t, map[string]bool{taxFile: true}, counted.opened)
}
