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

	"lintel/agents/runs"
	"lintel/internal/plain"
	"lintel/lsp/wire"
)

func describeResult(run *runs.Run) string {
	if run.Verified {
		return plain.Count(len(run.Files), "file") + ", verified"
	}
	return plain.Count(len(run.Files), "file") + ", unverified"
}

// offerResult says how a run ended, and offers its work.
func (in *invocation) offerResult(ctx context.Context, run *runs.Run) error {
	if !run.Ready() {
		first, _, _ := strings.Cut(strings.Join(run.Problems, "; "), "\n")
		return fmt.Errorf("no module was generated: %s. `lintel runs show %s` has the details", cmp.Or(first, "nothing changed"), run.ID)
	}
	const diff, apply, later = "Show diff", "Apply", "Later"
	news := fmt.Sprintf("Run %s generated %s (%s).", run.ID, run.Subject, describeResult(run))
	if len(run.Warnings) > 0 {
		news += " Outside the module it breaks:\n" + strings.Join(run.Warnings, "\n")
	}
	in.Run = run.ID
	switch choice, err := in.editor.ask(ctx, news, diff, apply, later); {
	case errors.Is(err, errCannotAsk):
		in.editor.tell(protocol.MessageTypeInfo, fmt.Sprintf("%s Apply it with the code action on its design, or with `lintel runs apply %s`.", news, run.ID))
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
	store, err := in.runStore(ctx)
	if err != nil {
		return nil, nil, err
	}
	run, err := store.Find(ctx, in.Run)
	return store, run, err
}

func (in *invocation) showRunDiff(ctx context.Context) error {
	store, run, err := in.findRun(ctx)
	if err != nil {
		return err
	}
	if in.editor.can.extension {
		in.editor.notify(wire.MethodShowRun, wire.ShowRun{URI: in.workspace.uri(), Run: run.ID, View: "diff"})
		return nil
	}
	patch, err := store.Diff(ctx, run)
	if err != nil {
		return err
	}
	file := filepath.Join(store.Dir, run.ID, "result.diff")
	if err := atomic.WriteFile(file, bytes.NewReader(patch)); err != nil {
		return err
	}
	in.editor.show(ctx, "The diff of run "+run.ID, uri.File(file))
	return nil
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
	in.editor.refreshLenses()
	in.editor.tell(protocol.MessageTypeInfo, fmt.Sprintf("Applied run %s to %s.%s", run.ID, plain.Count(len(edits), "file"), remindToSave(unsaved)))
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
	in.editor.refreshLenses()
	in.editor.tell(protocol.MessageTypeInfo, "Discarded run "+run.ID+".")
	return nil
}
