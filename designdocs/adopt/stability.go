package adopt

import (
	"lintel/analysis"
	"lintel/internal/git"
)

// RecentCommits is how much history a suggestion rests on.
const RecentCommits = 100

// SuggestStability calls a module critical if a third of the others, and at least three, use it. It calls
// one volatile if at most one other uses it and a tenth of the recent commits to code, and at least five, changed it.
func SuggestStability(modules []Module, code *analysis.Snapshot, owners analysis.Modules, recent []git.Logged) {
	changes, total := map[string]int{}, 0
	for _, commit := range recent {
		touched := map[string]bool{}
		for _, file := range commit.Files {
			if commit.Parents > 0 && code.Unit(file) != nil && code.Role(file) == analysis.Product {
				touched[owners.Owner(file).ID] = true
			}
		}
		for id := range touched {
			changes[id]++
		}
		total += min(len(touched), 1)
	}
	for i := range modules {
		switch m := &modules[i]; {
		case len(m.UsedBy) >= 3 && 3*len(m.UsedBy) >= len(modules)-1:
			m.Stability = analysis.Critical
		case len(m.UsedBy) <= 1 && len(modules) > 2 && changes[m.ID] >= 5 && 10*changes[m.ID] >= total:
			m.Stability = analysis.Volatile
		default:
			m.Stability = analysis.Stable
		}
	}
}
