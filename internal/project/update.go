package project

import (
	"bytes"
	"context"
	"maps"
	"slices"

	"lintel/designdocs"
)

// maxNamesakes bounds how often one fix is made, once for each entry of that name.
const maxNamesakes = 20

// Update is all that brings some designs in line with the code.
type Update struct {
	After   *View
	Fixes   []designdocs.Fix
	Writes  []designdocs.Write // the designs, by file
	Refused []error            // for each fix that a person has to make
}

// Update makes every fix that the findings ask of these modules' designs, or of all if none is named. It approves nothing.
func (v *View) Update(ctx context.Context, modules ...string) (*Update, error) {
	u, texts, tries := &Update{After: v}, map[string][]byte{}, map[designdocs.Fix]int{}
	for changed := true; changed; { // a type that is written anew can lose members that are in use
		findings, err := u.After.Findings(ctx)
		if err != nil {
			return nil, err
		}
		changed = false
		for _, fix := range u.After.Designs.Fixes(findings) {
			if tries[fix] >= maxNamesakes || len(modules) > 0 && !slices.Contains(modules, fix.Module) {
				continue
			}
			write, err := u.After.Amend(fix)
			if err != nil {
				u.Refused, tries[fix] = append(u.Refused, err), maxNamesakes
				continue
			}
			if tries[fix]++; bytes.Equal(write.Text, u.After.Designs.Design(fix.Module).Text) {
				continue // an earlier fix took this one with it
			}
			if tries[fix] == 1 {
				u.Fixes = append(u.Fixes, fix)
			}
			u.After = u.After.WithFiles(map[string][]byte{write.File: write.Text})
			texts[write.File], changed = write.Text, true
		}
	}
	for _, file := range slices.Sorted(maps.Keys(texts)) {
		u.Writes = append(u.Writes, designdocs.Write{File: file, Text: texts[file]})
	}
	return u, nil
}
