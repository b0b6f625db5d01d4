package lsp

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.lsp.dev/protocol"

	"lintel/designdocs"
	"lintel/internal/finding"
	"lintel/lsp/wire"
)

// maxFixes bounds the menu on a contract's heading, which carries every name that it lacks.
const maxFixes = 10

// amendActions offers to change a design as the findings here ask, and as all its findings do if there are more.
func (s *state) amendActions(doc *document, gates, all []finding.Finding) (actions []action) {
	offer := func(title string, args wire.Arguments, answered func(designdocs.Fix) bool) {
		answers := slices.DeleteFunc(slices.Clone(gates), func(f finding.Finding) bool {
			fix, fixable := s.Designs.FixFor(f)
			return !fixable || !answered(fix)
		})
		actions = append(actions, action{newCommand(title, wire.AmendDesign, args), answers})
		if args.Approve = s.Designs.Design(args.Module).State == designdocs.Approved; args.Approve {
			actions = append(actions, action{newCommand(title+" and approve", wire.AmendDesign, args), answers})
		}
	}
	fixes := s.Designs.Fixes(gates)
	fixes = fixes[:min(len(fixes), maxFixes)]
	for _, fix := range fixes {
		args := wire.Arguments{URI: doc.uri, Module: fix.Module, Dependency: fix.Dependency, Symbol: fix.Symbol}
		offer(fix.Title(), args, func(other designdocs.Fix) bool { return other == fix })
	}
	for _, fix := range fixes { // a repeated title is shown once
		elsewhere := func(other designdocs.Fix) bool { return other.Module != fix.Module }
		if asked := slices.DeleteFunc(s.Designs.Fixes(all), elsewhere); len(asked) > 1 {
			title := fmt.Sprintf("Update the design of %s to match the code (%s)", fix.Module, countFixes(asked))
			offer(title, wire.Arguments{URI: doc.uri, Module: fix.Module, All: true}, func(other designdocs.Fix) bool { return !elsewhere(other) })
		}
	}
	return actions
}

func countFixes(fixes []designdocs.Fix) string {
	var counts [3]int
	for _, fix := range fixes {
		counts[fix.How]++
	}
	var parts []string
	for how, verb := range [...]string{designdocs.Adds: "add", designdocs.Rewrites: "change", designdocs.Removes: "remove"} {
		if counts[how] > 0 {
			parts = append(parts, fmt.Sprint(verb, " ", counts[how]))
		}
	}
	return strings.Join(parts, ", ")
}

// amendDesign approves only a design that was approved until now, so that nothing passes but the change that the user chose.
func (in *invocation) amendDesign(ctx context.Context) error {
	design, err := in.design()
	if err != nil {
		return err
	}
	if in.Approve && design.State != designdocs.Approved {
		return fmt.Errorf("nothing was changed, because %s", design.Obstacle())
	}
	amended, err := in.amendment(ctx)
	if err != nil {
		return err
	}
	if in.Approve {
		return in.approve(ctx, in.WithFiles(map[string][]byte{amended.File: amended.Text}).Designs, amended)
	}
	unsaved, err := in.save(ctx, "Change design", amended)
	if err == nil {
		in.editor.tell(protocol.MessageTypeInfo, fmt.Sprintf("Changed %s, which now needs approval.%s", design.File, remindToSave(unsaved)))
	}
	return err
}

func (in *invocation) amendment(ctx context.Context) (designdocs.Write, error) {
	if !in.All {
		return in.Amend(designdocs.Fix{Module: in.Module, Dependency: in.Dependency, Symbol: in.Symbol})
	}
	update, err := in.Update(ctx, in.Module)
	if err != nil {
		return designdocs.Write{}, err
	}
	refused := errors.Join(update.Refused...)
	if len(update.Writes) == 0 {
		return designdocs.Write{}, errors.Join(fmt.Errorf("nothing in the design of %s was changed", in.Module), refused)
	}
	if refused != nil {
		in.editor.tell(protocol.MessageTypeWarning, refused.Error())
	}
	return update.Writes[0], nil
}
