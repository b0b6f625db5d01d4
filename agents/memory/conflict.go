package memory

import (
	"maps"
	"slices"
	"strings"

	"lintel/agents/memory/words"
	"lintel/internal/lazy"
	"lintel/internal/paths"
)

// usualRivals are choices of which a project makes one. The file can name more.
var usualRivals = [][]string{
	{"tabs", "spaces"}, {"jwt", "session"}, {"rest", "graphql", "grpc"}, {"npm", "yarn", "pnpm"}, {"camelcase", "snake"},
	{"postgres", "mysql", "sqlite", "mongodb"}, {"pytest", "unittest"}, {"jest", "vitest", "mocha"}, {"synchronous", "asynchronous"},
}

var (
	clauseEnd = lazy.Compile(`(?i)[,;:，；。：→]|\.(\s|$)|\b(but|because|since|unless)\b`)
	denial    = lazy.Compile(`(?i)\b(never|not|no|cannot|\w+n['’]t|avoid|without|instead of|rather than)\b|不要|不得|不能|不允许|禁止|避免|不`)
)

// claim is an entry as the words that it asks for and the words that it rules out.
type claim struct {
	Entry
	all, wanted, denied, numbers, rest words.Set
}

func claimOf(e Entry) claim {
	c := claim{Entry: e, all: words.Set{}, wanted: words.Set{}, denied: words.Set{}}
	for _, clause := range clauseEnd.Split(e.Text, -1) {
		parts := denial.Split(clause, -1)
		maps.Copy(c.wanted, words.Of(parts[0]))
		maps.Copy(c.denied, words.Of(strings.Join(parts[1:], " ")))
	}
	maps.Copy(c.all, c.wanted)
	maps.Copy(c.all, c.denied)
	c.numbers, c.rest = c.all.Numbers()
	return c
}

// rulesOut reports whether c forbids the very thing that other asks for.
func (c claim) rulesOut(other claim) bool {
	if len(other.wanted) > 1 && len(other.denied) == 0 && other.wanted.Within(c.denied) == 1 {
		return true
	}
	return c.denied.Within(other.wanted) >= 0.75 && c.denied.Within(other.denied) < 0.75 && other.wanted.Within(c.all) >= 0.6 &&
		(c.wanted.Within(other.all) >= 0.5 || len(c.wanted) <= 1 || other.wanted.Within(c.denied) >= 0.75)
}

func (c claim) prefersRival(other claim, rivals words.Set) bool {
	if rivals.Shared(c.wanted) != 1 || rivals.Shared(other.wanted) != 1 {
		return false
	}
	for rival := range rivals {
		if c.wanted[rival] && other.wanted[rival] {
			return false
		}
	}
	// They must be about the same thing, or about nothing else.
	return 2*c.wanted.Shared(other.wanted) >= min(len(c.wanted), len(other.wanted))-1
}

func (c claim) contradicts(other claim, rivals []words.Set) bool {
	switch {
	case c.ID == other.ID || !c.isRule() || !other.isRule() || !c.meets(other.Entry):
		return false
	case c.rulesOut(other) || other.rulesOut(c):
		return true
	case len(c.numbers) > 0 && len(other.numbers) > 0 && c.numbers.Shared(other.numbers) == 0 && len(c.rest) > 1 && maps.Equal(c.rest, other.rest):
		return true
	}
	return slices.ContainsFunc(rivals, func(group words.Set) bool { return c.prefersRival(other, group) })
}

// These begin the lessons that Lintel words from failures.
const (
	Refused = "A review refused "
	Failed  = "Earlier work failed on this: "
)

// isRule reports whether an entry tells anyone what to do. One that says what happened contradicts nothing.
func (e Entry) isRule() bool {
	return !e.Demoted && !strings.HasPrefix(e.Text, Refused) && !strings.HasPrefix(e.Text, Failed)
}

// meets reports whether two entries can both bind the same work.
func (e Entry) meets(other Entry) bool {
	return (e.Role == "" || other.Role == "" || strings.EqualFold(e.Role, other.Role)) &&
		(e.Symbol == "" || other.Symbol == "" || e.Symbol == other.Symbol) &&
		(e.Module == "" || other.Module == "" || paths.Within(e.Module, other.Module) || paths.Within(other.Module, e.Module))
}

// Conflicts returns a function that lists the present entries which an entry seems to contradict. It goes by wording.
func (x *Index) Conflicts() func(Entry) []Entry {
	var rivals []words.Set
	for _, group := range slices.Concat(usualRivals, x.rivals) {
		rivals = append(rivals, words.Of(strings.Join(group, " ")))
	}
	claims := make([]claim, len(x.Entries))
	for i, e := range x.Entries {
		claims[i] = claimOf(e)
	}
	return func(e Entry) (others []Entry) {
		c := claimOf(e)
		for _, other := range claims {
			if c.contradicts(other, rivals) {
				others = append(others, other.Entry)
			}
		}
		return others
	}
}

// Repeats reports whether e says, for the same work, what other says in nearly the same words.
func (e Entry) Repeats(other Entry) bool {
	return e.ID == other.ID || e.meets(other) && words.Of(e.Text).Likeness(words.Of(other.Text)) >= 0.85
}
