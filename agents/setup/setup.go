// Package setup connects coding agents that people start themselves to a
// project's Lintel: the MCP server, deny rules, skills and an after-edit hook.
// It only ever adds to an agent's settings, and never touches those outside the project.
package setup

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"lintel/designdocs"
	"lintel/internal/confined"
	"lintel/internal/paths"
	"lintel/internal/yamlfile"
)

const maxSettingsSize = 4 << 20

// Part is one of the things that setup gives an agent.
type Part string

// The parts.
const (
	Server    Part = "MCP server"
	DenyRules Part = "deny rules"
	Skill     Part = "skill"
	EditHook  Part = "after-edit hook"
)

// Options choose among what can be set up.
type Options struct {
	Hook   bool // give Claude Code the after-edit hook
	Update bool // replace the skills and rule files that differ from this version's
}

// Agent is a program that setup knows.
type Agent struct {
	Name, Title string
	Note        string // what the user must still do or know

	programs []string // its names on PATH
	signs    []string // files that show that a project is worked on with it
	edits    func(root string, options Options) []edit
}

// edit adds one part to a file's text, which is nil if there is no file. It returns the same text if the part is there.
type edit struct {
	file  string
	part  Part
	apply func(text []byte) ([]byte, error)
}

// Change says what a file lacks.
type Change struct {
	File  string `json:"file"`
	New   bool   `json:"new"`
	Parts []Part `json:"adds"`

	text []byte
}

// Names lists the agents that setup knows.
func Names() (names []string) {
	for _, agent := range agents {
		names = append(names, agent.Name)
	}
	return names
}

// Named returns the agents with these names.
func Named(names ...string) (named []Agent, err error) {
	for _, name := range names {
		i := slices.Index(Names(), strings.TrimSuffix(strings.ToLower(name), "-code"))
		if i < 0 {
			return nil, fmt.Errorf("setup does not know %q; choose among %s", name, strings.Join(Names(), ", "))
		}
		named = append(named, agents[i])
	}
	return named, nil
}

// InProject returns the agents that have settings in the project at root.
func InProject(root string) []Agent {
	return agentsWith(func(a Agent) bool {
		return slices.ContainsFunc(a.signs, func(sign string) bool { return exists(root, sign) })
	})
}

// Installed returns the agents on PATH. It runs none of them.
func Installed() []Agent {
	return agentsWith(func(a Agent) bool {
		return slices.ContainsFunc(a.programs, func(program string) bool {
			_, err := exec.LookPath(program)
			return err == nil
		})
	})
}

func agentsWith(wanted func(Agent) bool) []Agent {
	return slices.DeleteFunc(slices.Clone(agents), func(a Agent) bool { return !wanted(a) })
}

func exists(root, file string) bool {
	_, err := os.Lstat(filepath.Join(root, file))
	return err == nil
}

// Plan works out what the project at root lacks for these agents. It writes nothing.
func Plan(root string, chosen []Agent, options Options) ([]Change, error) {
	changes := []Change{}
	for _, agent := range chosen {
		for _, e := range agent.edits(root, options) {
			file, err := followLinks(root, e.file)
			if err != nil {
				return nil, err
			}
			i := slices.IndexFunc(changes, func(c Change) bool { return c.File == file })
			if i < 0 {
				text, found, problems := yamlfile.Read(confined.FS(root), file, maxSettingsSize)
				if len(problems) > 0 {
					return nil, fmt.Errorf("%s: %s", file, problems[0].Message)
				}
				i, changes = len(changes), append(changes, Change{File: file, New: !found, text: text})
			}
			if err := changes[i].add(e); err != nil {
				return nil, fmt.Errorf("%s: %w", file, err)
			}
		}
	}
	return slices.DeleteFunc(changes, func(c Change) bool { return len(c.Parts) == 0 }), nil
}

func (c *Change) add(e edit) error {
	text, err := e.apply(c.text)
	if err == nil && !bytes.Equal(text, c.text) {
		c.text, c.Parts = text, append(c.Parts, e.part)
	}
	return err
}

// followLinks names the file that a write must go to, so that a link to shared settings stays a link.
func followLinks(root, file string) (string, error) {
	missing := ""
	for file != "." && !exists(root, file) {
		file, missing = path.Dir(file), path.Join(path.Base(file), missing)
	}
	target, err := filepath.EvalSymlinks(filepath.Join(root, file))
	if err != nil {
		return "", fmt.Errorf("cannot follow %s: %w", file, err)
	}
	below, local := paths.From(root, target)
	if !local {
		return "", fmt.Errorf("%s leads out of the project, and setup writes only inside it", file)
	}
	return path.Join(filepath.ToSlash(below), missing), nil
}

// Apply writes the planned changes.
func Apply(root string, changes []Change) error {
	writes := make([]designdocs.Write, len(changes))
	for i, change := range changes {
		writes[i] = designdocs.Write{File: change.File, Text: change.text}
	}
	return designdocs.Save(root, writes...)
}
