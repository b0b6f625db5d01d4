package config

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"lintel/internal/confined"
	"lintel/internal/finding"
	"lintel/internal/userdirs"
	"lintel/internal/yamlfile"
)

const (
	userFile = "config.yaml"
	maxSize  = 256 << 10
)

// Load reads both files; either may be absent. Mistakes in the project's are
// design-invalid findings, and what could be read still counts. A mistake in
// the user's is an error, and none of that file counts.
func Load(project fs.FS) (Config, []finding.Finding, error) {
	settings, problems := read(project, ProjectFile)
	for i := range problems {
		problems[i].Subject = "settings"
	}
	user, err := LoadUser()
	return Config{User: user, Project: settings}, problems, err
}

// LoadSound is Load for a caller that acts on the settings of the project at root. Any mistake in them is an error.
func LoadSound(root string) (Config, error) {
	settings, problems, err := Load(confined.FS(root))
	if err == nil && len(problems) > 0 {
		err = yamlfile.Failure(problems[0])
	}
	return settings, err
}

// LoadUser reads the user's file alone.
func LoadUser() (Settings, error) {
	dir, err := userdirs.Config()
	if err != nil {
		return Settings{}, nil // without a home folder there are no user settings
	}
	settings, problems := read(os.DirFS(dir), userFile)
	if len(problems) > 0 {
		return Settings{}, fmt.Errorf("%s:%d: %s", filepath.Join(dir, userFile), problems[0].At.Start.Line+1, problems[0].Message)
	}
	return settings, nil
}

func read(folder fs.FS, name string) (s Settings, problems []finding.Finding) {
	text, _, problems := yamlfile.Read(folder, name, maxSize)
	if len(problems) > 0 {
		return s, problems
	}
	return parse(name, text)
}

func parse(name string, text []byte) (s Settings, problems []finding.Finding) {
	file, gateway := yamlfile.Parse(name, text), s.Gateway.read
	if name != userFile {
		gateway = refuseGateway
	}
	file.Root.Fields(yamlfile.Readers{
		"base":        textInto(&s.Base),
		"designs":     s.readDesigns,
		"gate":        s.Gate.read,
		"sync":        s.Sync.read,
		"audit":       s.Audit.read,
		"services":    s.Services.read,
		"agents":      s.Agents.read,
		"autopilot":   s.Autopilot.read,
		"permissions": s.Permissions.read,
		"sandbox":     s.Sandbox.read,
		"verify":      textInto(&s.Verify),
		"prepare":     textInto(&s.Prepare),
		"executor":    textInto(&s.Executor),
		"executors":   s.readExecutors,
		"gateway":     gateway,
	})
	return s, file.Problems
}

func (s *Settings) readDesigns(v yamlfile.Value) {
	if s.Designs = v.Path(); s.Designs == "." {
		s.Designs = ""
		v.Errorf("designs need a folder of their own, such as docs/designs")
	}
}

func (g *Gate) read(v yamlfile.Value) {
	v.Fields(yamlfile.Readers{
		"require_design": listInto(&g.RequireDesign, yamlfile.Value.Path),
		"mode":           func(v yamlfile.Value) { g.Mode = v.OneOf(Precise, Explore) },
		"require":        g.Require.read,
	})
}

func (r *Require) read(v yamlfile.Value) {
	v.Fields(yamlfile.Readers{
		"architecture": listInto(&r.Architecture, yamlfile.Value.Path),
		"data":         listInto(&r.Data, yamlfile.Value.Path),
		"api":          listInto(&r.API, yamlfile.Value.Path),
	})
}

func (s *Sync) read(v yamlfile.Value) {
	v.Fields(yamlfile.Readers{"on_save": func(v yamlfile.Value) {
		word := v.OneOf("true", "false")
		s.OnSave, s.onSaveSet = word == "true", word != ""
	}})
}

func (a *Audit) read(v yamlfile.Value) {
	v.Fields(yamlfile.Readers{
		"docs":       func(v yamlfile.Value) { a.Docs = v.Path() },
		"claims":     listInto(&a.Claims, readClaim),
		"consistent": listInto(&a.Consistent, readNumberExpression),
		"ignore":     listInto(&a.Ignore, readPattern),
	})
}

func readClaim(v yamlfile.Value) (c Claim) {
	written := map[string]bool{}
	into := func(field *string, key string, read func(yamlfile.Value) string) func(yamlfile.Value) {
		return func(v yamlfile.Value) { *field, written[key] = read(v), v.Text() != "" }
	}
	v.Fields(yamlfile.Readers{
		"pattern": into(&c.Pattern, "pattern", readNumberExpression),
		"count":   into(&c.Count, "count", readPattern),
		"lines":   into(&c.Lines, "lines", readExpression),
	})
	if !written["pattern"] || !written["count"] {
		v.Errorf(`a claim needs a pattern and a count, such as {pattern: '(\d+) plugins', count: 'plugins/*.py'}`)
	}
	if c.Pattern == "" || c.Count == "" || written["lines"] && c.Lines == "" {
		return Claim{}
	}
	return c
}

