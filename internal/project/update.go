package project

import (
	"context"
	"maps"
	"slices"

	"lintel/designdocs"
)

// Update is all that brings some designs in line with the code.
type Update struct {
	After   *View
	Fixes   []designdocs.Fix
	Writes  []designdocs.Write // the designs, by file
	Refused []error            // for each fix that a person has to make
}

// Update makes every fix that the findings ask of these modules' designs, or of all if none is named. It approves nothing.
func (v *View) Update(ctx context.Context, modules ...string) (*Update, error) {
	u, texts, tried := &Update{After: v}, map[string][]byte{}, map[designdocs.Fix]bool{}
	for changed := true; changed; { // a type that is written anew can lose members that are in use
		findings, err := u.After.Findings(ctx)
		if err != nil {
			return nil, err
		}
		changed = false
		for _, fix := range u.After.Designs.Fixes(findings) {
			if tried[fix] || len(modules) > 0 && !slices.Contains(modules, fix.Module) {
				continue
			}
			tried[fix] = true
			write, err := u.After.Amend(fix)
			if err != nil {
				u.Refused = append(u.Refused, err)
				continue
			}
			u.After = u.After.WithFiles(map[string][]byte{write.File: write.Text})
			u.Fixes, texts[write.File], changed = append(u.Fixes, fix), write.Text, true
		}
	}
	for _, file := range slices.Sorted(maps.Keys(texts)) {
		u.Writes = append(u.Writes, designdocs.Write{File: file, Text: texts[file]})
	}
	return u, nil
}
