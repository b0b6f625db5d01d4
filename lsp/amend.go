package lsp

import (
	"context"
	"fmt"
	"slices"

	"go.lsp.dev/protocol"

	"lintel/designdocs"
	"lintel/internal/finding"
	"lintel/lsp/wire"
)

// maxFixes bounds the menu on a contract's heading, which carries every name that it lacks.
const maxFixes = 10

// amendActions offers to add to a design what its findings ask for.
func (s *state) amendActions(doc *document, gates []finding.Finding) (actions []action) {
	var fixes []designdocs.Fix
	answers := map[designdocs.Fix][]finding.Finding{}
	for _, f := range gates {
		if fix, fixable := s.Designs.FixFor(f); fixable {
			if answers[fix] = append(answers[fix], f); !slices.Contains(fixes, fix) {
				fixes = append(fixes, fix)
			}
		}
	}
	for _, fix := range fixes[:min(len(fixes), maxFixes)] {
		title := fmt.Sprintf("Add %s to the contract of %s", fix.Symbol, fix.Module)
		if fix.Dependency != "" {
			title = fmt.Sprintf("Add %s to the dependencies of %s", fix.Dependency, fix.Module)
		}
		args := wire.Arguments{URI: doc.uri, Module: fix.Module, Dependency: fix.Dependency, Symbol: fix.Symbol}
		actions = append(actions, action{newCommand(title, wire.AmendDesign, args), answers[fix]})
		if args.Approve = s.Designs.Design(fix.Module).State == designdocs.Approved; args.Approve {
			actions = append(actions, action{newCommand(title+" and approve", wire.AmendDesign, args), answers[fix]})
		}
	}
	return actions
}

// amendDesign approves only a design that was approved until now, so that nothing passes but the addition that the user chose.
func (in *invocation) amendDesign(ctx context.Context) error {
	design, err := in.design()
	if err != nil {
		return err
	}
	if in.Approve && design.State != designdocs.Approved {
		return fmt.Errorf("nothing was changed, because %s", design.Obstacle())
	}
	amended, err := in.Amend(designdocs.Fix{Module: in.Module, Dependency: in.Dependency, Symbol: in.Symbol})
	if err != nil {
		return err
	}
	if in.Approve {
		return in.approve(ctx, in.WithFiles(map[string][]byte{amended.File: amended.Text}).Designs, amended)
	}
	unsaved, err := in.save(ctx, "Add to design", amended)
	if err == nil {
		in.editor.tell(protocol.MessageTypeInfo, fmt.Sprintf("Added %s to %s, which now needs approval.%s", in.Dependency+in.Symbol, design.File, remindToSave(unsaved)))
	}
	return err
}
