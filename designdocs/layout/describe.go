package layout

import (
	"cmp"
	"encoding/json"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"slices"
	"strings"

	"lintel/analysis"
	"lintel/internal/lazy"
	"lintel/internal/plain"
	"lintel/internal/source"
	"lintel/internal/yamlfile"
)

const maxSummary = 300

// Documented returns the opening of what a module's authors wrote about it, as one line: its
// package comment, docstring, package.json description or README. It is "" if there is nothing.
func Documented(project fs.FS, code *analysis.Snapshot, m Module) string {
	read := func(file string) string {
		text, _, _ := yamlfile.Read(project, file, analysis.MaxFileSize)
		return strings.ReplaceAll(string(source.TrimBOM(text)), "\r\n", "\n")
	}
	home := m.Home(code)
	own := slices.DeleteFunc(slices.Clone(m.Files), func(file string) bool { return path.Dir(file) != home || code.Role(file) != analysis.Product })
	for _, file := range own {
		name := strings.TrimSuffix(path.Base(file), path.Ext(file))
		if opening := openingComment(file, read, len(own) == 1 || name == "doc" || name == "__init__" || name == "index" || name == "lib" || name == "mod"); opening != "" {
			return opening
		}
	}
	if home == "src" || home == "src/"+path.Base(home) && slices.Contains(own, home+"/__init__.py") {
		home = "." // the project's main package, which its own files describe
	}
	var manifest struct{ Description string }
	_ = json.Unmarshal([]byte(read(path.Join(home, "package.json"))), &manifest) // a broken one describes nothing
	return cmp.Or(Summary(manifest.Description), Summary(read(path.Join(home, "README.md"))))
}

// Home returns the folder that holds the module.
func (m Module) Home(code *analysis.Snapshot) string {
	if code.Unit(m.Paths[0]) != nil {
		return path.Dir(m.Paths[0])
	}
	return m.Paths[0]
}

var (
	docstring    = lazy.Compile(`(?s)\A(?:\s*#[^\n]*\n)*\s*[rRuU]?(?:"""(.*?)"""|'''(.*?)''')`)
	blockComment = lazy.Compile(`(?s)\A(?:#![^\n]*\n)?\s*/\*\*(.*?)\*/[ \t]*\n(\n|import|export \*|export \{)?`)
	innerDoc     = lazy.Compile(`(?m)(?:^//!.*\n)+|(?s:^/\*!.*?\*/)`)
	innerDocLead = lazy.Compile(`(?m)^/[/*]! ?|\*/\z`)
	commentLead  = lazy.Compile(`(?m)^[ \t]*\*?[ \t]*(@(module|packageDocumentation|fileoverview|file)\b[ \t]*)?`)
)

// openingComment reads a file's comment about its package. Outside Go, only a leading file speaks for its folder.
func openingComment(file string, read func(string) string, leading bool) string {
	switch extension := path.Ext(file); {
	case extension == ".go":
		parsed, err := parser.ParseFile(token.NewFileSet(), file, read(file), parser.PackageClauseOnly|parser.ParseComments)
		if err == nil && (leading || strings.HasPrefix(parsed.Doc.Text(), "Package ") || strings.HasPrefix(parsed.Doc.Text(), "Command ")) {
			return Summary(parsed.Doc.Text())
		}
	case !leading:
	case extension == ".rs":
		return Summary(innerDocLead.ReplaceAllString(innerDoc.FindString(read(file)), ""))
	case extension == ".py" || extension == ".pyi":
		if match := docstring.FindStringSubmatch(read(file)); match != nil {
			return Summary(match[1] + match[2])
		}
	default:
		// A comment that touches a declaration is about that declaration.
		if match := blockComment.FindStringSubmatch(read(file)); match != nil && (match[2] != "" || strings.Contains(match[1], "@module")) {
			return Summary(commentLead.ReplaceAllString(match[1], ""))
		}
	}
	return ""
}

var (
	paragraphBreak = lazy.Compile(`\n\s*\n`)
	heading        = lazy.Compile(`(?m)^#.*$|^.*\n[=~-]{3,}\s*$`)
	notProse       = lazy.Compile(`(?i)^[^\pL` + "`" + `]|^` + "```" + `|copyright|licen[sc]e|SPDX|^(TODO|FIXME|TBD)`)
	link           = lazy.Compile(`\[([^\]]*)\](\([^)]*\)|\[[^\]]*\])?`)
	sentenceEnd    = lazy.Compile(`[.!?] |[。！？]`)
)

// Summary returns the first paragraph of prose in a text, on one line and cut to whole sentences.
func Summary(text string) string {
	for _, paragraph := range paragraphBreak.Split(heading.ReplaceAllString(text, ""), -1) {
		line := plain.Line(plain.Squeeze(paragraph))
		if line == "" || notProse.MatchString(line) {
			continue
		}
		runes := []rune(link.ReplaceAllString(line, "$1"))
		if len(runes) <= maxSummary {
			return string(runes)
		}
		line = string(runes[:maxSummary])
		if ends := sentenceEnd.FindAllStringIndex(line, -1); ends != nil {
			return strings.TrimSpace(line[:ends[len(ends)-1][1]])
		}
		return line + "…"
	}
	return ""
}

// FirstSentence cuts a summary short.
func FirstSentence(summary string) string {
	if end := sentenceEnd.FindStringIndex(summary); end != nil {
		return strings.TrimSpace(summary[:end[1]])
	}
	return summary
}
