package contract_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/analysis"
)

// Each case is a contract, code, and what is wrong with the code, if anything.
var comparisons = map[string][][3]string{
	"go": {
		{"func F(a, b int) (n int, err error)", "func F(\n\tx int, // first\n\ty int,\n) (int, error) { return 0, nil }", ""},
		{"func F(a int) { ... }", "func F(a int) {}", ""},
		{"func F(a any, b []byte)", "func F(a interface{}, b []uint8) {}", ""},
		{"func F(a money.Amount)", "import m \"x/money\"\nfunc F(a m.Amount) {}", ""},
		{"func F(a money.Amount)", "func F(a weight.Amount) {}", "F: gives parameter a another type"},
		{"func F(a int)", "func F(a, b int) {}", "F: takes 2 parameters, not 1"},
		{"func F(a *T)", "func F(a T) {}", "F: gives parameter a another type"},
		{"func F(a ...int)", "func F(a int) {}", "F: takes parameter a by position"},
		{"func F()", "func F() error { return nil }", "F: returns 1 value, not 0"},
		{"func F() int", "func F() string { return x }", "F: returns another type"},
		{"func F[T any](T)", "func F[T comparable](T) {}", "F: gives it other type parameters"},
		{"func F()", "func G() {}", "F: lacking"},
		{"func F()", "const F = 1", "F: declares it as a variable"},
		{"func (T) M()", "type T int\nfunc (t *T) M() {}", "T.M: gives it a pointer receiver"},
		{"func (T) M()", "type T int\ntype U int\nfunc (U) M() {}", "T.M: lacking"},
		{"func (T) M(int)", "type T struct{ U }\ntype U int\nfunc (U) M(int) {}", ""},
		{"type T struct {\n\tA int\n\t...\n}", "type T struct{ B, A int }", ""},
		{"type T struct{ A int }", "type T struct{ A string }", "T.A: gives it another type"},
		{"type T struct{ A int }", "type T struct{ B int }", "T.A: lacking"},
		{"type T struct{ A int }", "type U struct{ A int }", "T: lacking"},
		{"type T struct{}", "type T interface{}", "T: declares it as an interface"},
		{"type T struct{}", "type T int", "T: declares it as a defined type"},
		{"type T int", "type T string", "T: defines it as another type"},
		{"type T", "type T[X any] []X", ""},
		{"type T func(a int)", "type T func(b int)", ""},
		{"type T interface{ R; M() }", "type T interface{ M() }", "T: does not derive it from R"},
		{"const Max\nvar Err\nconst Low Level // least", "const Max, Low = 1, 2\nvar Err error", ""},
		{"var V int", "var V string", "V: gives it another type"},
	},
	"rust": {
		{"pub fn f(a: u8) -> u8  // why\npub fn g(\n    a: u8,\n)", "pub fn f(mut b: u8) -> u8 { b }\npub const fn g(a: u8) {}", ""},
		{"pub fn f(a: u8) { ... }", "pub fn f(a: u8, b: u8) {}", "f: takes 2 parameters, not 1"},
		{"fn f(a: &T)", "fn f(a: T) {}", "f: gives parameter a another type"},
		{"fn f()", "fn f() -> u8 { 0 }", "f: returns another type"},
		{"pub fn f()", "fn f() {}", "f: does not export it"},
		{"impl T {\n    fn m(&self)\n}", "struct T;\nimpl T { fn m(&mut self) {} }", "T.m: gives it another receiver, qualifier or bound"},
		{"impl T {\n    fn m(self)\n}", "struct T;\nimpl T { fn m() {} }", "T.m: does not take self"},
		{"impl T {\n    fn m(self)\n}", "struct T;\nstruct U;\nimpl U { fn m(self) {} }", "T.m: lacking"},
		{"struct T {\n    a: u8,\n    ...\n}", "struct T { b: u8, a: u16 }", "T.a: gives it another type"},
		{"enum E { A(u8) }", "enum E { B, A(u8, u8) }", "E.A: takes 2 parameters, not 1"},
		{"trait T: Base {}", "trait T {}", "T: does not derive it from Base"},
		{"type A = u8\ntype B\nconst MAX: u8", "pub type A = u8;\ntype B = u8;\nconst MAX: u8 = 1;", ""},
	},
	"java": {
		{"class C {\n  C(int a);\n  int f(String s) { ... }\n  ...\n}", "public class C { C(int b) {} public int f(final String t) { return 1; } }", ""},
		{"class C { C(); }", "class C {}", ""},
		{"class C { int f(int a); int f(String a); }", "class C { int f(int a) { return a; } }", "C.f: gives parameter a another type"},
		{"class C { int size; }", "class C { int size() { return 0; } }", "C.size: lacking"},
		{"class C { static void f(); }", "class C { void f() {} }", "C.f: makes it an instance method"},
		{"class C { void f(); }", "class C { void f() throws E {} }", "C.f: gives it other type parameters or exceptions, or another visibility"},
		{"class C { void f(); }", "class B { void f() {} }\nclass C extends B {}", ""},
		{"class C implements I {}", "class C {}", "C: does not derive it from I"},
		{"class C { C(int n); int getN(); }", "import lombok.*;\n@Value class C { int n; }", ""},
		{"record P(int x) {}", "record P(long x) {}", "P.x: gives it another type"},
		{"enum E { A, B }", "enum E { A(1); E(int n) {} }", "E.B: lacking"},
	},
	"python": {
		{"def f(a: int,\n      b=1) -> str  # why", "def f(a: int, b=2) -> str:\n    return ''", ""},
		{"def f(a, b):", "def f(a: int, b: str) -> str: pass", ""},
		{"def f(a)", "def f(b): pass", "f: calls parameter a b"},
		{"def f(a=1)", "def f(a): pass", "f: requires parameter a"},
		{"def f(a)", "def f(*, a): pass", "f: takes parameter a by keyword only"},
		{"def f(a: int)", "def f(a: str): pass", "f: gives parameter a another type"},
		{"async def f()", "def f(): pass", "f: does not make it async"},
		{"class C\n    x: int\n    def m(self)", "class C:\n    def __init__(self): self.x = 1\n    def m(this): pass", ""},
		{"class C:\n    x: int", "class C:\n    @property\n    def x(self) -> int: pass", ""},
		{"class C:\n    def x(self)", "class C:\n    @property\n    def x(self): pass", "C.x: declares it as a property"},
		{"class C:\n    def m(self, a)", "class B:\n    def m(self): pass\nclass C(B): pass", "C.m: takes 0 parameters, not 1"},
		{"class C:\n    def m(self)", "class C:\n    @staticmethod\n    def m(): pass", "C.m: does not make it an instance method"},
		{"class C(B)", "class C: pass", "C: does not derive it from B"},
		{"class C", "def C(): pass", "C: declares it as a function"},
		{"import os\nfrom x import y\nLIMIT: int", "LIMIT: str = ''", "LIMIT: gives it another type"},
	},
	"ts": {
		{"function f(a: string): void", "export const f = (b: string): void => {}", ""},
		{"export function f(): Promise<void> { ... }", "export async function f() {}", ""},
		{"export function f(): void", "function f(): void {}", "f: does not export it"},
		{"export function f(): void", "function f(): void {}\nexport { f }", ""},
		{"function f(a?: string)", "export function f(a: string) {}", "f: requires parameter a"},
		{"function f(a: 'x' | 'y')", "export function f(a:\n  | \"x\"\n  | \"y\") {}", ""},
		{"function f(a: string)\nfunction f(a: number)", "export function f(a: string)\nexport function f(a: any) {}", "f: gives parameter a another type"},
		{"type A = string | number", "export type A = string | number;", ""},
		{"export type A = string", "export type A = number", "A: defines it as another type"},
		{"type A = { x: string } | null", "export type A = { x: number } | null", "A.x: gives it another type"},
		{"interface I { x: string }", "export type I = { x: string, y: number }", ""},
		{"interface I { x?: string }", "export interface I { x: string }", "I.x: makes it required"},
		{"class C { static m(): void }", "export class C { m() {} }", "C.m: does not make it static"},
		{"class C { constructor(a: string) }", "export class C { constructor() {} }", "C.constructor: takes 0 parameters, not 1"},
		{"enum E { A, B }", "export enum E { A }", "E.B: lacking"},
		{"export default function (a: string) {}", "export default (a: number) => {}", "default: gives parameter a another type"},
		{"export { a } from './b'", "export const c = 1", "a: lacking"},
	},
	"js": {
		{"export function f(a, b = 1)", "exports.f = function (a, b = 2) {}", ""},
		{"function f(a: string): number", "function f(a) {}\nmodule.exports = { f }", ""},
		{"class C { m(a) }", "export class C { m() {} }", "C.m: takes 0 parameters, not 1"},
	},
}

