// Package typescript teaches Lintel TypeScript and JavaScript, with JSX, as one
// language. It never runs Node or looks into node_modules.
package typescript

import (
	_ "embed"
	"path"
	"strings"
	"unsafe"

	javascript "github.com/tree-sitter/tree-sitter-javascript/bindings/go"
	typed "github.com/tree-sitter/tree-sitter-typescript/bindings/go"

	"lintel/analysis/facts"
	"lintel/analysis/lang"
	"lintel/analysis/syntax"
)

//go:embed stubs.txtar
var stubs string

// Members and exports that have no name in the language.
const (
	callMember     = "()"
	indexMember    = "[]"
	iteratedMember = "__iterated__"
	guardedMember  = "__guarded__"
	wholeExport    = "module.exports"
)

// Language is TypeScript and JavaScript.
var Language = &lang.Language{
	Name: "typescript",
	Dialects: []*lang.Dialect{
		dialect("ts", typed.LanguageTypescript(), ".ts", ".mts", ".cts"),
		dialect("tsx", typed.LanguageTSX(), ".tsx"),
		dialect("js", javascript.Language(), ".js", ".jsx", ".mjs", ".cjs"),
		componentDialect(),
	},
	Stubs:         stubs,
	Predeclared:   globals,
	IsManifest:    isManifest,
	CheckManifest: checkManifest,
	IsTest:        isTest,
	Scope:         func(file string, _ *facts.Facts) string { return file },
	NewLocator:    newLocator,
	Rules: lang.Rules{
		Constructor: "constructor", CallMember: callMember, IndexMember: indexMember, AwaitMember: "__awaited__",
		Sequence: "Array", WholeExport: wholeExport,
		ExportsOnly: true, StarsAreExported: true, StaticsApart: true, AnyIndexIsMember: true, Ambient: true,
	},
}

var layout = syntax.Layout{
	Ignored: []string{"comment", "html_comment", "hash_bang_line", "empty_statement", ",", ";", "(", ")", "'", `"`, "|"},
	Wrappers: []string{
		"parenthesized_expression", "parenthesized_type", "formal_parameters", "required_parameter", "union_type",
	},
	Prose:   []string{"jsx_text"},
	Respell: respell,
}

func dialect(name string, grammar unsafe.Pointer, extensions ...string) *lang.Dialect {
	return &lang.Dialect{
		Name: name, Extensions: extensions,
		Grammar: syntax.NewGrammar(grammar, layout),
		Extract: func(b *facts.Builder, root syntax.Node) { extract(b, root, name == "js") },
	}
}

// isManifest takes in the files that a tsconfig is likely to extend.
func isManifest(file string) bool {
	name := path.Base(file)
	return name == "package.json" || name == "pnpm-workspace.yaml" ||
		path.Ext(name) == ".json" && (name == "base.json" || strings.Contains(file, "sconfig") || strings.Contains(file, "typescript-config"))
}

func isTest(file string) bool {
	for _, mark := range []string{".test.", ".spec.", ".test-d.", "_test.", "/__tests__/", "/__mocks__/", "/test/", "/tests/"} {
		if strings.Contains("/"+file, mark) {
			return true
		}
	}
	return false
}

// globals are those that a project might also declare, and then remove without breaking anything.
var globals = lang.Set(strings.Fields(`AbortController AbortSignal ArrayBuffer BigInt Blob Boolean Buffer Cache Comment Console
	Crypto CryptoKey DOMException DataView Date Document Element Error Event EventListener EventSource EventTarget File FormData
	Function Headers History Image ImportMeta Intl JSON JSX Location Math MessageEvent Navigator Node Notification Number Option Position Proxy Range
	ReadableStream Reflect RegExp Request RequestInit Response ResponseInit Selection Storage String Symbol Text TextDecoder
	TextEncoder URL URLSearchParams Uint8Array WebSocket Window Worker WritableStream __dirname __filename afterAll afterEach alert
	atob beforeAll beforeEach btoa clearInterval clearTimeout close confirm console crypto decodeURIComponent describe document
	encodeURIComponent escape event expect exports fetch focus global globalThis history isFinite isNaN it length location module
	name navigator open origin parent parseFloat parseInt performance print process prompt queueMicrotask require screen scroll self
	setImmediate setInterval setTimeout status stop test top unescape window
	AggregateError Array ArrayBufferLike ArrayBufferView ArrayLike AsyncDisposable AsyncDisposableStack AsyncGenerator AsyncIterable
	AsyncIterableIterator AsyncIterator Awaited Capitalize ConstructorParameters Disposable DisposableStack ErrorOptions Exclude Extract
	FinalizationRegistry Generator InstanceType Iterable IterableIterator Iterator IteratorResult Lowercase Map NoInfer NonNullable
	Object Omit OmitThisParameter Parameters Partial Pick Promise PromiseFulfilledResult PromiseLike PromiseRejectedResult
	PromiseSettledResult PromiseWithResolvers PropertyKey Readonly ReadonlyArray ReadonlyMap ReadonlySet Record Required ReturnType Set
	SuppressedError ThisParameterType ThisType Uncapitalize Uppercase WeakKey WeakMap WeakRef WeakSet structuredClone`))
