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
	"API(char *)\nf(int a);":                                        "char * f(int a);",
	"lib_api size_t f(int a) lib_pure lib_size(1);":                 "size_t f(int a) ;",
	"size_t lib_call f(void);":                                      "size_t f(void);",
	"int f(a) size_t a; {}":                                         "int f(a) size_t a; {}",
	"int size __aligned(8);":                                        "int size __aligned(8);",
	"void f(IN int a, T *RESTRICT b, T c UNUSED);":                  "void f( int a, T * b, T c );",
	"void FN(a)(FN(b) *c);":                                         "void _____(_____ *c);",
	"const T FN(a) = 1; T b ALIGNED(N) = 1;":                        "const T _____ = 1; T b = 1;",
	"typedef struct FN(a) {} FN(a);":                                "typedef struct _____ {} _____;",
	"typedef struct {} POINT;":                                      "typedef struct {} POINT;",
	"template <class T, ENABLE_IF(a)> T f();":                       "template <class T > T f();",
	"code(a, 1) code(b, 2)\nint c;":                                 "int c;",
	"void f() { LOOP { CASE(A): g(); } }":                           "void f() { { g(); } }",
	"void f() { case 1: SETUP\n{} BREAK\ncase 2:; }":                "void f() { case 1: {} case 2:; }",
	"void f() { if likely(a or not b) g(or); }":                     "void f() { if (a || ! b) g(or); }",
	"auto s = R\"x(\n#if 0\n)x\";":                                  "auto s = R\"x( #if 0 )x\";",
}

func TestPreprocessLeavesPlainDeclarations(t *testing.T) {
	for written, want := range rewritings {
		text := []byte(written)
		preprocess(text, false)
		assert.Equal(t, want, strings.Join(strings.Fields(string(text)), " "), written)
	}
}

func FuzzPreprocess(f *testing.F) {
	for written := range rewritings {
		f.Add([]byte(written))
	}
	f.Fuzz(func(t *testing.T, written []byte) {
		text := bytes.Clone(written)
		preprocess(text, false)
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
