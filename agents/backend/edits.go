package backend

import (
	"cmp"

	"lintel/agents/permissions"
)

// Edits returns what the arguments of a write or an edit would do, if they say.
func (in Input) Edits() []permissions.Edit {
	edit := permissions.Edit{
		Path: cmp.Or(in.Paths()...),
		Old:  cmp.Or(in.Texts("old_string", "oldString")...),
		New:  cmp.Or(in.Texts("new_string", "newString", "content")...),
	}
	if edit.Old == "" && edit.New == "" {
		return nil
	}
	return []permissions.Edit{edit}
}
