package lsp

import (
	"context"
	"maps"
	"reflect"
	"slices"
	"sync"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"lintel/internal/finding"
)

// publisher remembers what the editor shows for one workspace, and sends only what differs.
// A client that pulls is sent nothing for its open files, and is told when to pull again.
type publisher struct {
	editor *editor

	mu    sync.Mutex
	shown map[uri.URI]publication // guarded by mu; nil once withdrawn
	stale bool                    // guarded by mu: what the client has pulled is out of date
}

type publication struct {
	diagnostics []protocol.Diagnostic
	document    *document // nil for a closed file
}

// publish shows findings. During a burst of typing, other files only lose diagnostics,
// and one that is typed key by key gains none but the impact of the edit.
func (p *publisher) publish(now *state, findings []finding.Finding, burst typing) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.shown == nil {
		return
	}
	defer p.invitePull()
	paused := burst.until.IsZero()
	wanted := now.diagnostics(findings)
	open := make(map[uri.URI]*document, len(now.documents))
	for _, doc := range now.documents {
		open[doc.uri] = doc
	}
	var urgent []uri.URI
	for _, file := range burst.files {
		name := now.uri(file)
		urgent = append(urgent, name)
		next := publication{wanted[name], open[name]}
		if !paused && next.document != nil && next.document.keyed {
			next.diagnostics = withoutNews(p.shown[name].diagnostics, next.diagnostics)
		}
		p.update(name, next, false)
	}
	for name := range p.shown {
		if wanted[name] == nil {
			wanted[name] = []protocol.Diagnostic{}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(wanted)) {
		if paused {
			p.update(name, publication{wanted[name], open[name]}, true)
		} else if !slices.Contains(urgent, name) {
			p.update(name, publication{surviving(p.shown[name].diagnostics, wanted[name]), open[name]}, false)
		}
	}
}

// update sends a change. At a pause it also repeats what was sent for an earlier version of
// the document, since a client may have dropped that as stale, or moved it with the text.
func (p *publisher) update(name uri.URI, next publication, paused bool) {
	last, known := p.shown[name]
	same := len(last.diagnostics)+len(next.diagnostics) == 0 || reflect.DeepEqual(last.diagnostics, next.diagnostics)
	wasPulled, isPulled := p.isPulled(last), p.isPulled(next)
	switch {
	case isPulled:
		if !wasPulled && len(last.diagnostics) > 0 {
			p.send(name, publication{})
		}
		p.stale = p.stale || !same || !wasPulled && len(next.diagnostics) > 0
		p.shown[name] = next
	case !same || known && (paused || wasPulled) && last.document != next.document:
		p.send(name, next)
		p.shown[name] = next
	}
	if paused && len(next.diagnostics) == 0 {
		delete(p.shown, name)
	}
}

func (p *publisher) isPulled(file publication) bool { return p.editor.can.pull && file.document != nil }

func (p *publisher) invitePull() {
	if p.stale {
		p.stale = false
		p.editor.refreshDiagnostics()
	}
}

// pull returns what an open file should show.
func (p *publisher) pull(name uri.URI) []protocol.Diagnostic {
	p.mu.Lock()
	defer p.mu.Unlock()
	if shown := p.shown[name]; p.isPulled(shown) {
		return shown.diagnostics
	}
	return nil
}

// pullDiagnostics has nothing for a file whose diagnostics are pushed, so that none shows twice.
func (s *server) pullDiagnostics(params *protocol.DocumentDiagnosticParams) (answer, error) {
	doc := s.inProject(params.TextDocument.URI)
	return func(ctx context.Context) (any, error) {
		report := protocol.FullDocumentDiagnosticReport{Kind: "full", Items: []protocol.Diagnostic{}}
		// A client that can be told to pull again need not wait for the index.
		if can := s.editor.can; doc != nil && can.pull && (!can.refreshPulled || !doc.workspace.isIndexing()) {
			doc.workspace.settle(ctx, true)
			report.Items = append(report.Items, doc.workspace.publisher.pull(doc.uri)...)
		}
		return report, ctx.Err()
	}, nil
}

func (p *publisher) send(name uri.URI, next publication) {
	params := protocol.PublishDiagnosticsParams{URI: name, Diagnostics: append([]protocol.Diagnostic{}, next.diagnostics...)}
	if next.document != nil {
		params.Version.Set(next.document.version)
	}
	p.editor.notify("textDocument/publishDiagnostics", params)
}

// withdraw clears everything, for good.
func (p *publisher) withdraw() {
	p.mu.Lock()
	defer p.mu.Unlock()
	defer p.invitePull()
	for name, shown := range p.shown {
		if p.isPulled(shown) {
			p.stale = true
		} else {
			p.send(name, publication{})
		}
	}
	p.shown = nil
}

// surviving returns the shown diagnostics whose rule still applies at their place. Their words may wait.
func surviving(shown, wanted []protocol.Diagnostic) []protocol.Diagnostic {
	return slices.DeleteFunc(slices.Clone(shown), func(old protocol.Diagnostic) bool {
		return !slices.ContainsFunc(wanted, func(d protocol.Diagnostic) bool { return d.Range == old.Range && d.Code == old.Code })
	})
}

// withoutNews returns the wanted diagnostics that are shown already, wherever typing has moved them, and every impact.
// One that only changes its words keeps the old ones, which would otherwise spell out each key.
func withoutNews(shown, wanted []protocol.Diagnostic) (kept []protocol.Diagnostic) {
	shown = slices.Clone(shown)
	for _, d := range wanted {
		i := slices.IndexFunc(shown, func(old protocol.Diagnostic) bool { return old.Code == d.Code && old.Message == d.Message })
		if i < 0 {
			i = slices.IndexFunc(shown, func(old protocol.Diagnostic) bool { return old.Code == d.Code && old.Range.Start == d.Range.Start })
		}
		switch {
		case d.Code == protocol.String(finding.RippleImpact):
			kept = append(kept, d)
		case i >= 0:
			d.Message = shown[i].Message
			kept, shown = append(kept, d), slices.Delete(shown, i, i+1)
		}
	}
	return kept
}
