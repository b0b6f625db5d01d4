package analysis

import (
	"path"
	"slices"
	"strings"

	"lintel/analysis/lang"
	"lintel/analysis/lang/cfamily"
	"lintel/analysis/lang/golang"
	"lintel/analysis/lang/java"
	"lintel/analysis/lang/python"
	"lintel/analysis/lang/rust"
	"lintel/analysis/lang/typescript"
	"lintel/analysis/resolve"
	"lintel/internal/config"
)

var languages = []*lang.Language{golang.Language, python.Language, typescript.Language, cfamily.Language, rust.Language, java.Language}

// DialectOf returns how a file is parsed, or nils if it is not source code.
func DialectOf(file string) (*lang.Language, *lang.Dialect) {
	extension := strings.ToLower(path.Ext(file))
	for _, language := range languages {
		for _, dialect := range language.Dialects {
			if slices.Contains(dialect.Extensions, extension) {
				return language, dialect
			}
		}
	}
	return nil, nil
}

func isManifest(file string) bool {
	return file == config.ProjectFile || slices.ContainsFunc(languages, func(l *lang.Language) bool { return l.IsManifest(file) })
}

// manifestFault says why a manifest cannot be read, or nothing if it can.
func manifestFault(file string, text []byte) string {
	for _, language := range languages {
		if !language.IsManifest(file) {
			continue
		}
		if err := language.CheckManifest(file, text); err != nil {
			cause, _, _ := strings.Cut(err.Error(), "\n")
			return "is malformed, so some imports may not be followed: " + cause
		}
	}
	return ""
}

func abridgeManifest(file string, text []byte) []byte {
	for _, language := range languages {
		if language.AbridgeManifest != nil && language.IsManifest(file) {
			return language.AbridgeManifest(file, text)
		}
	}
	return text
}

// MaySupply reports whether a module, or a declaration that went with its top-level class, may now come from a library or another language.
func (s *Snapshot) MaySupply(earlier *Snapshot, gone resolve.Decl) bool {
	u := gone.Unit
	for gone.Facts().Parent != 0 {
		gone.ID = gone.Facts().Parent
	}
	if u.Lang.MaySupply == nil || gone.ID != 0 && len(s.Declarations(gone.Symbol())) > 0 {
		return false
	}
	type loss struct {
		since *Snapshot
		resolve.Decl
	}
	answer, known := s.supplied.Load(loss{earlier, gone})
	if !known { // each of thousands of uses asks
		answer = u.Lang.MaySupply(earlier.manifests, s.manifests, u.Text(u.Package), gone.Name())
		s.supplied.Store(loss{earlier, gone}, answer)
	}
	return answer.(bool)
}

// matters reports whether a file's content can affect the graph.
func matters(file string) bool {
	language, _ := DialectOf(file)
	return (language != nil || isManifest(file)) && !inFolder(file, "node_modules")
}

func inFolder(file, name string) bool {
	return strings.HasPrefix(file, name+"/") || strings.Contains(file, "/"+name+"/")
}
