package designdocs

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"

	"lintel/analysis"
	"lintel/designdocs/approval"
	"lintel/designdocs/design"
	"lintel/designdocs/projectgraph"
	"lintel/internal/config"
	"lintel/internal/paths"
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
func Load(project fs.FS, settings config.Settings) *Set { return (*Set)(nil).Reload(project, settings) }

// Reload is Load for a project that s, which may be nil, was loaded from. It parses
// only what differs, and if it is told which designs changed it reads no other file.
func (s *Set) Reload(project fs.FS, settings config.Settings, changed ...string) *Set {
	next := &Set{settings: settings, byModule: map[string]*Design{}, byPath: map[string]*Design{}, memo: newMemo()}
	if s != nil {
		next.stored, next.memo = s.stored, s.memo
	}
	if s != nil && s.settings.Designs == settings.Designs && next.stored.reread(project, changed) {
		next.graph = s.graph
	} else {
		next.stored.readAll(project, settings.Designs)
	}
	if next.graph == nil || namesDocuments(next.graph) {
		next.graph = projectgraph.Load(project)
	}
	next.assemble(project, s)
	return next
}

func namesDocuments(graph *projectgraph.Graph) bool {
	for _, entry := range graph.Structure {
		if len(entry.DesignDocs) > 0 {
			return true
		}
	}
	return false
}

func (s *Set) assemble(project fs.FS, earlier *Set) {
	if s.graph != nil {
		s.problems = slices.Clone(s.graph.Problems)
	}
	s.listDesigns()
	s.claimModules()
	s.claimPaths()
	s.holdPaths(earlier)
	s.mapModules()
	s.stored.readApprovals(project, s.designs)
	for _, d := range s.designs {
		s.checkDependsOn(d)
		approved := s.stored.approvals[d.Module]
		d.record, d.Findings = approved.record, append(d.Findings, approved.problems...)
		d.changes = earlier.changesOf(d, approved)
		d.judge()
	}
	for i := range s.problems {
		nameInvalid(&s.problems[i])
	}
}

// changesOf compares a design with its approval, unless s, which may be nil, has compared the same two.
func (s *Set) changesOf(d *Design, approved *approvalRecord) []approval.Change {
	if s != nil && s.stored.approvals[d.Module] == approved {
		if before := s.byModule[d.Module]; before != nil && before.document == d.document {
			return before.changes
		}
	}
	return approved.record.Changes(d.document.Parts)
}

// Concerns reports whether a change to this file or folder could alter what Load returns.
func Concerns(changed string, settings config.Settings) bool {
	for _, read := range []string{config.ProjectFile, projectgraph.File, approvalsFolder, settings.Designs} {
		if paths.Within(read, changed) {
			return true
		}
	}
	mayBeFolder := path.Ext(changed) == ""
	return paths.Within(changed, approvalsFolder) || projectgraph.MayName(changed) ||
		paths.Within(changed, settings.Designs) && (isMarkdown(changed) || mayBeFolder)
}

func isMarkdown(file string) bool { return strings.EqualFold(path.Ext(file), ".md") }

// listDesigns counts other Markdown in the folder as broken designs only if
// the project uses designs: elsewhere the folder's name is a coincidence.
func (s *Set) listDesigns() {
	var strays []*Design
	for _, file := range s.stored.designs {
		if file.recognized {
			s.designs = append(s.designs, s.newDesign(file))
		} else if !strings.HasPrefix(strings.ToLower(path.Base(file.name)), "readme.") {
			strays = append(strays, s.newDesign(file))
		}
	}
	if len(s.designs) > 0 || s.stored.hasApprovals {
		s.designs = append(s.designs, strays...)
		s.problems = append(s.problems, s.stored.unreadable...)
	}
	slices.SortStableFunc(s.designs, func(a, b *Design) int { return cmp.Compare(a.Module, b.Module) })
}

// moduleOf names the module of a design too broken to name it itself.
func (s *Set) moduleOf(file string) string {
	return analysis.ModuleID("./" + strings.TrimSuffix(strings.TrimPrefix(file, s.settings.Designs+"/"), path.Ext(file)))
}

func (s *Set) newDesign(file *designFile) *Design {
	document := file.document
	d := &Design{
		Module: document.Module.Name, File: file.name, Kind: document.Kind,
		Revision: document.Revision, Generated: document.Generated, Verify: document.Verify,
		Text: file.text, Title: document.Title,
		Responsibility: document.Responsibility, Contract: document.Contract, Acceptance: document.Acceptance,
		Findings: slices.Clone(document.Problems), document: document, contract: file.contract, routes: file.routes, gaps: gapsUnder(s.settings.Gate.Mode, document),
	}
	if d.Module == "" {
		d.Module = s.moduleOf(file.name)
	}
	if d.Kind == design.Module {
		d.Paths, d.DependsOn = names(document.Paths), names(document.DependsOn)
	}
	return d
}

func names(mentions []design.Mention) []string {
	names := make([]string, len(mentions))
	for i, mention := range mentions {
		names[i] = mention.Name
	}
	return names
}
