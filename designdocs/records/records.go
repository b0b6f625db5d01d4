// Package records reads and edits what one working session leaves for the next:
// the handoff and the decision log. It never writes a file itself, and an edit
// keeps every byte that it is not about.
package records

import (
	"io/fs"
	"path"
	"strings"
	"unicode"

	"lintel/designdocs/page"
)

// Folder is where a project keeps its records.
const Folder = "docs"

// Find returns the first Markdown file in folder whose name starts with prefix, in any letter case, or "".
func Find(files fs.FS, folder, prefix string) string {
	entries, _ := fs.ReadDir(files, folder)
	for _, entry := range entries {
		if name := entry.Name(); !entry.IsDir() && page.IsMarkdown(name) && strings.HasPrefix(strings.ToLower(name), strings.ToLower(prefix)) {
			return path.Join(folder, name)
		}
	}
	return ""
}

// label reduces a heading, a key or a column's name to its words, in lower case.
func label(written string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(written), func(r rune) bool { return !unicode.IsLetter(r) }), " ")
}
