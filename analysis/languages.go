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

// matters reports whether a file's content can affect the graph.
func matters(file string) bool {
	language, _ := DialectOf(file)
	return (language != nil || isManifest(file)) && !inFolder(file, "node_modules")
}

func inFolder(file, name string) bool {
	return strings.HasPrefix(file, name+"/") || strings.Contains(file, "/"+name+"/")
}
