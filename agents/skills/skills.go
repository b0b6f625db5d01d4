// Package skills reads a project's skills in three levels: an index of names and descriptions, each
// skill's instructions, and its files. It runs nothing, and reads only through the file system that it is given.
package skills

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"lintel/agents/memory/words"
	"lintel/designdocs/page"
	"lintel/internal/lazy"
	"lintel/internal/plain"
	"lintel/internal/source"
	"lintel/internal/yamlfile"
)

// Folders hold one folder for each skill. New skills go in the first, and of two with one name the earlier counts.
var Folders = []string{".agents/skills", ".claude/skills", ".github/skills", ".cursor/skills", ".codex/skills", ".gemini/skills", ".opencode/skills", "skills"}

const (
	mainFile       = "SKILL.md"
	maxDescription = 1024
	maxFiles       = 200
)

// Skill is the first level: what an agent needs to decide whether to read more.
type Skill struct {
	Name        string   `json:"name"`
	Description string   `json:"description"`
	Tags        []string `json:"tags,omitempty"`
	Folder      string   `json:"folder"`
	Score       float64  `json:"score,omitempty"` // set by Match

	file    string // its SKILL.md; empty for a skill of the registry
	trigger string
}

// Index is a project's skills, by name.
type Index struct {
	Skills   []Skill  `json:"skills"`
	Problems []string `json:"problems,omitempty"` // why some could not be read

	copies []Skill // every one found
}

// Read finds the skills. One that cannot be read is a problem, and hides no other.
func Read(files fs.FS) Index {
	x := Index{Skills: []Skill{}}
	for _, folder := range Folders {
		entries, err := fs.ReadDir(files, folder)
		if err != nil && !yamlfile.Absent(err) {
			x.Problems = append(x.Problems, err.Error())
		}
		for _, entry := range entries {
			if entry.IsDir() || entry.Type()&fs.ModeSymlink != 0 {
				x.note(readSkill(files, path.Join(folder, entry.Name())))
			}
		}
	}
	x.readRegistry(files)
	slices.SortFunc(x.Skills, func(a, b Skill) int { return cmp.Compare(a.Name, b.Name) })
	return x
}

func (x *Index) note(s Skill, err error) {
	switch {
	case err != nil:
		x.Problems = append(x.Problems, err.Error())
	case s.Name != "":
		if _, err := x.Find(s.Name); err != nil {
			x.Skills = append(x.Skills, s)
		}
		x.copies = append(x.copies, s)
	}
}

// Find returns the skill with a name, in any letter case.
func (x Index) Find(name string) (Skill, error) {
	if i := slices.IndexFunc(x.Skills, func(s Skill) bool { return strings.EqualFold(s.Name, name) }); i >= 0 {
		return x.Skills[i], nil
	}
	return Skill{}, fmt.Errorf("this project has no skill named %q", name)
}

// readSkill returns no name for a folder that holds no skill.
func readSkill(files fs.FS, folder string) (s Skill, err error) {
	entries, err := fs.ReadDir(files, folder)
	i := slices.IndexFunc(entries, func(entry fs.DirEntry) bool { return strings.EqualFold(entry.Name(), mainFile) })
	if i < 0 {
		return s, err
	}
	file := path.Join(folder, entries[i].Name())
	text, err := page.Read(files, file)
	if err != nil {
		return s, err
	}
	if s, _, err = parse(text); err != nil {
		return s, fmt.Errorf("%s: %w", file, err)
	}
	s.Name, s.Folder, s.file = cmp.Or(s.Name, path.Base(folder)), folder, file
	return s, nil
}

var (
	frontMatter = lazy.Compile(`(?s)\A(\s*)---[ \t]*(\n.*?)\n---[ \t]*(?:\n|\z)`)
	// Agents accept a description with a bare colon in it, which YAML does not.
	bareDescription = lazy.Compile(`(?m)^description:[ \t]+([^"'|>\s].*: .*)$`)
)

