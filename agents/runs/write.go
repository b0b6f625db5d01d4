package runs

import "lintel/internal/replace"

// Write stores edits in the project, never outside it. A full disk or a read-only folder changes nothing.
func (s *Store) Write(edits []Edit) error {
	files := make([]replace.Edit, len(edits))
	for i, edit := range edits {
		files[i] = replace.Edit{File: edit.File, Text: edit.Text, Executable: &edit.Executable}
	}
	return replace.Files(s.repo.Root, files...)
}
