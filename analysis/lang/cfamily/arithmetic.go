package cfamily

import (
	"regexp"
	"strconv"
	"strings"

	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

type infix struct {
	operator facts.Operator
	binding  int
}

var infixes = map[string]infix{
	"||": {facts.Or, 1}, "&&": {facts.And, 2}, "|": {facts.BitOr, 3}, "^": {facts.BitXor, 4}, "&": {facts.BitAnd, 5},
	"==": {facts.Equal, 6}, "!=": {facts.Unequal, 6},
	"<": {facts.Less, 7}, ">": {facts.Greater, 7}, "<=": {facts.AtMost, 7}, ">=": {facts.AtLeast, 7},
	"<<": {facts.ShiftLeft, 8}, ">>": {facts.ShiftRight, 8}, "+": {facts.Add, 9}, "-": {facts.Subtract, 9},
	"*": {facts.Multiply, 10}, "/": {facts.Divide, 10}, "%": {facts.Remainder, 10},
}

// Bounds on what is read as arithmetic, in tokens.
const (
	longestTest  = 500
	longestValue = 40
)

// arithmetic reads the constant expression of an #if, or of a macro that one may use.
type arithmetic struct {
	rest []token
	out  []facts.Operation
}

// appendArithmetic appends an expression in postfix order, or reports that words are none.
func appendArithmetic(out []facts.Operation, words []token) (_ []facts.Operation, ok bool) {
	a := arithmetic{words, out}
	if len(words) > longestTest || !a.choice() || len(a.rest) > 0 {
		return out, false
	}
	return a.out, true
}

func (a *arithmetic) take(mark string) bool {
	found := len(a.rest) > 0 && a.rest[0].text == mark
	a.rest = a.rest[count(found):]
	return found
}

func (a *arithmetic) emit(operator facts.Operator, operand uint64) bool {
	a.out = append(a.out, facts.Operation{Operator: operator, Operand: operand})
	return true
}

func (a *arithmetic) choice() bool {
	return a.binary(1) && (!a.take("?") || a.choice() && a.take(":") && a.choice() && a.emit(facts.Choose, 0))
}

func (a *arithmetic) binary(weakest int) bool {
	ok := a.unary()
	for ok && len(a.rest) > 0 {
		next, size := infixes[a.rest[0].text], 1
		if len(a.rest) > 1 && a.rest[1].start == a.rest[0].end() {
			if joined, found := infixes[a.rest[0].text+a.rest[1].text]; found {
				next, size = joined, 2
			}
		}
		if next.binding < weakest {
			break
		}
		a.rest = a.rest[size:]
		ok = a.binary(next.binding+1) && a.emit(next.operator, 0)
	}
	return ok
}

func (a *arithmetic) unary() bool {
	switch {
	case len(a.rest) == 0:
		return false
	case a.take("("):
		return a.choice() && a.take(")")
	case a.take("!"):
		return a.unary() && a.emit(facts.Not, 0)
	case a.take("+"):
		return a.unary()
	case a.take("-"):
		return a.emit(facts.Number, 0) && a.unary() && a.emit(facts.Subtract, 0)
	case a.take("~"):
		return a.emit(facts.Number, ^uint64(0)) && a.unary() && a.emit(facts.BitXor, 0)
	case a.take("true"):
		return a.emit(facts.Number, 1)
	case a.take("false"):
		return a.emit(facts.Number, 0)
	case a.take("defined"):
		bracketed := a.take("(")
		return a.macro(facts.IsDefined) && (!bracketed || a.take(")"))
	case len(a.rest) > 1 && a.rest[0].isWord && a.rest[1].text == "(":
		return a.call()
	case a.rest[0].isWord:
		return a.macro(facts.ValueOf)
	}
	value, isNumber := parseInteger(a.rest[0].text)
	a.rest = a.rest[1:]
	return isNumber && a.emit(facts.Number, uint64(value))
}

func parseInteger(text string) (value int64, ok bool) {
	if len(text) == len("'a'") && text[0] == '\'' {
		return int64(text[1]), true
	}
	if text == "" || !isDigit(text[0]) {
		return 0, false
	}
	value, err := strconv.ParseInt(strings.ReplaceAll(strings.TrimRight(text, "uUlL"), "'", ""), 0, 64)
	return value, err == nil
}

// call passes over a macro with arguments. Most ask for a feature or version, which a recent compiler has.
func (a *arithmetic) call() bool {
	for end, depth := 1, 0; end < len(a.rest); end++ {
		if depth += nesting(a.rest[end].text); depth == 0 {
			a.rest = a.rest[end+1:]
			return a.emit(facts.Guess, 1)
		}
	}
	return false
}

func (a *arithmetic) macro(operator facts.Operator) bool {
	if len(a.rest) == 0 || !a.rest[0].isWord {
		return false
	}
	name := a.rest[0].text
	a.rest, a.out = a.rest[1:], append(a.out, facts.Operation{Operator: operator, Operand: syntax.HashText(name), Origin: originOf(name)})
	return true
}

// systemMacro matches the names that ISO C and POSIX give or reserve to their headers, and those of Windows.
var systemMacro = regexp.MustCompile(`^(?:E[A-Z0-9]{2,}|SIG[A-Z0-9_]+|(?:O|S|F|FD|SO|SOL|SOCK|AF|PF|AI|NI|EAI|IP|IPV6|TCP|MSG|MAP|MADV|SEEK|CLOCK|FLT|DBL|M|RTLD|RLIMIT)_\w+|` +
	`(?:PRI|SCN)[a-zX]\w+|[A-Z0-9]+_(?:MAX|MIN|BIT)|U?INT\d+_C|(?:BYTE_ORDER|BIG_ENDIAN|LITTLE_ENDIAN|NULL|NAN|INFINITY|TRUE|FALSE|MIN|MAX|WIN32|WIN64)|` +
	`(?:offsetof|va_copy|alloca|alignof|alignas|bool|isnan|isinf|isfinite|min|max|linux|unix|[hbl][a-z]*to[hbl]e?\d\d))$`)

func originOf(name string) facts.Origin {
	switch {
	case name[0] == '_':
		return facts.BySystem
	case strings.HasSuffix(name, "_IMPLEMENTATION") || strings.HasSuffix(name, "_IMPL"):
		return facts.ByIncluder
	case strings.Contains(name, "HAVE_") || strings.HasPrefix(name, "HAS_") || strings.HasPrefix(name, "SIZEOF_"):
		return facts.ByProbe
	case len(name) < 20 && systemMacro.MatchString(name):
		return facts.BySystem
	}
	return facts.ByChoice
}
