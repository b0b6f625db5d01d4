// Package secrets keeps keys out of logs, prompts and the environment of
// commands. It knows a key by its variable's name or by its shape; it never
// reads a file, and cannot recognise a key that a program has encoded.
package secrets

import (
	"bytes"
	"cmp"
	"os"
	"slices"
	"strings"

	"lintel/internal/config"
	"lintel/internal/lazy"
)

// Mask stands in for a key.
const Mask = "[redacted]"

// minLength keeps a value such as "true" or "postgres" from being masked wherever the word occurs.
const minLength = 12

var (
	secretName = lazy.Compile(`(?i)(^|_)((API_?)?KEY|(AUTH)?TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIALS|PAT)(_|$)`)
	// agentSetting matches all that configures an agent, since headers and inline settings hold keys too.
	agentSetting = lazy.Compile(`^(ANTHROPIC|CLAUDE|OPENAI|CODEX|GEMINI|OPENCODE)_`)
	keyShape     = lazy.Compile(`\b(sk-(ant-|proj-|or-)[\w-]{20,}|sk-[A-Za-z0-9]{32,}|AIza[\w-]{35}|ya29\.[\w-]{20,}|gh[pousr]_\w{36,}|github_pat_\w{22,})`)
)

// Set is the keys of one environment. It is safe for concurrent use.
type Set struct {
	named  []string // the variables that profiles and the gateway take their keys from
	values []string
	masks  *strings.Replacer
}

// Of finds the keys in this process's environment, and all that the settings name or hold.
func Of(settings config.Settings) *Set {
	return Collect(os.Environ(), settings.Agents.Profiles, settings.Gateway.SecretVariables()...)
}

// Collect finds the keys in an environment and in the agents' profiles. The named variables hold keys too.
func Collect(env []string, profiles map[string]config.Profile, named ...string) *Set {
	s := &Set{named: slices.Clone(named)}
	env = slices.Clone(env)
	for _, profile := range profiles {
		if profile.APIKeyEnv != "" {
			s.named = append(s.named, profile.APIKeyEnv)
		}
		for name, value := range profile.Env {
			env = append(env, name+"="+value)
		}
	}
	var values []string
	for _, variable := range env {
		if name, value, _ := strings.Cut(variable, "="); s.holdsKey(name) {
			for line := range strings.Lines(value) { // a log is masked line by line
				if line = strings.TrimSpace(line); len(line) >= minLength {
					values = append(values, line)
				}
			}
		}
	}
	slices.SortFunc(values, func(a, b string) int { return cmp.Compare(len(b), len(a)) }) // one key may begin another
	var pairs []string
	for _, value := range values {
		pairs = append(pairs, value, Mask)
	}
	s.values, s.masks = values, strings.NewReplacer(pairs...)
	return s
}

func (s *Set) holdsKey(name string) bool {
	// Git's numbered settings are named KEY, and git fails if one is missing.
	return slices.Contains(s.named, name) || secretName.MatchString(name) && !strings.HasPrefix(name, "GIT_CONFIG_KEY_")
}

// Scrub returns env without the keys and the agents' settings. It spares the
// variables named in keep, unless an agent reaches its model by them.
func (s *Set) Scrub(env, keep []string) []string {
	return slices.DeleteFunc(slices.Clone(env), func(variable string) bool {
		name, value, _ := strings.Cut(variable, "=")
		if slices.Contains(s.named, name) || agentSetting.MatchString(name) {
			return true
		}
		return !slices.Contains(keep, name) && (s.holdsKey(name) || name != "PATH" && s.Redact(value) == Mask)
	})
}

// Redact masks every key in text.
func (s *Set) Redact(text string) string {
	return keyShape.ReplaceAllString(s.masks.Replace(text), Mask)
}

// Empty reports whether the environment held no key.
func (s *Set) Empty() bool { return len(s.values) == 0 }

// In reports whether text holds one of the environment's keys. What only has a key's shape may be a test's.
func (s *Set) In(text []byte) bool {
	return slices.ContainsFunc(s.values, func(value string) bool { return bytes.Contains(text, []byte(value)) })
}

// RedactError masks every key in err's message. It still wraps what err wraps.
func (s *Set) RedactError(err error) error {
	if err == nil || s.Redact(err.Error()) == err.Error() {
		return err
	}
	return redacted{s.Redact(err.Error()), err}
}

type redacted struct {
	message string
	cause   error
}

func (r redacted) Error() string { return r.message }
func (r redacted) Unwrap() error { return r.cause }
