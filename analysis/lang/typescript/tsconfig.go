package typescript

import (
	"bytes"
	"encoding/json"
	"maps"
	"path"
	"slices"
	"strings"

	"lintel/internal/shallow"
)

// compilerConfig is the part of a tsconfig that says where imports lead. Its paths are from the project's root.
type compilerConfig struct {
	baseURL         string // "" if unset
	aliases         map[string][]string
	aliasesFrom     string // the folder of the config that set them
	outDir, rootDir string
}

// decode reads JSON with comments and trailing commas. What cannot be read stays empty.
func decode(text []byte, into any) {
	if value, err := shallow.JSON(append(bytes.Clone(text), '\n')); err == nil {
		value.Standardize()
		_ = json.Unmarshal(value.Pack(), into)
	}
}

// readConfigs gives each folder its tsconfig.json or jsconfig.json. Its aliases
// may be in a variant beside it, such as tsconfig.app.json.
func (l *locator) readConfigs(manifests map[string][]byte) {
	files := slices.Sorted(maps.Keys(manifests))
	for _, main := range []bool{true, false} {
		for _, file := range files {
			name, dir := path.Base(file), path.Dir(file)
			if (name == "tsconfig.json" || name == "jsconfig.json") != main || !strings.HasPrefix(name[1:], "sconfig.") {
				continue
			}
			var config compilerConfig
			l.inherit(&config, file, manifests, map[string]bool{})
			if known, exists := l.configs[dir]; !exists || !known.redirects() && config.redirects() {
				l.configs[dir] = config
			}
		}
	}
}

func (c compilerConfig) redirects() bool { return c.baseURL != "" || len(c.aliases) > 0 }

func (l *locator) inherit(config *compilerConfig, file string, manifests map[string][]byte, seen map[string]bool) {
	if seen[file] {
		return
	}
	seen[file] = true
	var parsed struct {
		Extends         any
		CompilerOptions struct {
			BaseURL, OutDir, RootDir *string
			Paths                    map[string][]string
		}
	}
	decode(manifests[file], &parsed)
	dir := path.Dir(file)
	for _, parent := range targetsOf(parsed.Extends) {
		if name, below := splitPackage(parent); l.workspace[name] != nil {
			parent = path.Join(l.workspace[name].dir, below)
		} else {
			parent = path.Join(dir, parent)
		}
		for _, candidate := range []string{parent, parent + ".json", path.Join(parent, "tsconfig.json")} {
			if manifests[candidate] != nil {
				l.inherit(config, candidate, manifests, seen)
				break
			}
		}
	}
	options := parsed.CompilerOptions
	for field, given := range map[*string]*string{&config.baseURL: options.BaseURL, &config.outDir: options.OutDir, &config.rootDir: options.RootDir} {
		if given != nil {
			*field = path.Join(dir, *given)
		}
	}
	if options.Paths != nil {
		config.aliases, config.aliasesFrom = options.Paths, dir
	}
}

// matchPattern finds the key that fits spec best: itself, or the pattern with the longest text before its *.
func matchPattern[V any](patterns map[string]V, spec string) (value V, star string, found bool) {
	if value, found = patterns[spec]; found {
		return value, "", true
	}
	best := ""
	for pattern, candidate := range patterns {
		prefix, suffix, hasStar := strings.Cut(pattern, "*")
		rest, starts := strings.CutPrefix(spec, prefix)
		middle, ends := strings.CutSuffix(rest, suffix)
		longer := len(prefix) - strings.IndexByte(best, '*')
		if hasStar && starts && ends && (longer > 0 || longer == 0 && len(pattern) > len(best)) {
			best, value, star, found = pattern, candidate, middle, true
		}
	}
	return value, star, found
}