func faults(t *testing.T, markdown string, files project) string {
	c := parse(markdown)
	require.Empty(t, c.Problems, markdown)
	require.NotEmpty(t, c.Entries, markdown)
	graph := analysis.Empty().With(files)
	var all []string
	for _, m := range c.Check(graph, graph.Units()[:1]).Matches {
		if m.Decl.Unit == nil {
			m.Differs = "lacking"
		}
		if !m.Holds() {
			all = append(all, m.Entry.Name+": "+m.Differs)
		}
	}
	return strings.Join(all, "; ")
}

func TestComparing(t *testing.T) {
	for label, cases := range comparisons {
		file, opening := "m."+strings.NewReplacer("python", "py", "rust", "rs").Replace(label), map[string]string{"go": "package m\n"}[label]
		for _, c := range cases {
			assert.Equal(t, c[2], faults(t, "```"+label+"\n"+c[0]+"\n```", project{file: []byte(opening + c[1] + "\n")}), "%s\n%s", c[0], c[1])
		}
	}
}

func TestReExportsAreFollowed(t *testing.T) {
	for _, passOn := range []string{"export { f } from './z'", "export { g as f } from './z'", "export * from './z'", "import { f } from './z'\nexport { f }"} {
		files := project{"m.ts": []byte(passOn), "z.ts": []byte("export function f(a: string) {}\nexport function g(a: string) {}")}
		assert.Empty(t, faults(t, "```ts\nexport function f(a: string)\n```", files), passOn)
		assert.Equal(t, "f: takes 1 parameter, not 0", faults(t, "```ts\nexport function f()\n```", files), passOn)
	}
	files := project{"m.ts": []byte("import { f } from './z'"), "z.ts": []byte("export function f() {}")}
	assert.Equal(t, "f: lacking", faults(t, "```ts\nfunction f()\n```", files), "an import passes nothing on")
}

