package lsp

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"time"

	"go.lsp.dev/protocol"

	"lintel/agents/runs"
	"lintel/designdocs"
)

func (in *invocation) design() (*designdocs.Design, error) {
	if design := in.Designs.Design(in.Module); design != nil {
		return design, nil
	}
	return nil, fmt.Errorf("%s has no design", in.Module)
}

func (in *invocation) openDesign(ctx context.Context) error {
	design, err := in.design()
	if err == nil {
		in.editor.show(ctx, "The design of "+in.Module, in.uri(design.File))
	}
	return err
}

func (in *invocation) createDesign(ctx context.Context) error {
	template, err := in.Designs.New(in.Module, nil, in.Graph)
	if err != nil {
		return err
	}
	if _, err := in.save(ctx, "Create design", template); err != nil {
		return err
	}
	in.editor.show(ctx, "The new design of "+in.Module, in.uri(template.File))
	return nil
}

func (in *invocation) approveDesign(ctx context.Context) error {
	design, err := in.design()
	if err != nil {
		return err
	}
	if in.URI != in.uri(design.File) { // the user is not looking at it
		if err := in.confirmApproval(ctx, design); err != nil {
			return err
		}
	}
	return in.approve(ctx, in.Designs)
}

// approve records the approval of the design as designs has it. amended is that text, if it is not yet in the file.
func (in *invocation) approve(ctx context.Context, designs *designdocs.Set, amended ...designdocs.Write) error {
	design, who, now := designs.Design(in.Module), designdocs.Approver(ctx, in.Repo), time.Now()
	writes, err := designs.Approve(in.Module, who, now)
	if err != nil {
		return err
	}
	graph, err := designs.Chronicle(now, in.Module)
	if err != nil {
		return err
	}
	if len(writes) == 0 || writes[0].File != design.File {
		writes = append(amended, writes...)
	}
	unsaved, err := in.save(ctx, "Approve design", append(writes, graph...)...)
	if err != nil {
		return err
	}
	if !slices.Contains(unsaved, design.File) && in.Unsaved()[design.File] != nil {
		unsaved = append(unsaved, design.File)
	}
	changes := ""
	if design.State == designdocs.Edited {
		changes = " (" + design.EditSummary() + ")"
	}
	in.editor.tell(protocol.MessageTypeInfo, fmt.Sprintf("Approved %s as %s%s.%s", in.Module, who, changes, remindToSave(unsaved)))
	return nil
}

// confirmApproval returns nil if the user approves, and the design is still the one they were asked about.
func (in *invocation) confirmApproval(ctx context.Context, asked *designdocs.Design) error {
	const approve, read = "Approve", "Read it first"
	question := fmt.Sprintf("Approve %s? It is %s.", asked.File, designStatus(asked))
	if asked.State == designdocs.Edited {
		question = fmt.Sprintf("Approve %s? Since its last approval: %s.", asked.File, asked.EditSummary())
	}
	choice, err := in.editor.ask(ctx, question, read, approve)
	if err != nil {
		return orInTerminal(err, "lintel design approve "+in.Module)
	}
	if choice == read {
		in.editor.show(ctx, "The design of "+in.Module, in.uri(asked.File))
	}
	if choice != approve {
		return context.Canceled
	}
	if err := in.catchUp(ctx); err != nil {
		return err
	}
	if design := in.Designs.Design(in.Module); design == nil || !bytes.Equal(design.Text, asked.Text) {
		return fmt.Errorf("%s changed while you were asked, so nothing was approved", asked.File)
	}
	return nil
}

func (s *state) save(ctx context.Context, label string, writes ...designdocs.Write) (unsaved []string, err error) {
	edits := make([]runs.Edit, len(writes))
	for i, write := range writes {
		edits[i] = runs.Edit{File: write.File, Text: write.Text}
	}
	return s.deliver(ctx, label, edits, func(closed []runs.Edit) error {
		writes := make([]designdocs.Write, len(closed))
		for i, edit := range closed {
			writes[i] = designdocs.Write{File: edit.File, Text: edit.Text}
		}
		return s.Save(ctx, writes...)
	})
}
