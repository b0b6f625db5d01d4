package records

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"lintel/internal/git"
	"lintel/internal/lazy"
	"lintel/internal/plain"
)

var (
	// A subject that picks one way over another, or gives one up.
	choice = lazy.Compile(`(?i)\b(in favou?r of|(use|using|prefer)\b.*\b(instead of|rather than|over)|(switch|migrate)(ed|es|s|d)?\b.*\bto|` +
		`replace[ds]?\b.*\b(with|by)|(drop|remove)(s|d|ped)?\b.*\bsupport|deprecates?|as deprecated|adopts?)\b|` +
		`(^|: )(rewrite|reimplement) |改用|替换|迁移|弃用|取代|而非`)
	// What a message says outright.
	declared = lazy.Compile(`(?m)^(BREAKING[ -]CHANGE|Decision|Rationale|决策)[:：]|\A\w+(\(.*\))?!:`)
	// Upkeep uses the same words without deciding anything.
	upkeep  = lazy.Compile(`(?i)^(docs?|tests?|style|ci|fix|chore)(\(.*\))?:|(^|: )(fix|merge|revert|bump)\b|\b(typos?|docs|comments?|lint|tests?)\b`)
	trailer = lazy.Compile(`(?i)^([\w-]+-by:|change-id:|(fix(es)?|closes?|updates?|see|refs?|resolves?):? +(#|http))`)
)

const (
	maxReasonLength = 300
	maxAffected     = 5
)

// Propose returns the commits that read like decisions and are not in the log, in the order
// given. moduleOf names the module of a file of product code, and is "" for any other file.
func (l *Log) Propose(commits []git.Logged, moduleOf func(file string) string) []Decision {
	proposals := []Decision{}
	for _, commit := range commits {
		d := FromCommit(commit, moduleOf)
		outright := declared.MatchString(commit.Subject + "\n" + commit.Body)
		likely := len(d.Affected) > 0 && choice.MatchString(commit.Subject) && !upkeep.MatchString(commit.Subject)
		if commit.Parents <= 1 && (outright || likely) && !l.records(commit) {
			proposals = append(proposals, d)
		}
	}
	return proposals
}

func (l *Log) records(commit git.Logged) bool {
	return slices.ContainsFunc(l.Decisions, func(d Decision) bool {
		id, isCommit := strings.CutPrefix(d.ID, "COMMIT-")
		return isCommit && id != "" && strings.HasPrefix(commit.ID, id) || d.Title == commit.Subject
	})
}

// FromCommit words a commit as a decision about the modules in which it changed the most files.
func FromCommit(commit git.Logged, moduleOf func(file string) string) Decision {
	changed := map[string]int{}
	for _, file := range commit.Files {
		if module := moduleOf(file); module != "" {
			changed[module]++
		}
	}
	modules := slices.SortedFunc(maps.Keys(changed), func(a, b string) int {
		return cmp.Or(cmp.Compare(changed[b], changed[a]), cmp.Compare(a, b))
	})
	return Decision{
		ID: "COMMIT-" + commit.ID[:10], Title: commit.Subject, Reason: reasonIn(commit.Body), Source: commit.Author,
		Date: commit.When.Format(time.DateOnly), Affected: modules[:min(len(modules), maxAffected)],
	}
}

// reasonIn returns the start of a commit's body, without its trailers.
func reasonIn(body string) string {
	lines := slices.DeleteFunc(strings.Split(body, "\n"), trailer.MatchString)
	reason := []rune(plain.Squeeze(strings.Join(lines, " ")))
	if len(reason) > maxReasonLength {
		return string(reason[:maxReasonLength]) + "…"
	}
	return string(reason)
}