func readExpression(v yamlfile.Value) string {
	expression := v.Text()
	if _, err := regexp.Compile(expression); err != nil {
		v.Errorf("%v", err)
		return ""
	}
	return expression
}

func readNumberExpression(v yamlfile.Value) string {
	expression := readExpression(v)
	if expression != "" && regexp.MustCompile(expression).NumSubexp() != 1 {
		v.Errorf(`%q needs exactly one group, around the number, such as '(\d+) plugins'`, expression)
		return ""
	}
	return expression
}

func (a *Agents) read(v yamlfile.Value) {
	v.Fields(yamlfile.Readers{
		"default":      textInto(&a.Default),
		"profiles":     mapInto(&a.Profiles, readProfile),
		"roles":        mapInto(&a.Roles, yamlfile.Value.Text),
		"parallel":     func(v yamlfile.Value) { a.Parallel = v.Count() },
		"limits":       a.Limits.read,
		"shared_files": listInto(&a.SharedFiles, readPattern),
	})
}

func (l *Limits) read(v yamlfile.Value) {
	v.Fields(yamlfile.Readers{
		"minutes":  func(v yamlfile.Value) { l.Minutes = v.Amount() },
		"cost_usd": func(v yamlfile.Value) { l.CostUSD = v.Amount() },
		"attempts": func(v yamlfile.Value) { l.Attempts = v.Count() },
	})
}

func (p *Permissions) read(v yamlfile.Value) {
	v.Fields(yamlfile.Readers{
		"mode":  func(v yamlfile.Value) { p.Mode = v.OneOf("default", "plan", "auto", "bypass") },
		"allow": listInto(&p.Allow, yamlfile.Value.Text),
		"ask":   listInto(&p.Ask, yamlfile.Value.Text),
		"deny":  listInto(&p.Deny, yamlfile.Value.Text),
	})
}

func (s *Sandbox) read(v yamlfile.Value) {
	v.Fields(yamlfile.Readers{
		"mode":     func(v yamlfile.Value) { s.Mode = v.OneOf("auto", "required", "off") },
		"read":     listInto(&s.Read, yamlfile.Value.Text),
		"keep_env": listInto(&s.KeepEnv, yamlfile.Value.Text),
	})
}

func readProfile(v yamlfile.Value) (p Profile) {
	v.Fields(yamlfile.Readers{
		"kind":           textInto(&p.Kind),
		"model":          textInto(&p.Model),
		"command":        func(v yamlfile.Value) { p.Command = v.Texts() },
		"env":            mapInto(&p.Env, yamlfile.Value.Text),
		"base_url":       textInto(&p.BaseURL),
		"api_key_env":    textInto(&p.APIKeyEnv),
		"login":          listInto(&p.Login, readHomePath),
		"unconfined":     func(v yamlfile.Value) { p.Unconfined = v.OneOf("true", "false") == "true" },
		"context_tokens": func(v yamlfile.Value) { p.ContextTokens = v.Count() },
		"token_budget":   func(v yamlfile.Value) { p.TokenBudget = v.Count() },
	})
	return p
}

func readHomePath(v yamlfile.Value) string {
	path, err := yamlfile.CleanPath(strings.TrimPrefix(v.Text(), "~/"))
	if err != nil || path == "." {
		v.Errorf("%q is not a path inside your home folder, such as ~/.agent", v.Text())
		return ""
	}
	return path
}

func readPattern(v yamlfile.Value) string {
	if pattern := v.Text(); doublestar.ValidatePattern(pattern) {
		return pattern
	}
	v.Errorf("%q is not a file pattern; check its brackets", v.Text())
	return ""
}

func textInto(field *string) func(yamlfile.Value) {
	return func(v yamlfile.Value) { *field = v.Text() }
}

func listInto[T comparable](field *[]T, read func(yamlfile.Value) T) func(yamlfile.Value) {
	return func(v yamlfile.Value) {
		if !v.Empty() {
			*field = []T{}
		}
		var unreadable T
		for _, item := range v.List() {
			if value := read(item); value != unreadable {
				*field = append(*field, value)
			}
		}
	}
}

func mapInto[V any](field *map[string]V, read func(yamlfile.Value) V) func(yamlfile.Value) {
	return func(v yamlfile.Value) {
		*field = map[string]V{}
		for _, entry := range v.Entries() {
			(*field)[entry.Name] = read(entry.Value)
		}
	}
}
