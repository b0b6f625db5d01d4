package skills

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path"
	"strings"
	"unicode/utf8"

	"github.com/tailscale/hujson"
	"gopkg.in/yaml.v3"

	"lintel/designdocs"
	"lintel/designdocs/page"
	"lintel/internal/lazy"
	"lintel/internal/plain"
	"lintel/internal/source"
)

var validName = lazy.Compile(`^[a-z0-9]+(-[a-z0-9]+)*$`)

// New returns the SKILL.md of a new skill, in the Agent Skills format.
func New(name, description, instructions string) (designdocs.Write, error) {
	description, instructions = plain.Text(plain.Squeeze(description)), strings.TrimSpace(instructions)
	switch {
	case !validName.MatchString(name) || len(name) > 64:
		return designdocs.Write{}, errors.New("a skill's name has at most 64 lower-case letters and digits, with single hyphens between them")
	case description == "" || utf8.RuneCountInString(description) > maxDescription:
		return designdocs.Write{}, fmt.Errorf("a skill needs a description, of at most %d characters, that says what it does and when to use it", maxDescription)
	case instructions == "":
		return designdocs.Write{}, errors.New("a skill needs instructions")
	}
	head, err := yaml.Marshal(struct{ Name, Description string }{name, description})
	return designdocs.Write{File: path.Join(Folders[0], name, mainFile), Text: fmt.Appendf(nil, "---\n%s---\n\n%s\n", head, instructions)}, err
}

// Numbered writes steps as a list in which they stay text.
func Numbered(steps []string) string {
	var list strings.Builder
	for i, step := range steps {
		fmt.Fprintf(&list, "%d. %s\n", i+1, page.Escape(step))
	}
	// Claude Code, on loading a skill, runs a command in backticks that follows an exclamation mark.
	return strings.ReplaceAll(list.String(), "!`", "! `")
}

// Copies returns the folders of every skill with a name.
func (x Index) Copies(name string) (copies []Skill) {
	for _, s := range x.copies {
		if strings.EqualFold(s.Name, name) {
			copies = append(copies, s)
		}
	}
	return copies
}

// Delete removes a skill's folder from the project at root, and its line from the registry if it has one.
func Delete(root string, s Skill) error {
	project, err := os.OpenRoot(root)
	if err != nil {
		return err
	}
	defer func() { _ = project.Close() }()
	if s.file == "" {
		text, err := project.ReadFile(registryFile)
		if err == nil {
			text, err = withoutSkill(text, s.Name)
		}
		if err == nil {
			err = designdocs.Save(root, designdocs.Write{File: registryFile, Text: text})
		}
		if err != nil {
			return err
		}
	}
	return project.RemoveAll(s.Folder)
}

func withoutSkill(text []byte, name string) ([]byte, error) {
	body := source.TrimBOM(text)
	registry, err := hujson.Parse(bytes.Clone(body))
	if err != nil {
		return nil, err
	}
	patch, _ := json.Marshal([]map[string]string{{"op": "remove", "path": "/skills/" + strings.ReplaceAll(name, "~", "~0")}}) // it holds only strings
	if err := registry.Patch(patch); err != nil {
		return nil, fmt.Errorf("%s: %w", registryFile, err)
	}
	registry.Standardize()
	return append(bytes.Clone(text[:len(text)-len(body)]), registry.Pack()...), nil
}
