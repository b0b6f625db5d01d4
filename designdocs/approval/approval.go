// Package approval keeps the record of who approved each part of a design, and
// tells what has changed since. It never reads a design's text or writes a file.
package approval

import (
	"slices"
	"time"

	"lintel/designdocs/design"
)

// Record is the contents of one approval file. The zero value approves nothing.
type Record struct {
	Revision      int
	Parts         []Approved    // in the design's order
	GeneratedFrom []design.Part // the binding parts when the code was last generated
}

// Approved is a part with its approval.
type Approved struct {
	design.Part
	By, At string
}

// Change is one difference between a design and its approval.
type Change struct {
	Part design.PartName
	How  string // added, changed, removed or moved
}

func (c Change) String() string { return string(c.Part) + " " + c.How }

// Binding reports whether approving the change makes a new revision.
func (c Change) Binding() bool { return c.How != "moved" && c.Part.Binding() }

// Changes lists how parts differ from those approved.
func (r Record) Changes(parts []design.Part) (changes []Change) {
	if slices.EqualFunc(r.Parts, parts, func(a Approved, b design.Part) bool { return a.Part == b }) {
		return nil
	}
	approved := r.byName()
	var kept []design.PartName
	for _, part := range parts {
		before, found := approved[part.Name]
		if !found {
			changes = append(changes, Change{part.Name, "added"})
			continue
		}
		if before.Digest != part.Digest {
			changes = append(changes, Change{part.Name, "changed"})
		}
		kept = append(kept, part.Name)
		delete(approved, part.Name)
	}
	var keptBefore []design.PartName
	for _, part := range r.Parts {
		if _, removed := approved[part.Name]; removed {
			changes = append(changes, Change{part.Name, "removed"})
		} else {
			keptBefore = append(keptBefore, part.Name)
		}
	}
	for i, name := range kept {
		if name != keptBefore[i] {
			return append(changes, Change{name, "moved"})
		}
	}
	return changes
}

// Approve returns the record with exactly these parts. One that has not changed keeps its approval.
func (r Record) Approve(parts []design.Part, revision int, who string, now time.Time) Record {
	before := r.byName()
	r.Revision, r.Parts = revision, nil
	for _, part := range parts {
		approved := before[part.Name]
		if approved.Part != part {
			approved = Approved{part, who, now.UTC().Format(time.RFC3339)}
		}
		r.Parts = append(r.Parts, approved)
	}
	return r
}

// Generated returns the record with a note that the code was generated from these parts.
func (r Record) Generated(parts []design.Part) Record {
	r.GeneratedFrom = slices.DeleteFunc(slices.Clone(parts), func(part design.Part) bool { return !part.Name.Binding() })
	return r
}

func (r Record) byName() map[design.PartName]Approved {
	parts := make(map[design.PartName]Approved, len(r.Parts))
	for _, part := range r.Parts {
		parts[part.Name] = part
	}
	return parts
}

// SinceGeneration lists how the approved contract, acceptance and dependencies
// differ from those that the code was generated from, if it ever was.
func (r Record) SinceGeneration() []Change {
	if len(r.GeneratedFrom) == 0 {
		return nil
	}
	var then Record
	for _, part := range r.GeneratedFrom {
		then.Parts = append(then.Parts, Approved{Part: part})
	}
	now := make([]design.Part, len(r.Parts))
	for i, approved := range r.Parts {
		now[i] = approved.Part
	}
	return slices.DeleteFunc(then.Changes(now), func(c Change) bool { return !c.Binding() })
}
