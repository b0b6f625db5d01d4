package permissions

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"lintel/internal/config"
	"lintel/internal/source"
	"lintel/internal/yamlfile"
)

// SharedFile is the settings file of other tools that keep their state in .ai. Lintel reads only its permissions.
const SharedFile = ".ai/settings.json"

const maxSharedFile = 256 << 10

// Source is the permissions that one file sets.
type Source struct {
	File       string
	Repository bool // so what it allows needs trust
	config.Permissions
}

// Sources returns the user's permissions, then the repository's, in rising order of precedence.
func Sources(settings config.Config, project fs.FS) ([]Source, error) {
	shared, err := readShared(project)
	sources := []Source{
		{"user settings", false, settings.User.Permissions},
		{SharedFile, true, shared},
		{config.ProjectFile, true, settings.Project.Permissions},
	}
	for _, source := range sources {
		if _, mistake := New(source.Permissions, "", false); mistake != nil && err == nil {
			err = fmt.Errorf("%s: %w", source.File, mistake)
		}
	}
	return sources, err
}

// Merge adds up the rules, so that no file can drop what another denies. The last mode that is set stands.
func Merge(sources []Source) config.Permissions {
	merged := config.Permissions{Mode: Default}
	for _, s := range sources {
		merged = config.Permissions{
			Mode:  cmp.Or(s.Mode, merged.Mode),
			Allow: slices.Concat(merged.Allow, s.Allow), Ask: slices.Concat(merged.Ask, s.Ask), Deny: slices.Concat(merged.Deny, s.Deny),
		}
	}
	return merged
}

func readShared(project fs.FS) (config.Permissions, error) {
	text, _, problems := yamlfile.Read(project, SharedFile, maxSharedFile)
	if len(problems) > 0 {
		return config.Permissions{}, yamlfile.Failure(problems[0])
	}
	return parseShared(source.TrimBOM(text))
}

func parseShared(text []byte) (config.Permissions, error) {
	if len(bytes.TrimSpace(text)) == 0 {
		return config.Permissions{}, nil
	}
	var file struct {
		Permissions struct {
			Mode  string
			Rules map[string][]string
		}
	}
	if err := json.Unmarshal(text, &file); err != nil {
		var offset int64
		if wrong, isSyntax := errors.AsType[*json.SyntaxError](err); isSyntax {
			offset = wrong.Offset
		} else if wrong, isType := errors.AsType[*json.UnmarshalTypeError](err); isType {
			offset, err = wrong.Offset, errors.New(`expected {"permissions": {"mode": TEXT, "rules": {"allow": [TEXT], "ask": [TEXT], "deny": [TEXT]}}}`)
		}
		return config.Permissions{}, fmt.Errorf("%s:%d: %w", SharedFile, 1+bytes.Count(text[:min(int(offset), len(text))], []byte("\n")), err)
	}
	p := config.Permissions{Mode: strings.ToLower(strings.TrimSpace(file.Permissions.Mode))}
	lists := map[string]*[]string{"allow": &p.Allow, "ask": &p.Ask, "deny": &p.Deny}
	for name, rules := range file.Permissions.Rules {
		list := lists[strings.ToLower(name)]
		if list == nil { // a misspelt deny must not be dropped in silence
			return config.Permissions{}, fmt.Errorf("%s: permissions.rules has %q; it may hold allow, ask and deny", SharedFile, name)
		}
		*list = append(*list, rules...)
	}
	return p, nil
}
