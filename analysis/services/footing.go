package services

import (
	"slices"

	"lintel/analysis/resolve"
)

// footing says, by position among a program's units, what each file's reading rests on.
// After a keystroke it shows at a glance that nearly all of them hold.
type footing struct {
	units []*resolve.Unit
	links []*resolve.Links
	rests [][]int32 // nil for a file that must be looked into
}

// untouched returns the rests of the files for which p has changed nothing, and nil for the others.
func (f footing) untouched(p *resolve.Program) [][]int32 {
	units, links := p.Units(), p.KnownLinks()
	rests := make([][]int32, len(units))
	if len(f.units) != len(units) {
		return rests
	}
	touched := func(at int32) bool { return f.units[at] != units[at] || f.links[at] != links[at] }
	for i, on := range f.rests {
		if !slices.ContainsFunc(on, touched) {
			rests[i] = on
		}
	}
	return rests
}

// restsOn returns the positions of the file and of all that it looked at, or nil if one of those has been replaced since.
func (f *file) restsOn(p *resolve.Program) (positions []int32) {
	units := []*resolve.Unit{f.unit}
	for _, c := range f.consulted {
		units = append(units, c.unit)
	}
	for _, d := range f.blanks {
		units = append(units, d.Unit)
	}
	for _, u := range units {
		at, found := p.Position(u.Path)
		if !found || p.Units()[at] != u {
			return nil
		}
		positions = append(positions, int32(at))
	}
	slices.Sort(positions)
	return slices.Clone(slices.Compact(positions))
}
