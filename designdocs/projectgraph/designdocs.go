package projectgraph

import (
	"io/fs"
	"path"
	"strings"

	"lintel/designdocs/design"
	"lintel/internal/finding"
	"lintel/internal/lazy"
	"lintel/internal/source"
	"lintel/internal/yamlfile"
)

const docsFolder = "docs"

// DesignDoc is one item of design_docs.
type DesignDoc struct {
	Pattern   string          // such as docs/L2_D01*.md
	At        source.Location // in the graph
	Found     bool
	Skeletons []source.Location // in each matching file that is still a template, the line that shows it
}

// MayName reports whether a graph could name file in design_docs.
func MayName(file string) bool {
	return strings.HasPrefix(file, docsFolder+"/") && strings.HasSuffix(file, ".md")
}

// library reads each folder and document once, however many entries name it.
type library struct {
	consulted bool
	project   fs.FS
	folders   map[string][]fs.DirEntry
	docs      map[string][]source.Location
	problems  []finding.Finding
}

func newLibrary(project fs.FS) *library {
	return &library{project: project, folders: map[string][]fs.DirEntry{}, docs: map[string][]source.Location{}}
}

func (l *library) find(item yamlfile.Value) DesignDoc {
	l.consulted = true
	written := item.Path()
	if written == "" {
		return DesignDoc{}
	}
	prefix := docsFolder + "/" + strings.TrimSuffix(strings.TrimPrefix(written, docsFolder+"/"), ".md")
	doc := DesignDoc{Pattern: prefix + "*.md", At: item.At()}
	folder, start := path.Split(prefix)
	for _, file := range l.list(path.Clean(folder)) {
		if name := file.Name(); !file.IsDir() && strings.HasPrefix(name, start) && strings.HasSuffix(name, ".md") {
			doc.Found = true
			doc.Skeletons = append(doc.Skeletons, l.skeleton(folder+name)...)
		}
	}
	return doc
}

func (l *library) list(folder string) []fs.DirEntry {
	files, listed := l.folders[folder]
	if !listed {
		var err error
		if files, err = fs.ReadDir(l.project, folder); err != nil && !yamlfile.Absent(err) {
			l.problems = append(l.problems, yamlfile.Unreadable(folder, err))
		}
		l.folders[folder] = files
	}
	return files
}

// unwritten matches AgentPrecept's two markers, and the hourglass in its templates' status line.
var unwritten = lazy.Compile(`(?m)placeholder|TODO:|^>.*⏳|(状态|[Ss]tatus)[\s*:：|]{0,4}⏳`)

func (l *library) skeleton(file string) []source.Location {
	if marks, read := l.docs[file]; read {
		return marks
	}
	text, _, problems := yamlfile.Read(l.project, file, maxSize)
	l.problems = append(l.problems, problems...)
	text = source.TrimBOM(text)
	var marks []source.Location
	if match := unwritten.FindIndex(text); match != nil {
		marks = append(marks, source.NewIndex(text).Locate(file, source.Span{Start: uint32(match[0]), End: uint32(match[1])}))
	} else if len(problems) == 0 && !design.SaysSomething(string(text)) {
		marks = append(marks, source.Location{File: file})
	}
	l.docs[file] = marks
	return marks
}
