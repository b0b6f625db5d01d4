package ripple

import (
	"lintel/analysis"
	"lintel/analysis/resolve"
)

func usesToday(s *analysis.Snapshot, decl resolve.Decl) []use {
	return (&Diff{before: s, after: s}).usesOf(&change{kind: Assumed, new: []resolve.Decl{decl}})
}

// UsesOf returns the uses of a declaration, those through interfaces included, by file and position.
func UsesOf(s *analysis.Snapshot, decl resolve.Decl) (uses []Use) {
	for _, at := range usesToday(s, decl) {
		uses = append(uses, reportUse(s, at))
	}
	return uses
}

// Usage counts what UsesOf lists.
type Usage struct{ Uses, Files, Possible int }

// UsageOf takes a fraction of the time of UsesOf.
func UsageOf(s *analysis.Snapshot, decl resolve.Decl) Usage { return usageIn(usesToday(s, decl)) }

func usageIn(uses []use) Usage {
	usage := Usage{Uses: len(uses)}
	for i, at := range uses {
		if i == 0 || at.Unit != uses[i-1].Unit {
			usage.Files++
		}
		if !at.Certain() {
			usage.Possible++
		}
	}
	return usage
}
