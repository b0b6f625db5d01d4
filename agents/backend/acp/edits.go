package acp

import "lintel/agents/permissions"

// edits prefers the protocol's own diffs to the arguments, whose names differ between agents.
func (t toolCall) edits() (edits []permissions.Edit) {
	for _, piece := range t.Content {
		if piece.OldText != "" || piece.NewText != "" {
			edits = append(edits, permissions.Edit{Path: piece.Path, Old: piece.OldText, New: piece.NewText})
		}
	}
	if edits == nil {
		return t.RawInput.Edits()
	}
	return edits
}
