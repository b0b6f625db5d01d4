package designdocs

import (
	"bytes"
	"io/fs"
	"reflect"
	"slices"
	"strings"

	"lintel/designdocs/approval"
	"lintel/designdocs/contract"
	"lintel/designdocs/design"
	"lintel/internal/finding"
	"lintel/internal/parallel"
	"lintel/internal/yamlfile"
)

// stored is the designs and approvals, each parsed on its own. Its maps and
// slices are replaced, never changed, so a copy may be brought up to date.
type stored struct {
	designs      []*designFile // in the order of the folder
	unreadable   []finding.Finding
	occupied     map[string]bool // each file and link in the designs folder, in lower case as some file systems see it
	hasApprovals bool

	approvals        map[string]*approvalRecord // by module
	approvalsCurrent bool
}

type designFile struct {
	name       string
	text       []byte
	readable   bool
	recognized bool
	document   *design.Document
	contract   *contract.Contract
	routes     []listedRoute
}

type approvalRecord struct {
	text     []byte
	record   approval.Record
	problems []finding.Finding
}

func (s *stored) readAll(project fs.FS, folder string) {
	earlier := map[string]*designFile{}
	for _, file := range s.designs {
		earlier[file.name] = file
	}
	_, err := fs.Stat(project, approvalsFolder)
	s.hasApprovals, s.approvalsCurrent = err == nil, false
	names := s.walk(project, folder)
	files := make([]*designFile, len(names))
	parallel.Each(len(names), func(i int) { files[i] = readDesign(project, names[i], earlier[names[i]]) })
	s.designs = slices.DeleteFunc(files, func(file *designFile) bool { return file == nil })
}

// reread takes in changes that are all to the text of known designs, and reports whether they are.
func (s *stored) reread(project fs.FS, changed []string) bool {
	designs := slices.Clone(s.designs)
	for _, name := range changed {
		i := slices.IndexFunc(designs, func(file *designFile) bool { return file.name == name })
		if i < 0 {
			return false
		}
		if designs[i] = readDesign(project, name, designs[i]); designs[i] == nil {
			return false
		}
	}
	s.designs, s.approvalsCurrent = designs, true
	return len(changed) > 0
}

func (s *stored) walk(project fs.FS, folder string) (markdown []string) {
	s.occupied, s.unreadable = map[string]bool{}, nil
	// The callback never fails, so neither does the walk.
	_ = fs.WalkDir(project, folder, func(file string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			if !yamlfile.Absent(err) {
				s.unreadable = append(s.unreadable, yamlfile.Unreadable(file, err))
			}
		case !entry.IsDir():
			s.occupied[strings.ToLower(file)] = true
			if isMarkdown(file) && !strings.HasPrefix(entry.Name(), ".") {
				markdown = append(markdown, file)
			}
		}
		return nil
	})
	return markdown
}

// readDesign returns nil for a file that is gone, and earlier for one that has not changed.
func readDesign(project fs.FS, name string, earlier *designFile) *designFile {
	text, found, problems := yamlfile.Read(project, name, maxDesignSize)
	switch {
	case !found:
		return nil
	case earlier != nil && earlier.readable && len(problems) == 0 && bytes.Equal(text, earlier.text):
		return earlier
	}
	return parseDesign(name, text, problems, earlier)
}

func parseDesign(name string, text []byte, problems []finding.Finding, earlier *designFile) *designFile {
	document := design.Parse(name, text)
	file := &designFile{name: name, text: text, readable: len(problems) == 0, recognized: design.Recognize(text), document: document}
	switch {
	case !file.readable:
		document.Problems = problems
	case len(document.Problems) > 0 || document.Kind != design.Module || !design.SaysSomething(document.Contract):
	case earlier != nil && earlier.contract != nil && earlier.document.Contract == document.Contract && reflect.DeepEqual(earlier.document.Blocks, document.Blocks):
		file.contract = earlier.contract
	default:
		offered := contract.Parse(name, document.Blocks, document.Contract)
		if document.Problems = offered.Problems; len(offered.Problems) == 0 {
			file.contract = offered
		}
	}
	if len(document.Problems) == 0 {
		file.routes, document.Problems = readRoutes(name, document.Blocks)
	}
	return file
}

func (s *stored) readApprovals(project fs.FS, designs []*Design) {
	records := make([]*approvalRecord, len(designs))
	parallel.Each(len(designs), func(i int) {
		if records[i] = s.approvals[designs[i].Module]; records[i] == nil || !s.approvalsCurrent {
			records[i] = readApproval(project, approvalFile(designs[i].Module), records[i])
		}
	})
	s.approvals = make(map[string]*approvalRecord, len(designs))
	for i, d := range designs {
		s.approvals[d.Module] = records[i]
	}
}

func readApproval(project fs.FS, name string, earlier *approvalRecord) *approvalRecord {
	text, found, problems := yamlfile.Read(project, name, maxApprovalSize)
	switch {
	case !found || len(problems) > 0:
		return &approvalRecord{problems: problems}
	case earlier != nil && len(text) > 0 && bytes.Equal(text, earlier.text):
		return earlier
	}
	record, problems := approval.Parse(name, text)
	return &approvalRecord{text, record, problems}
}
