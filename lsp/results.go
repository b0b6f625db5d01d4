package lsp

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"lintel/agents"
	"lintel/agents/runs"
	"lintel/internal/plain"
	"lintel/lsp/wire"
)

func describeResult(run *runs.Run) string {
	switch files := plain.Count(len(run.Files), "file"); {
	case run.Then != nil: // designs, which no command verifies
		return files
	case run.Verified:
		return files + ", verified"
	default:
		return files + ", unverified"
	}
}

// offerResult says how a run ended, and offers its work.
func (in *invocation) offerResult(ctx context.Context, run *runs.Run) error {
	switch title := runTitle(run); {
	case run.Cancelled:
		in.editor.tell(protocol.MessageTypeInfo, fmt.Sprintf("%s was stopped. Run %s keeps its work, and can be resumed.", title, run.ID))
		return nil
	case run.Workflow == "impact": // whose report says why, if it failed
		in.editor.show(ctx, "The impact report", uri.File(agents.AssessmentFile(run)))
		return nil
	case run.Status == runs.Failed:
		first, _, _ := strings.Cut(strings.Join(run.Problems, "; "), "\n")
		return fmt.Errorf("%s failed: %s. `lintel runs show %s` has the details", title, cmp.Or(first, "it gave no reason"), run.ID)
	case run.Status == runs.Applied: // from elsewhere, before the last look
		return nil
	case !run.Ready():
		in.editor.tell(protocol.MessageTypeInfo, strings.Join(append([]string{title + " changed no files."}, run.Notes...), "\n"))
		return nil
	}
	const diff, apply, later = "Show diff", "Apply", "Later"
	news := fmt.Sprintf("%s is ready to apply (%s).", runTitle(run), describeResult(run))
	news = strings.Join(append([]string{news}, run.Notes...), "\n")
	if len(run.Warnings) > 0 {
		news += "\nOutside its scope it breaks:\n" + strings.Join(run.Warnings, "\n")
	}
	switch choice, err := in.editor.ask(ctx, news, diff, apply, later); {
	case errors.Is(err, errCannotAsk):
		in.editor.tell(protocol.MessageTypeInfo, fmt.Sprintf("%s Apply it with a code action or `lintel runs apply %s`.", news, run.ID))
	case choice == diff:
		return in.showRunDiff(ctx)
	case choice == apply:
		if err := in.catchUp(ctx); err != nil {
			return err
		}
		return in.applyRun(ctx)
	}
	return nil
}

func (in *invocation) findRun(ctx context.Context) (*runs.Store, *runs.Run, error) {
	store, err := in.workspace.runStore(ctx)
	if err != nil {
		return nil, nil, err
	}
	run, err := store.Find(ctx, in.Run)
	return store, run, err
}

func (in *invocation) showRunDiff(ctx context.Context) error {
	return in.showRun(ctx, "diff", "result.diff", func(store *runs.Store, run *runs.Run) ([]byte, error) { return store.Diff(ctx, run) })
}

func (in *invocation) showRunLog(ctx context.Context) error {
	return in.showRun(ctx, "log", "transcript.txt", transcript)
}

func (in *invocation) showTranscript(ctx context.Context) error {
	return in.showRun(ctx, "transcript", "transcript.txt", transcript)
}

func transcript(store *runs.Store, run *runs.Run) ([]byte, error) {
	var text bytes.Buffer
	err := store.Transcript(run, &text)
	return text.Bytes(), err
}

// showRun has an extension open its own view, if it has one, and otherwise opens a file in the run's folder.
func (in *invocation) showRun(ctx context.Context, view, name string, text func(*runs.Store, *runs.Run) ([]byte, error)) error {
	store, run, err := in.findRun(ctx)
	if err != nil {
		return err
	}
	if in.editor.can.extension && view != "transcript" {
		in.editor.notify(wire.MethodShowRun, wire.ShowRun{URI: in.workspace.uri(), Run: run.ID, View: view})
		return nil
	}
	content, err := text(store, run)
	if err != nil {
		return err
	}
	file := filepath.Join(store.Dir, run.ID, name)
	if err := atomic.WriteFile(file, bytes.NewReader(content)); err != nil {
		return err
	}
	in.editor.show(ctx, fmt.Sprintf("The %s of run %s", view, run.ID), uri.File(file))
	return nil
}

func (in *invocation) cancelRun(ctx context.Context) error {
	store, run, err := in.findRun(ctx)
	if err != nil {
		return err
	}
	_, followed := in.workspace.followed.Load(run.ID)
	if run, err = store.Cancel(ctx, run); err != nil || followed || !run.Cancelled {
		return err
	}
	return in.offerResult(ctx, run)
}

func (in *invocation) applyRun(ctx context.Context) error {
	store, run, err := in.findRun(ctx)
	if err != nil {
		return err
	}
	edits, err := store.Plan(ctx, run, in.Unsaved())
	if err != nil {
		return err
	}
	unsaved, err := in.deliver(ctx, "Apply run "+run.ID, edits, store.Write)
	if err == nil {
		err = store.MarkApplied(run)
	}
	if err != nil {
		return err
	}
	in.workspace.lookAtRuns()
	news := fmt.Sprintf("Applied run %s to %s.%s", run.ID, plain.Count(len(edits), "file"), remindToSave(unsaved))
	if run.Then == nil || len(run.Then.Modules) == 0 {
		in.editor.tell(protocol.MessageTypeInfo, news)
		return nil
	}
	in.editor.tell(protocol.MessageTypeInfo, fmt.Sprintf("%s Read and approve the designs of %s, then resume the run to generate the code.", news, strings.Join(run.Then.Modules, ", ")))
	if err := in.catchUp(ctx); err != nil || in.Designs.Design(run.Then.Modules[0]) == nil {
		return err
	}
	if in.Module = run.Then.Modules[0]; in.editor.can.showDocument {
		return in.openDesign(ctx)
	}
	return nil
}

func (in *invocation) discardRun(ctx context.Context) error {
	store, run, err := in.findRun(ctx)
	if err != nil {
		return err
	}
	if run.Status != runs.Running && store.Unapplied(run) {
		if err := in.editor.confirm(ctx, fmt.Sprintf("The work of run %s was never applied. Delete it?", run.ID), "Delete"); err != nil {
			return orInTerminal(err, "lintel runs discard "+run.ID)
		}
	}
	if err := store.Discard(ctx, run); err != nil {
		return err
	}
	in.workspace.lookAtRuns()
	in.editor.tell(protocol.MessageTypeInfo, "Discarded run "+run.ID+".")
	return nil
}
