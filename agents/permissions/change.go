package permissions

import (
	"cmp"
	"fmt"
	"slices"

	"lintel/internal/config"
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
func (c Change) SaveForUser() (string, error) { return c.save("") }

// SaveInProject makes the change in the settings of the project at root, and returns their file.
func (c Change) SaveInProject(root string) (string, error) {
	_, err := c.save(root)
	return config.ProjectFile, err
}

func (c Change) save(project string) (string, error) {
	file, err := config.Locate(project)
	if err != nil {
		return "", err
	}
	return file, config.Edit(file, func(root yamlfile.Value, editor *yamlfile.Editor) error { return c.edit(file, root, editor) })
}

func (c Change) edit(file string, root yamlfile.Value, editor *yamlfile.Editor) (err error) {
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
	return err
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