func TestAFenceNeedsNoLabel(t *testing.T) {
	assert.Equal(t, "f: takes 0 parameters, not 1", faults(t, "```\ndef f(a)\n```", project{"m.py": []byte("def f(): pass")}))
}

func TestProseOffersTheNamesThatItMentions(t *testing.T) {
	prose := parse("Call `Owed`.\n```\nGET /tax -> 200\n```\n```json\n{\n```")
	assert.Empty(t, prose.Problems)
	assert.True(t, prose.OffersName("Owed"))
	assert.False(t, prose.OffersName("Rate"))
	assert.False(t, parse("Not `Owed`.\n```go\nfunc Rate()\n```").OffersName("Owed"))
}

func FuzzParse(f *testing.F) {
	for label, cases := range comparisons {
		for _, c := range cases {
			f.Add(label, c[0])
		}
	}
	graph := analysis.Empty().With(project{"m.go": []byte("package m\nfunc F() {}"), "m.py": []byte("class C: pass"), "m.ts": []byte("export class C {}")})
	f.Fuzz(func(t *testing.T, label, code string) {
		markdown := "```" + label + "\n" + code + "\n```"
		c := parse(markdown)
		for _, m := range c.Check(graph, graph.Units()).Matches {
			assert.LessOrEqual(t, m.Entry.At.Start.Line, 5+strings.Count(markdown, "\n")+strings.Count(markdown, "\r"))
		}
	})
}
