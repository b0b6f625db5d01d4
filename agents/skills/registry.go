package skills

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"lintel/agents/memory/words"
	"lintel/designdocs/page"
	"lintel/internal/lazy"
	"lintel/internal/source"
)

// ADDS lists its skills in one file, beside a folder for each.
const (
	registryFolder = ".ai/memories/SKILLS"
	registryFile   = registryFolder + "/registry.json"
)

func readJSON(files fs.FS, file string, into any) error {
	text, err := page.Read(files, file)
	if err != nil {
		return err
	}
	text = source.TrimBOM(text)
	err = json.Unmarshal(text, into)
	if syntax, is := errors.AsType[*json.SyntaxError](err); is {
		return fmt.Errorf("%s:%d: %w", file, 1+bytes.Count(text[:min(int(syntax.Offset), len(text))], []byte("\n")), err)
	} else if err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	return nil
}

func (x *Index) readRegistry(files fs.FS) {
	var registry struct {
		Skills map[string]struct {
			Description string
			Tags        []string
		}
	}
	if err := readJSON(files, registryFile, &registry); err != nil && !errors.Is(err, fs.ErrNotExist) {
		x.Problems = append(x.Problems, err.Error())
	}
	for _, name := range slices.Sorted(maps.Keys(registry.Skills)) {
		if !fs.ValidPath(name) || name == "." || strings.ContainsAny(name, `/\`) {
			x.Problems = append(x.Problems, fmt.Sprintf("%s: %q cannot be the name of a folder", registryFile, name))
			continue
		}
		listed := registry.Skills[name]
		s := Skill{Name: name, Description: words.Cut(listed.Description, maxDescription), Tags: listed.Tags, Folder: path.Join(registryFolder, name)}
		_, s.trigger, _ = registryDetail(files, s) // opening it says what is wrong
		x.note(s, nil)
	}
}

var triggerBullet = lazy.Compile(`(?im)^[-*] \*\*Trigger\*\*\s*[:：](.*)`)

func registryDetail(files fs.FS, s Skill) (text, trigger string, err error) {
	var detail struct {
		Trigger, Command, Notes string
		Input                   string `json:"input_desc"`
		Output                  string `json:"output_desc"`
		Prompt                  string `json:"system_prompt"`
		Examples                []any
	}
	if err = readJSON(files, path.Join(s.Folder, "detail.json"), &detail); errors.Is(err, fs.ErrNotExist) {
		written, err := page.Read(files, path.Join(s.Folder, s.Name+".md"))
		if errors.Is(err, fs.ErrNotExist) {
			return s.Description, "", nil
		}
		if found := triggerBullet.FindSubmatch(written); found != nil {
			trigger = string(found[1])
		}
		return strings.TrimSpace(string(source.TrimBOM(written))), trigger, err
	}
	parts := [][2]string{
		{"Trigger", detail.Trigger}, {"Command", detail.Command}, {"Input", detail.Input}, {"Output", detail.Output},
		{"Instructions", detail.Prompt}, {"Notes", detail.Notes},
	}
	for _, example := range detail.Examples {
		parts = append(parts, [2]string{"Example", fmt.Sprint(example)})
	}
	for _, part := range parts {
		if part[1] != "" {
			text += part[0] + ": " + part[1] + "\n"
		}
	}
	return strings.TrimSpace(text), detail.Trigger, err
}

func (s Skill) isRegistryOwn(name string) bool {
	return name == "detail.json" || name == "files.json" || name == s.Name+".md"
}

// addListedFiles adds, with no path, what files.json names outside the skill's folder.
// An agent must read those under the permission rules, which a skill cannot widen.
func (s Skill) addListedFiles(files fs.FS, paths map[string]string) {
	var listed []struct{ Path string }
	_ = readJSON(files, path.Join(s.Folder, "files.json"), &listed) // most skills have none
	for _, file := range listed {
		if name := path.Clean(file.Path); paths[name] == "" && len(paths) < maxFiles {
			paths[name] = ""
		}
	}
}
