package permissions

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/natefinch/atomic"

	"lintel/internal/config"
	"lintel/internal/userdirs"
	"lintel/internal/yamlfile"
)

// Lists names the lists of rules, in the order in which they are tried.
var Lists = []string{"deny", "ask", "allow"}

// List returns the rules in one of the Lists.
func (s Source) List(name string) []string {
	return map[string][]string{"deny": s.Deny, "ask": s.Ask, "allow": s.Allow}[name]
}

// Change sets the mode, or adds a rule to a list, or removes a rule from every list.
type Change struct {
	Mode       string
	List, Rule string
	Remove     bool
}

// SaveForUser makes the change in the user's settings, and returns their file.
func (c Change) SaveForUser() (string, error) {
	dir, err := userdirs.Config()
	if err != nil {
		return "", err
	}
	file := filepath.Join(dir, "config.yaml")
	if target, err := filepath.EvalSymlinks(file); err == nil { // people link it into their dotfiles
		file = target
	}
	return file, c.save(file)
}

// SaveInProject makes the change in the settings of the project at root, and returns their file.
func (c Change) SaveInProject(root string) (string, error) {
	file, resolved := resolve(filepath.Join(root, config.ProjectFile))
	if inside, err := filepath.Rel(root, file); !resolved || err != nil || !filepath.IsLocal(inside) {
		return "", fmt.Errorf("%s is a link that leads out of the project", config.ProjectFile)
	}
	return config.ProjectFile, c.save(file)
}

func (c Change) save(file string) error {
	text, err := os.ReadFile(file)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	root, editor := yamlfile.Edit(file, text)
	section := root.Get("permissions")
	switch {
	case c.List == "" && !c.Remove:
		if _, err = New(config.Permissions{Mode: cmp.Or(c.Mode, " ")}, "", false); section.IsMapping() {
			editor.Set(section, "mode", c.Mode)
		} else {
			editor.Set(root, "permissions", map[string]string{"mode": c.Mode})
		}
	case c.Remove:
		if !c.remove(editor, section) {
			err = fmt.Errorf("%s has no rule %s", file, c.Rule)
		}
	case slices.Contains(section.Get(c.List).Texts(), c.Rule):
	default:
		if _, err = parseRules([]string{c.Rule}); section.IsMapping() {
			editor.Append(section, c.List, c.Rule)
		} else {
			editor.Set(root, "permissions", map[string]any{c.List: yamlfile.Inline([]string{c.Rule})})
		}
	}
	if err != nil {
		return err
	}
	if text, err = editor.Text(); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		return err
	}
	return atomic.WriteFile(file, bytes.NewReader(text))
}

func (c Change) remove(editor *yamlfile.Editor, section yamlfile.Value) (found bool) {
	for _, entry := range section.Entries() {
		if slices.Contains(Lists, entry.Name) && slices.Contains(entry.Value.Texts(), c.Rule) {
			found = true
			editor.Unlist(section, entry.Name, c.Rule)
		}
	}
	return found
}