func parse(text []byte) (s Skill, body string, err error) {
	text = bytes.ReplaceAll(bytes.ReplaceAll(source.TrimBOM(text), []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	found := frontMatter.FindSubmatch(text)
	if found == nil {
		return s, "", errors.New("line 1: it does not begin with a name and a description between lines of ---")
	}
	var head struct{ Name, Description string }
	written := slices.Concat(found[1], found[2]) // with the file's line numbers
	if err = yaml.Unmarshal(written, &head); err != nil && yaml.Unmarshal(bareDescription.ReplaceAll(written, []byte("description: >-\n  $1")), &head) != nil {
		return s, "", err
	}
	s = Skill{Name: words.Cut(head.Name, 64), Description: words.Cut(head.Description, maxDescription)}
	if s.Description == "" {
		return s, "", errors.New("line 1: its front matter has no description")
	}
	return s, strings.TrimSpace(string(text[len(found[0]):])), nil
}

// Match scores every skill against a task, the best first.
func (x Index) Match(task string) []Skill {
	wanted, scored := words.Of(task), slices.Clone(x.Skills)
	overlap := func(text string) float64 {
		own := words.Of(text)
		return max(own.Within(wanted), wanted.Within(own))
	}
	for i, s := range scored {
		scored[i].Score = 0.5*overlap(s.Name) + 0.3*overlap(s.Description) + 0.3*overlap(s.trigger)
		for _, tag := range s.Tags {
			scored[i].Score += 0.2 * words.Of(tag).Within(wanted)
		}
	}
	slices.SortStableFunc(scored, func(a, b Skill) int { return cmp.Compare(b.Score, a.Score) })
	return scored
}

// Detail is the second level, or with a File the third.
type Detail struct {
	Skill
	File  string   `json:"file,omitempty"`
	Text  string   `json:"text"`
	Files []string `json:"files,omitempty"` // what else can be read
}

// Shown is the text with the names of its files, and nothing in it hidden.
func (d Detail) Shown() string {
	text := strings.TrimRight(strings.ReplaceAll(d.Text, "\r\n", "\n"), "\n")
	if len(d.Files) > 0 {
		text += "\n\nIts files: " + strings.Join(d.Files, ", ")
	}
	return plain.Text(text)
}

// Open returns a skill's instructions and the names of its files or, given one of those, that file.
func Open(files fs.FS, name, file string) (d Detail, err error) {
	if d.Skill, err = Read(files).Find(name); err != nil {
		return d, err
	}
	paths := d.resources(files)
	if file != "" {
		d.File = path.Clean(file)
		if where, listed := paths[d.File]; !listed {
			return d, fmt.Errorf("the skill %s has no file %q", d.Name, file)
		} else if where == "" {
			return d, fmt.Errorf("%s is not in the folder of the skill %s; if the project has it, read it as any other file", d.File, d.Name)
		}
		text, err := page.Read(files, paths[d.File])
		d.Text = string(source.TrimBOM(text))
		return d, err
	}
	for name := range paths {
		d.Files = append(d.Files, name)
	}
	slices.Sort(d.Files)
	if d.file == "" {
		d.Text, _, err = registryDetail(files, d.Skill)
		return d, err
	}
	text, err := page.Read(files, d.file)
	if err == nil {
		_, d.Text, err = parse(text)
	}
	return d, err
}

// resources maps the names of a skill's files to their paths in the project. Links and hidden files are left out.
func (s Skill) resources(files fs.FS) map[string]string {
	paths := map[string]string{}
	_ = fs.WalkDir(files, s.Folder, func(file string, entry fs.DirEntry, err error) error { // what cannot be listed is not offered
		switch name := strings.TrimPrefix(file, s.Folder+"/"); {
		case err != nil || len(paths) == maxFiles:
			return fs.SkipAll
		case file == s.Folder:
		case entry.IsDir() && (entry.Name()[0] == '.' || entry.Name() == "node_modules"):
			return fs.SkipDir
		case entry.Type().IsRegular() && entry.Name()[0] != '.' && file != s.file && (s.file != "" || !s.isRegistryOwn(name)):
			paths[name] = file
		}
		return nil
	})
	if s.file == "" {
		s.addListedFiles(files, paths)
	}
	return paths
}
