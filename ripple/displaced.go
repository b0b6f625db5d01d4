package ripple

import (
	"fmt"
	"slices"
	"strings"

	"lintel/analysis"
	"lintel/analysis/facts"
	"lintel/analysis/resolve"
	"lintel/analysis/syntax"
)

var basicFamilies = func() map[uint64]facts.Family {
	families := map[uint64]facts.Family{syntax.HashText("string"): facts.Texts, syntax.HashText("bool"): facts.Truths}
	for name := range strings.FieldsSeq("byte rune int int8 int16 int32 int64 uint uint8 uint16 uint32 uint64 uintptr float32 float64") {
		families[syntax.HashText(name)] = facts.Numbers
	}
	return families
}()

// parameterType is a type as one file writes it.
type parameterType struct {
	unit *resolve.Unit
	code uint64
	expr facts.ExprID
}

func (j *judge) familyOf(s *analysis.Snapshot, u *resolve.Unit, p facts.Param) facts.Family {
	if p.Family != facts.AnyFamily {
		return p.Family
	}
	key := parameterType{u, p.TypeCode, p.Type}
	if _, known := j.families[key]; !known {
		if j.families[key] = basicFamilies[p.TypeCode]; isComposite(u, p.Type) || namesComposite(s, u, p.Type) {
			j.families[key] = facts.Composites
		}
	}
	return j.families[key]
}

// isComposite reports whether a type is written as a function or a collection.
func isComposite(u *resolve.Unit, id facts.ExprID) bool {
	t := u.Exprs[id]
	return t.Op == facts.OpFunc || t.Op == facts.OpInstance && u.Exprs[t.A].Op == facts.OpBuiltin
}

// namesComposite reports whether a type is the name of a struct, class, function or collection type of the project.
func namesComposite(s *analysis.Snapshot, u *resolve.Unit, id facts.ExprID) bool {
	if u.Exprs[id].Op != facts.OpInstance {
		return false
	}
	for _, ref := range s.References(u) {
		if f := ref.Target.Facts(); ref.Ref().Expr == facts.ExprID(u.Exprs[id].A) {
			return f.Kind == facts.Interface && !u.Lang.Structural || f.Kind == facts.Class && (f.Type == facts.Unknown || isComposite(ref.Target.Unit, f.Type))
		}
	}
	return false
}

// displacement returns why an unedited call, whose count of arguments a variadic or optional
// parameter absorbs, cannot be right: a new parameter takes an argument that was
// written for a later one, of another family of types.
func (j *judge) displacement(before, after []callable, c call) *misfit {
	if len(before) != 1 || len(after) != 1 || c.Lenient {
		return nil
	}
	old, now := before[0], after[0]
	if len(now.params) <= len(old.params) || old.reject(c) != nil {
		return nil
	}
	for i := range min(now.passed(c), len(now.params)-1) {
		meant, takes := old.positionalAt(i), now.params[i]
		if !now.Unit.Lang.ExactTypes && takes.Family == facts.AnyFamily {
			continue
		}
		movedOn := slices.ContainsFunc(now.params[i+1:], func(p facts.Param) bool {
			return p.TypeCode == meant.TypeCode && now.Unit.Text(p.Name) == old.Unit.Text(meant.Name)
		})
		was, is := j.familyOf(j.before, old.Unit, meant), j.familyOf(j.after, now.Unit, takes)
		if movedOn && was != is && was != facts.AnyFamily && is != facts.AnyFamily {
			return nowAnd(fmt.Sprintf("takes a new parameter in place %d; this call leaves it out", i+1))
		}
	}
	return nil
}
