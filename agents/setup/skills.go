package setup

import (
	"bytes"
	"embed"
	"path"
	"strings"
)

// sharedSkills is the folder that Codex, Cursor and OpenCode all read.
const sharedSkills = ".agents/skills"

//go:embed skills/*.md
var skillFiles embed.FS

func skills(folder string, options Options) (edits []edit) {
	entries, _ := skillFiles.ReadDir("skills") // what is embedded can always be read
	for _, entry := range entries {
		text, _ := skillFiles.ReadFile("skills/" + entry.Name())
		edits = append(edits, wholeFile(path.Join(folder, strings.TrimSuffix(entry.Name(), ".md"), "SKILL.md"), Skill, text, options))
	}
	return edits
}

// wholeFile writes a file of Lintel's own. One that is there may have been edited, so only Update replaces it.
func wholeFile(file string, part Part, text []byte, options Options) edit {
	return edit{file, part, func(present []byte) ([]byte, error) {
		if len(present) > 0 && !options.Update {
			return present, nil
		}
		return bytes.ReplaceAll(text, []byte("\n"), []byte(lineEnd(present))), nil
	}}
}
