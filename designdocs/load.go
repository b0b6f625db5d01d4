package designdocs

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"

	"lintel/analysis"
	"lintel/designdocs/approval"
	"lintel/designdocs/contract"
	"lintel/designdocs/design"
	"lintel/designdocs/projectgraph"
	"lintel/internal/config"
	"lintel/internal/finding"
	"lintel/internal/yamlfile"
)

const (
	approvalsFolder = ".lintel/approvals"
	maxDesignSize   = 256 << 10
	// A design of nothing but short entries has an approval many times its size.
	maxApprovalSize = 16 << 20
)

func approvalFile(module string) string { return approvalsFolder + "/" + module + ".yaml" }

// Load reads the project's designs, approvals and graph under merged settings.
// It keeps no hold on project, and never fails: what cannot be read becomes a design-invalid finding of Check.
func Load(project fs.FS, settings config.Settings) *Set {
	s := &Set{
		settings: settings, graph: projectgraph.Load(project), memo: &memo{verdicts: map[string]keptVerdict{}, uses: map[string]*keptUses{}},
		byModule: map[string]*Design{}, byPath: map[string]*Design{}, occupied: map[string]bool{},
	}
	if s.graph != nil {
		s.problems = slices.Clone(s.graph.Problems)
	}
	s.readDesigns(project)
	s.claimModules()
	s.claimPaths()
	s.mapModules()
	for _, d := range s.designs {
		s.checkDependsOn(d)
		d.readApproval(project)
		d.judge()
	}
	for i := range s.problems {
		nameInvalid(&s.problems[i])
	}
	return s
}

// Concerns reports whether a change to this file or folder could alter what Load returns.
func Concerns(changed string, settings config.Settings) bool {
	for _, read := range []string{config.ProjectFile, projectgraph.File, approvalsFolder, settings.Designs} {
		if within(read, changed) {
			return true
		}
	}
	mayBeFolder := path.Ext(changed) == ""
	return within(changed, approvalsFolder) || projectgraph.MayName(changed) ||
		within(changed, settings.Designs) && (isMarkdown(changed) || mayBeFolder)
}

func isMarkdown(file string) bool { return strings.EqualFold(path.Ext(file), ".md") }

// readDesigns counts other Markdown in the folder as broken designs only if
// the project uses designs: elsewhere the folder's name is a coincidence.
func (s *Set) readDesigns(project fs.FS) {
	_, err := fs.Stat(project, approvalsFolder)
	hasApprovals := err == nil
	files, unreadable := s.markdownFiles(project)
	var strays []*Design
	for _, file := range files {
		text, found, problems := yamlfile.Read(project, file, maxDesignSize)
		if !found {
			continue
		}
		if design.Recognize(text) {
			s.designs = append(s.designs, s.newDesign(file, text, problems))
		} else if !strings.HasPrefix(strings.ToLower(path.Base(file)), "readme.") {
			strays = append(strays, s.newDesign(file, text, problems))
		}
	}
	if len(s.designs) > 0 || hasApprovals {
		s.designs = append(s.designs, strays...)
		s.problems = append(s.problems, unreadable...)
	}
	slices.SortStableFunc(s.designs, func(a, b *Design) int { return cmp.Compare(a.Module, b.Module) })
}

func (s *Set) markdownFiles(project fs.FS) (files []string, unreadable []finding.Finding) {
	// The callback never fails, so neither does the walk.
	_ = fs.WalkDir(project, s.settings.Designs, func(file string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			if !yamlfile.Absent(err) {
				unreadable = append(unreadable, yamlfile.Unreadable(file, err))
			}
		case !entry.IsDir():
			s.occupied[strings.ToLower(file)] = true
			if isMarkdown(file) && !strings.HasPrefix(entry.Name(), ".") {
				files = append(files, file)
			}
		}
		return nil
	})
	return files, unreadable
}

// moduleOf names the module of a design too broken to name it itself.
func (s *Set) moduleOf(file string) string {
	return analysis.ModuleID("./" + strings.TrimSuffix(strings.TrimPrefix(file, s.settings.Designs+"/"), path.Ext(file)))
}

func (s *Set) newDesign(file string, text []byte, unreadable []finding.Finding) *Design {
	document := design.Parse(file, text)
	if len(unreadable) > 0 {
		document.Problems = unreadable
	}
	var offered *contract.Contract
	if len(document.Problems) == 0 && design.SaysSomething(document.Contract) {
		offered = contract.Parse(file, document.Blocks, document.Contract)
		if document.Problems = offered.Problems; len(offered.Problems) > 0 {
			offered = nil
		}
	}
	return &Design{
		Module: cmp.Or(document.Module.Name, s.moduleOf(file)), File: file,
		Paths: names(document.Paths), DependsOn: names(document.DependsOn),
		Revision: document.Revision, Generated: document.Generated, Verify: document.Verify,
		Text: text, Title: document.Title,
		Responsibility: document.Responsibility, Contract: document.Contract, Acceptance: document.Acceptance,
		Findings: slices.Clone(document.Problems), document: document, contract: offered,
	}
}

func names(mentions []design.Mention) []string {
	names := make([]string, len(mentions))
	for i, mention := range mentions {
		names[i] = mention.Name
	}
	return names
}

func (d *Design) readApproval(project fs.FS) {
	file := approvalFile(d.Module)
	text, found, problems := yamlfile.Read(project, file, maxApprovalSize)
	if found && len(problems) == 0 {
		d.record, problems = approval.Parse(file, text)
	}
	d.Findings = append(d.Findings, problems...)
}
