package resolve

import (
	"slices"

	"lintel/analysis/facts"
)

// number is the value of a preprocessor's expression in the usual build.
type number struct {
	value  int64
	unsure bool
}

func truth(holds, unsure bool) number {
	if holds {
		return number{1, unsure}
	}
	return number{0, unsure}
}

func (n number) chance() chance {
	switch {
	case n.unsure && n.value != 0:
		return likely
	case n.unsure:
		return unlikely
	case n.value != 0:
		return always
	}
	return never
}

// maxExpansion bounds the macros that stand for one another, and so those that name each other.
const maxExpansion = 4

// evaluate returns the value of a directive's test, or of the macro that it defines.
func (c *configuration) evaluate(u *Unit, d *facts.Directive, depth int) number {
	stack := make([]number, 0, 8)
	for _, o := range u.Operations[d.First:d.Last] {
		switch top := len(stack) - 1; o.Operator {
		case facts.Number, facts.Guess:
			stack = append(stack, number{int64(o.Operand), o.Operator == facts.Guess})
		case facts.ValueOf, facts.IsDefined:
			stack = append(stack, c.macro(o, depth))
		case facts.Not:
			stack[top] = truth(stack[top].value == 0, stack[top].unsure)
		case facts.Choose:
			taken := stack[top-int(truth(stack[top-2].value != 0, false).value)]
			stack = append(stack[:top-2], number{taken.value, taken.unsure || stack[top-2].unsure})
		default:
			stack = append(stack[:top-1], combine(o.Operator, stack[top-1], stack[top]))
		}
	}
	if len(stack) == 0 {
		return number{unsure: true}
	}
	return stack[0]
}

// macro says whether a macro is defined by now, or what its value is.
func (c *configuration) macro(o facts.Operation, depth int) (n number) {
	var s setting
	if at := c.latest[o.Operand]; at > 0 {
		s = c.history[at-1]
	}
	switch given, known := c.Macros[o.Operand]; {
	case s.by != nil && (s.by.Kind == facts.Undefine || o.Operator == facts.IsDefined):
		n = truth(s.by.Kind == facts.Define, false)
	case s.by != nil && depth < maxExpansion:
		n = c.evaluate(s.unit, s.by, depth+1)
	case s.by != nil:
		n.unsure = true
	case !known && o.Origin == facts.ByIncluder && c.ofHeader && c.depth == 1:
		n = number{value: 1}
	case !known && slices.Contains(c.demanded, o.Operand):
		n = number{1, true}
	case !known:
		n.unsure = c.unsettled || o.Origin == facts.BySystem || o.Origin == facts.ByProbe && !c.Stated
	case o.Operator == facts.IsDefined || !given.Defined:
		n = truth(given.Defined, given.Unsure)
	default:
		n = number{given.Value, given.Unsure || given.UnsureValue}
	}
	return number{n.value, n.unsure || s.unsure}
}

func combine(operator facts.Operator, a, b number) number {
	x, y, unsure := a.value, b.value, a.unsure || b.unsure
	switch operator {
	case facts.Or:
		return truth(x != 0 || y != 0, unsure && a.chance() != always && b.chance() != always)
	case facts.And:
		return truth(x != 0 && y != 0, unsure && a.chance() != never && b.chance() != never)
	case facts.Equal, facts.Unequal:
		return truth(x == y == (operator == facts.Equal), unsure)
	case facts.Less, facts.AtLeast:
		return truth(x < y == (operator == facts.Less), unsure)
	case facts.Greater, facts.AtMost:
		return truth(x > y == (operator == facts.Greater), unsure)
	case facts.BitOr:
		return number{x | y, unsure}
	case facts.BitXor:
		return number{x ^ y, unsure}
	case facts.BitAnd:
		return number{x & y, unsure}
	case facts.ShiftLeft:
		return number{x << uint64(y), unsure}
	case facts.ShiftRight:
		return number{x >> uint64(y), unsure}
	case facts.Add:
		return number{x + y, unsure}
	case facts.Subtract:
		return number{x - y, unsure}
	case facts.Multiply:
		return number{x * y, unsure}
	}
	switch {
	case y == 0:
		return number{unsure: true}
	case operator == facts.Divide:
		return number{x / y, unsure}
	}
	return number{x % y, unsure}
}
