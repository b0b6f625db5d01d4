package ripple

import (
	"fmt"
	"slices"
	"strings"

	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

// family is a set of Go types. No value, not even a constant or nil, can be assigned to types of two families.
type family uint8

const (
	anyFamily family = iota
	texts
	truths
	numbers
	nilables
)

var basicFamilies = func() map[uint64]family {
	families := map[uint64]family{syntax.HashText("string"): texts, syntax.HashText("bool"): truths}
	for name := range strings.FieldsSeq("byte rune int int8 int16 int32 int64 uint uint8 uint16 uint32 uint64 uintptr float32 float64") {
		families[syntax.HashText(name)] = numbers
	}
	return families
}()

func (f callable) familyOf(p facts.Param) family {
	switch t := f.Unit.Exprs[p.Type]; {
	case t.Op == facts.OpFunc, t.Op == facts.OpInstance && f.Unit.Exprs[t.A].Op == facts.OpBuiltin:
		return nilables
	default:
		return basicFamilies[p.TypeCode]
	}
}

// displacement returns why an unedited Go call, whose count of arguments a variadic
// parameter absorbs, cannot be right: a new parameter takes an argument that was
// written for a later one, of another family of types.
func displacement(before, after []callable, c call) *misfit {
	if len(before) != 1 || len(after) != 1 || !after[0].Unit.Lang.Structural {
		return nil
	}
	old, now := before[0], after[0]
	if len(now.params) <= len(old.params) || old.reject(c) != nil {
		return nil
	}
	for i := range min(now.passed(c), len(now.params)-1) {
		meant, takes := old.positionalAt(i), now.params[i]
		movedOn := slices.ContainsFunc(now.params[i+1:], func(p facts.Param) bool {
			return p.TypeCode == meant.TypeCode && now.Unit.Text(p.Name) == old.Unit.Text(meant.Name)
		})
		if was, is := old.familyOf(meant), now.familyOf(takes); movedOn && was != is && was != anyFamily && is != anyFamily {
			return nowAnd(fmt.Sprintf("takes a new parameter in place %d; this call leaves it out", i+1))
		}
	}
	return nil
}
