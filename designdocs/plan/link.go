package plan

import (
	"iter"
	"slices"
	"strings"
	"unicode/utf8"
)

// link finds the tasks that each one depends on, and the rings among them.
func (p *Plan) link() {
	edges := make([][]int, len(p.Tasks))
	listedBy := make([]int, len(p.Tasks)) // the last task to depend on each, from 1
	total := 0
	for i := range p.Tasks {
		task := &p.Tasks[i]
		for name, named := range p.dependencies(i) {
			if total += len(named); total > MaxDependencies {
				p.fault(name.span(), "the plan has more than %d dependencies", MaxDependencies)
				return
			}
			for _, other := range named {
				if listedBy[other] != i+1 {
					listedBy[other] = i + 1
					edges[i] = append(edges[i], other)
					task.DependsOn = append(task.DependsOn, p.Tasks[other].ID)
					task.mentions = append(task.mentions, mention{p.Tasks[other].ID, name.span()})
				}
			}
		}
	}
	p.findRings(edges)
}

// dependencies yields each name among a task's dependencies, with the tasks that it stands for.
func (p *Plan) dependencies(i int) iter.Seq2[piece, []int] {
	return func(yield func(piece, []int) bool) {
		task := &p.Tasks[i]
		for _, written := range task.entries {
			if written.field != dependencies {
				continue
			}
			for clause := range clauses(written.value) {
				found := false
				for id, name := range idsIn(clause) {
					found = true
					if named := p.named(id); named == nil {
						p.fault(name.span(), "%s depends on %s, which is not in the plan", task.ID, id)
					} else if !yield(name, named) {
						return
					}
				}
				switch {
				case found || meansNone(clause.text):
				case isChinese(clause.text): // that dialect allows prose
					p.remark(clause.span(), "%s names no task, so %s does not wait for it", quote(clause.text), task.ID)
				default:
					p.fault(clause.span(), "%s depends on %s, which is not the id of a task", task.ID, quote(clause.text))
				}
			}
		}
	}
}

// named returns the task with an id, or the tasks of the group that has it.
func (p *Plan) named(id string) []int {
	key := idKey(id)
	if i, ok := p.byID[key]; ok {
		return []int{i}
	}
	if i, ok := p.byID[chinesePrefix+key]; ok { // the 2 of "功能 1、2"
		return []int{i}
	}
	return p.groups[key]
}

// clauses splits a list at its commas, and leaves out the remarks in brackets.
func clauses(list piece) iter.Seq[piece] {
	return func(yield func(piece) bool) {
		start, depth := 0, 0
		for i, r := range list.text {
			opens, closes := r == '(' || r == '（', depth > 0 && (r == ')' || r == '）')
			if depth == 0 && (opens || strings.ContainsRune(",;，；、", r)) {
				if !yield(list.upTo(i).from(start).trim()) {
					return
				}
				start = i + utf8.RuneLen(r)
			}
			if opens {
				depth++
			} else if closes {
				// Brackets around the whole list are no remark.
				if depth--; depth == 0 && strings.Trim(list.text[:start], "(（") == "" && !yield(list.upTo(i).from(start).trim()) {
					return
				}
				if depth == 0 {
					start = i + utf8.RuneLen(r)
				}
			}
		}
		yield(list.from(start).trim())
	}
}

func idsIn(clause piece) iter.Seq2[string, piece] {
	return func(yield func(string, piece) bool) {
		for rest := clause; rest.text != ""; {
			id, length := cutID(rest.text)
			if id != "" && !yield(id, rest.upTo(length)) {
				return
			}
			rest = rest.from(max(length, 1))
		}
	}
}

// findRings walks the dependencies depth first, on a stack of its own, and reports each one that leads back.
func (p *Plan) findRings(edges [][]int) {
	const finished = -1
	depth := make([]int, len(edges)) // a task's place on the path, from 1
	taken := make([]int, len(edges)) // how many of its edges have been followed
	var path []int
	for root := range edges {
		if depth[root] == 0 {
			path, depth[root] = append(path, root), 1
		}
		for len(path) > 0 {
			task := path[len(path)-1]
			if taken[task] == len(edges[task]) {
				path, depth[task] = path[:len(path)-1], finished
				continue
			}
			next := edges[task][taken[task]]
			if depth[next] == 0 {
				path = append(path, next)
				depth[next] = len(path)
			} else if depth[next] != finished && len(p.Faults) < maxFaults {
				p.reportRing(p.Tasks[task].mentions[taken[task]], path[depth[next]-1:])
			}
			taken[task]++
		}
	}
}

func (p *Plan) reportRing(closing mention, ring []int) {
	const mostNamed = 8
	last := p.Tasks[ring[len(ring)-1]].ID
	if len(ring) == 1 {
		p.fault(closing.at, "%s depends on itself", last)
		return
	}
	names := []string{last}
	for _, task := range ring[:min(len(ring)-1, mostNamed)] {
		names = append(names, p.Tasks[task].ID)
	}
	if len(ring)-1 > mostNamed {
		names = append(names, "…")
	}
	p.fault(closing.at, "tasks wait for each other in a ring: %s; remove one dependency", strings.Join(slices.Concat(names, []string{last}), " → "))
}
