package cfamily

import (
	"bytes"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/analysis/facts"
)

var rewritings = map[string]string{
	"API int f(void);":                                              "int f(void);",
	"BOOL\nf(void);":                                                "BOOL f(void);",
	"static DWORD size;":                                            "static DWORD size;",
	"int WINAPI f(void) NOTHROW;":                                   "int f(void) ;",
	"API Number (f)(int);":                                          "Number f (int);",
	"void f(struct s *p) { CHECK(p); }":                             "void f(struct s *p) { CHECK(p); }",
	"class API Cart : Base {};":                                     "class Cart : Base {};",
	"class API ALIGNED(8) Cart {};":                                 "class Cart {};",
	"DEFINE_bool(quiet, false); int a;":                             "int a;",
	"// pixels\n0x00, 0xff,\n{1, 2},":                               "// pixels",
	"struct TIME now;":                                              "struct TIME now;",
	"class URL { URL(int); NO_COPY(URL); };":                        "class URL { URL(int); };",
	"struct s { FIELDS\n int *const n GUARDED_BY(mu); };":           "struct s { int *const n ; };",
	"TEST_CASE(\"adds\", \"[cart]\") {}":                            "TEST_CASE(_ ) {}",
	"void f() { each(x) { if (x) G(x); } }":                         "void f() { each(x);{ if (x) G(x); } }",
	"#if 0\nit's off\n#else\nint a;\n#endif":                        "int a;",
	"#if A\nint f(a) {\n#else\nint f() {\n#endif\n}":                "int f(a) { }",
	"{\n#if A\nf();\n#else\nif (x) {\n#endif\n#if !A\n}\n#endif\n}": "{ f(); }",
	"#ifndef A\nif (x) {\n#endif\n#ifdef A\nf();\n#else\n}\n#endif": "if (x) { }",
	"#if A\nif (x) {\n#endif\n#if !A\nif (y) {\n#endif\n}":          "if (x) { }",
	"#define A \\\r\n  1 /* \n */ + 2\nint a;":                      "int a;",
	"auto s = R\"x(\n#if 0\n)x\";":                                  "auto s = R\"x( #if 0 )x\";",
}

func TestPreprocessLeavesPlainDeclarations(t *testing.T) {
	for written, want := range rewritings {
		text := []byte(written)
		preprocess(text)
		assert.Equal(t, want, strings.Join(strings.Fields(string(text)), " "), written)
	}
}

func FuzzPreprocess(f *testing.F) {
	for written := range rewritings {
		f.Add([]byte(written))
	}
	f.Fuzz(func(t *testing.T, written []byte) {
		text := bytes.Clone(written)
		preprocess(text)
		for i, b := range written {
			require.Equal(t, b == '\n', text[i] == '\n', "a line end moved")
		}
	})
}

func FuzzArithmetic(f *testing.F) {
	for _, test := range []string{"defined(A) && !defined B", "A ? -1 : (B << 2) >= 0x10UL", "HAS(x) || 'a' == ~1", "1 +", "(("} {
		f.Add([]byte(test))
	}
	f.Fuzz(func(t *testing.T, written []byte) {
		operations, ok := appendArithmetic(nil, tokenize(written))
		height := 0
		for _, o := range operations {
			switch {
			case o.Operator < facts.Not:
				height++
			case o.Operator == facts.Choose:
				height -= 2
			case o.Operator != facts.Not:
				height--
			}
			require.Positive(t, height, "an operator lacks an operand")
		}
		require.Equal(t, count(ok), height)
	})
}

func TestTestFilesAreKnownByTheirNames(t *testing.T) {
	for file, want := range map[string]bool{
		"tests/a.c": true, "src/test-fs.c": true, "db/db_test.cc": true, "CartTest.cpp": true, "a_unittest.cc": true,
		"src/latest.c": false, "contest/a.c": false, "test_data/a.c": false,
	} {
		assert.Equal(t, want, Language.IsTest(file), file)
	}
}
