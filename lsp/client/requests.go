package client

import (
	"context"

	"go.lsp.dev/protocol"

	"lintel/lsp/wire"
)

// Settle returns once the index is ready and every diagnostic for the edits so far has arrived.
func (c *Client) Settle(ctx context.Context) error {
	return c.Call(ctx, wire.MethodSettle, wire.SettleParams{}, nil)
}

// SettleTyping returns once what does not wait for a pause in typing has arrived: the edited file's diagnostics, and what was mended.
func (c *Client) SettleTyping(ctx context.Context) error {
	return c.Call(ctx, wire.MethodSettle, wire.SettleParams{Typing: true}, nil)
}

// Hover returns what is shown over the first occurrence of a text in an open file.
func (c *Client) Hover(ctx context.Context, file, at string) (protocol.MarkupContent, error) {
	var result struct {
		Contents protocol.MarkupContent `json:"contents"`
	}
	position, err := c.find(file, at)
	if err == nil {
		err = c.Call(ctx, "textDocument/hover", protocol.TextDocumentPositionParams{TextDocument: c.identify(file), Position: position}, &result)
	}
	return result.Contents, err
}

// Definition returns where the first occurrence of a text in an open file leads.
func (c *Client) Definition(ctx context.Context, file, at string) (targets []protocol.Location, err error) {
	position, err := c.find(file, at)
	if err == nil {
		err = c.Call(ctx, "textDocument/definition", protocol.TextDocumentPositionParams{TextDocument: c.identify(file), Position: position}, &targets)
	}
	return targets, err
}

// Completions returns what is offered just after the first occurrence of a text, which must be ASCII and on one line.
func (c *Client) Completions(ctx context.Context, file, after string) (items []protocol.CompletionItem, err error) {
	position, err := c.find(file, after)
	if position.Character += uint32(len(after)); err == nil {
		err = c.Call(ctx, "textDocument/completion", protocol.TextDocumentPositionParams{TextDocument: c.identify(file), Position: position}, &items)
	}
	return items, err
}

// Lenses returns an open file's code lenses.
func (c *Client) Lenses(ctx context.Context, file string) (lenses []protocol.CodeLens, err error) {
	err = c.Call(ctx, "textDocument/codeLens", protocol.CodeLensParams{TextDocument: c.identify(file)}, &lenses)
	return lenses, err
}

// Actions returns the code actions at the first occurrence of a text in an open file.
func (c *Client) Actions(ctx context.Context, file, at string, only ...protocol.CodeActionKind) (actions []protocol.CodeAction, err error) {
	position, err := c.find(file, at)
	if err != nil {
		return nil, err
	}
	err = c.Call(ctx, "textDocument/codeAction", protocol.CodeActionParams{
		TextDocument: c.identify(file), Range: protocol.Range{Start: position, End: position},
		Context: protocol.CodeActionContext{Only: only},
	}, &actions)
	return actions, err
}

// Execute runs the command of an action or a lens.
func (c *Client) Execute(ctx context.Context, command protocol.Command) error {
	return c.Call(ctx, "workspace/executeCommand", protocol.ExecuteCommandParams{Command: command.Command, Arguments: command.Arguments}, nil)
}
