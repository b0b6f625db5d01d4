package cfamily

import (
	"maps"
	"math"
	"runtime"
	"strings"

	"lintel/analysis/lang"
	"lintel/analysis/syntax"
)

type macros = map[uint64]lang.Macro

// systems lists the macros by which code knows each system, and its usual compiler.
var systems = map[string]string{
	"linux":   "__linux__ __linux __unix__ __unix __GNUC__",
	"darwin":  "__APPLE__ __MACH__ __GNUC__",
	"freebsd": "__FreeBSD__ __unix__ __unix __GNUC__",
	"windows": "_WIN32 _WIN64 WIN32 _MSC_VER",
	"others":  "__CYGWIN__ __MINGW32__ __OpenBSD__ __NetBSD__ __DragonFly__ __sun _AIX __MVS__ __BORLANDC__ __WATCOMC__ __TURBOC__ _WIN32_WCE __EMSCRIPTEN__ __ANDROID__",
}

// processors lists the macros by which code knows each processor. They are only likely, since code is often built for another.
var processors = map[string]string{"amd64": "__x86_64__ __amd64__", "arm64": "__aarch64__"}

// likelyValues choose among one symbol's alternatives. Nothing certain rests on them, or on versions.
var likelyValues = map[string]int64{
	"__STDC_VERSION__": 201710, "_POSIX_VERSION": 200809, "CHAR_BIT": 8, "UCHAR_MAX": math.MaxUint8,
	"INT_MAX": math.MaxInt32, "UINT_MAX": math.MaxUint32, "LONG_MAX": math.MaxInt64, "LLONG_MAX": math.MaxInt64,
}

var versions = map[string]int64{"__GNUC__": 12, "_MSC_VER": 1930}

var cplusplus = syntax.HashText("__cplusplus")

// machineMacros returns what this machine's usual compiler defines, and what it surely does not.
func machineMacros() macros {
	all := macros{
		syntax.HashText("__STDC__"): {Defined: true, Value: 1},
	}
	for name, value := range likelyValues {
		all[syntax.HashText(name)] = lang.Macro{Defined: true, Value: value, Unsure: true}
	}
	for name := range strings.FieldsSeq(processors[runtime.GOARCH]) {
		all[syntax.HashText(name)] = lang.Macro{Defined: true, Value: 1, Unsure: true}
	}
	if systems[runtime.GOOS] == "" {
		return all
	}
	for _, names := range systems {
		for name := range strings.FieldsSeq(names) {
			all[syntax.HashText(name)] = lang.Macro{}
		}
	}
	for name := range strings.FieldsSeq(systems[runtime.GOOS]) {
		all[syntax.HashText(name)] = lang.Macro{Defined: true, Value: max(versions[name], 1), UnsureValue: versions[name] != 0}
	}
	return all
}

// macros returns what a command's -D and -U flags say.
func (c command) macros() macros {
	all := macros{}
	for flag, argument := range c.flags("-D", "/D", "-U", "/U") {
		name, text, hasValue := strings.Cut(argument, "=")
		name, _, _ = strings.Cut(name, "(")
		if strings.Contains(name, "/") { // a path such as /Users
			continue
		}
		macro := lang.Macro{}
		if value, isNumber := parseInteger(text); flag[1] == 'D' && hasValue {
			macro = lang.Macro{Defined: true, Value: value, UnsureValue: !isNumber}
		} else if flag[1] == 'D' {
			macro = lang.Macro{Defined: true, Value: 1}
		}
		all[syntax.HashText(name)] = macro
	}
	return all
}

// agreed returns what two commands both say, and doubts the rest. A nil one says nothing yet.
func agreed(a, b macros) macros {
	if a == nil {
		return b
	}
	both := maps.Clone(b)
	maps.Copy(both, a)
	for name, macro := range both {
		x, inA := a[name]
		y, inB := b[name]
		macro.Unsure = macro.Unsure || inA != inB || x.Defined != y.Defined
		macro.UnsureValue = macro.UnsureValue || macro.Unsure || y.UnsureValue || x.Value != y.Value
		both[name] = macro
	}
	return both
}

// Predefined goes by a file's own commands. A header has what all commands agree on.
func (l *locator) Predefined(file string) lang.Predefined {
	flags, listed := l.flagged[file]
	if !listed {
		flags = l.shared
	}
	all := maps.Clone(l.machine)
	if sourceFile.MatchString(file) {
		all[cplusplus] = lang.Macro{Defined: !isC(file), Value: 201703, UnsureValue: true}
	} else {
		all[cplusplus] = lang.Macro{Defined: l.cppSources > l.cSources, Value: 201703, Unsure: l.cppSources > 0 == (l.cSources > 0), UnsureValue: true}
	}
	maps.Copy(all, flags)
	return lang.Predefined{Macros: all, Stated: flags != nil}
}

func isC(file string) bool { return strings.HasSuffix(file, ".c") }
