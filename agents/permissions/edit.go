package permissions

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"

	"lintel/internal/paths"

	"github.com/aymanbagabas/go-udiff"
)

// maxPreviewed bounds the files that are read to show an edit in its place.
const maxPreviewed = 1 << 20

// Edit is what an agent says that a write would do. It is shown to the user, and no rule is matched against it.
type Edit struct {
	Path     string
	Old, New string // with no Old, New is the whole file
}

// Preview returns a request's edits as a diff that starts on a new line, or "" if it has none. It reads nothing outside worktree.
func (r Request) Preview(worktree string) string {
	var diff strings.Builder
	for _, edit := range r.Edits {
		name := edit.Path
		if inside, local := paths.From(worktree, name); local {
			name = inside
		}
		before, after := edit.Old, edit.New
		switch text := textIn(worktree, name); {
		case before == "":
			before = text
		case strings.Count(text, before) == 1:
			before, after = text, strings.Replace(text, before, after, 1)
		}
		name = cmp.Or(filepath.ToSlash(name), "file")
		diff.WriteString(udiff.Unified(name, name, before, after))
	}
	return strings.TrimSuffix("\n"+diff.String(), "\n")
}

// textIn returns "" for anything but a plain file of a readable size within dir.
func textIn(dir, name string) string {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return ""
	}
	defer func() { _ = root.Close() }()
	if info, err := root.Stat(name); err != nil || !info.Mode().IsRegular() || info.Size() > maxPreviewed {
		return ""
	}
	text, _ := root.ReadFile(name)
	return string(text)
}
