package designdocs

import "lintel/internal/replace"

// Write is a file to store, on disk with Save or in an editor's buffer.
type Write struct {
	File string // relative to the project root, with "/"
	Text []byte
}

// Save stores each file atomically, and none if the disk cannot take them all. Of two writes
// to one file, the later counts. It follows no path or link out of root.
func Save(root string, writes ...Write) error {
	var edits []replace.Edit
	places := map[string]int{}
	for _, write := range writes {
		if _, seen := places[write.File]; !seen {
			places[write.File], edits = len(edits), append(edits, replace.Edit{File: write.File})
		}
		edits[places[write.File]].Text = append([]byte{}, write.Text...)
	}
	return replace.Files(root, edits...)
}
