package main

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"os"
	"path"
	"slices"
	"time"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"

	"lintel/internal/source"
	"lintel/lsp/text"
	"lintel/lsp/wire"
)

// interactive is the target for a request that someone is waiting on, in milliseconds at the 95th percentile.
const interactive = 50

// requestKind says how often an editor asks, and what the answer is held to.
type requestKind int

const (
	prompt   requestKind = iota // held to the target at all times
	analysed                    // held to it, except that it waits for the first index
	page                        // opened on purpose, and not held to it
)

func (k requestKind) pace() time.Duration {
	if k == prompt {
		return 100 * time.Millisecond
	}
	return 350 * time.Millisecond // just over the pause in typing, after which an editor refreshes its views
}

type request struct {
	name string
	kind requestKind
	send func(context.Context) (size int, err error)
}

var excusedRequests = map[string]string{
	wire.AnalyseImpact: startsRun, wire.Plan: startsRun, wire.GenerateModule: startsRun, wire.GenerateAll: startsRun,
	wire.GenerateStale: startsRun, wire.RequestChange: startsRun, wire.Fix: startsRun, wire.ResumeRun: startsRun,
	wire.SetUpAutopilot: startsRun, wire.AdoptAutopilot: startsRun, wire.StartAutopilot: startsRun, wire.RunTask: startsRun,
	"workspace/executeCommand": "is timed command by command",
}

const startsRun = "starts an agent"

func (e *editorSurvey) timeRequest(ctx context.Context, during phase, r request) error {
	what := timing{Name: r.name, Phase: during}
	if r.kind == prompt || r.kind == analysed && during != indexing {
		what.Target = interactive
	}
	return e.requests.time(what, func() (int, error) { return r.send(ctx) })
}

func (e *editorSurvey) request(method, where string, kind requestKind, params any) request {
	return request{method + where, kind, func(ctx context.Context) (int, error) {
		var answer protocol.LSPAny
		err := e.Call(ctx, method, params, &answer)
		if refusal, ok := errors.AsType[*jsonrpc2.Error](err); ok && refusal.Code == jsonrpc2.Code(protocol.LSPErrorCodesContentModified) {
			return 0, nil // the proper answer when a keystroke overtakes the request
		}
		return len(answer), err
	}}
}

// command fails if the server shows an error, which is how it reports that a command failed.
func (e *editorSurvey) command(name string, args wire.Arguments) request {
	return request{name, page, func(ctx context.Context) (int, error) {
		encoded, err := protocol.Marshal(args)
		earlier := len(e.Heard().Failures)
		err = errors.Join(err, e.Execute(ctx, protocol.Command{Command: name, Arguments: []protocol.LSPAny{encoded}}))
		if failures := e.Heard().Failures[earlier:]; len(failures) > 0 {
			return 0, errors.New(failures[0])
		}
		return 0, err
	}}
}

// keystroke is timed until the file's diagnostics are out.
func (e *editorSurvey) keystroke(where, file string, next func() []byte) request {
	return request{wire.MethodSettle + " after a keystroke" + where, analysed, func(ctx context.Context) (int, error) {
		return 0, errors.Join(e.SetText(ctx, file, string(next())), e.SettleTyping(ctx))
	}}
}

func (e *editorSurvey) placeIn(file string, content []byte, offset int) protocol.TextDocumentPositionParams {
	at := text.Negotiate().Position(source.NewIndex(content).Position(uint32(offset)))
	return protocol.TextDocumentPositionParams{TextDocument: protocol.TextDocumentIdentifier{URI: e.URI(file)}, Position: at}
}

func (e *editorSurvey) documentRequests(where string, at protocol.TextDocumentPositionParams) []request {
	return []request{
		e.request("textDocument/hover", where, prompt, at),
		e.request("textDocument/definition", where, prompt, at),
		e.request("textDocument/codeAction", where, prompt, protocol.CodeActionParams{TextDocument: at.TextDocument, Range: protocol.Range{Start: at.Position, End: at.Position}}),
		e.request("textDocument/codeLens", where, prompt, protocol.CodeLensParams{TextDocument: at.TextDocument}),
	}
}

// requestsAt lists a keystroke in an open function, and then all that an editor may ask about it and its project.
func (e *editorSurvey) requestsAt(at site) []request {
	name, project := e.placeIn(at.file, at.text, at.nameAt), wire.Arguments{URI: e.URI(".")}
	all := append([]request{e.keystroke("", at.file, func() []byte { return e.edited(at) })}, e.documentRequests("", name)...)
	all = append(all,
		e.request("textDocument/completion", "", prompt, name),
		e.request("textDocument/diagnostic", "", prompt, protocol.DocumentDiagnosticParams{TextDocument: name.TextDocument}),
		e.request(wire.MethodStatus, "", prompt, nil),
		e.request(wire.MethodRipple, "", analysed, project),
		e.request(wire.MethodModules, "", analysed, project),
		e.request(wire.MethodRuns, "", analysed, project),
		e.request(wire.MethodBoard, "", analysed, project),
		e.request(wire.MethodMap, "", page, project),
	)
	if project.Run = "last"; e.hasRun {
		all = append(all, e.request(wire.MethodRunLog, "", analysed, project), e.request(wire.MethodRunFiles, "", page, project))
	}
	return all
}

// inDesigns types in the contracts of a sample of designs, which holds the largest, and then in that one alone.
func (e *editorSurvey) inDesigns(ctx context.Context) error {
	var files []string
	texts := map[string][]byte{}
	err := fs.WalkDir(os.DirFS(e.repo.Root), path.Dir(madeDesign), func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		if texts[name], err = e.repo.read(name); bytes.Contains(texts[name], []byte("depends_on:")) {
			files = append(files, name)
		}
		return err
	})
	slices.SortStableFunc(files, func(a, b string) int { return len(texts[b]) - len(texts[a]) })
	count := min(e.rounds, len(files))
	for i := 0; i < count && err == nil; i++ {
		file := files[i*len(files)/count]
		err = e.inDesign(ctx, " in a design", file, texts[file], 1)
	}
	if err != nil {
		return err
	}
	return e.inDesign(ctx, " in the largest design", files[0], texts[files[0]], e.rounds)
}

// inDesign lengthens the name of a design's first function, and asks about that and the design's dependencies.
func (e *editorSurvey) inDesign(ctx context.Context, where, file string, design []byte, rounds int) error {
	contract := max(bytes.Index(design, []byte("```")), 0)
	function := contract + max(bytes.IndexByte(design[contract:], '('), 1) - 1
	dependencies := bytes.Index(design, []byte("depends_on:")) + len("depends_on: [")
	typed := slices.Clone(design)
	requests := append([]request{e.keystroke(where, file, func() []byte { typed = slices.Insert(typed, function+1, 'x'); return typed })},
		e.documentRequests(where, e.placeIn(file, design, function))...)
	requests = append(requests, e.request("textDocument/completion", where, prompt, e.placeIn(file, design, dependencies)))
	return e.whileOpen(ctx, file, func() error {
		err := e.Settle(ctx)
		for _, r := range slices.Repeat(requests, rounds) {
			err = errors.Join(err, e.timeRequest(ctx, e.phase, r))
		}
		return err
	})
}
