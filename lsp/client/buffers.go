package client

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"strings"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"lintel/internal/source"
)

type buffer struct {
	version int32
	text    []byte
}

// Open opens a file as it is on disk, or empty if it is not there.
func (c *Client) Open(ctx context.Context, file string) error {
	name := c.URI(file)
	text, err := os.ReadFile(name.FsPath())
	if err != nil && !os.IsNotExist(err) {
		return err
	}
	c.editing.Lock()
	defer c.editing.Unlock()
	c.buffers[name] = buffer{1, text}
	return c.Notify(ctx, "textDocument/didOpen", protocol.DidOpenTextDocumentParams{
		TextDocument: protocol.TextDocumentItem{URI: name, Version: 1, Text: string(text)},
	})
}

// Close closes a file without saving it.
func (c *Client) Close(ctx context.Context, file string) error {
	c.editing.Lock()
	defer c.editing.Unlock()
	delete(c.buffers, c.URI(file))
	return c.Notify(ctx, "textDocument/didClose", protocol.DidCloseTextDocumentParams{TextDocument: c.identify(file)})
}

// Text returns an open file's text.
func (c *Client) Text(file string) string {
	c.editing.Lock()
	defer c.editing.Unlock()
	return string(c.buffers[c.URI(file)].text)
}

// SetText changes an open file, sending only the lines that differ.
func (c *Client) SetText(ctx context.Context, file, text string) error {
	return c.edit(ctx, c.URI(file), nil, c.encoding.Diff([]byte(c.Text(file)), []byte(text)))
}

// Replace changes the first occurrence of a text in an open file.
func (c *Client) Replace(ctx context.Context, file, old, replacement string) error {
	if _, err := c.find(file, old); err != nil {
		return err
	}
	return c.SetText(ctx, file, strings.Replace(c.Text(file), old, replacement, 1))
}

// edit changes a buffer, which must be at the given version if there is one.
func (c *Client) edit(ctx context.Context, name uri.URI, version *int32, edit protocol.TextEdit) (err error) {
	c.editing.Lock()
	defer c.editing.Unlock()
	b, open := c.buffers[name]
	if !open || version != nil && *version != b.version {
		return fmt.Errorf("%s is not open, or has changed", name)
	}
	if b.text, err = c.encoding.Apply(b.text, edit); err != nil {
		return err
	}
	b.version++
	c.buffers[name] = b
	params := protocol.DidChangeTextDocumentParams{ContentChanges: []protocol.TextDocumentContentChangeEvent{
		&protocol.TextDocumentContentChangePartial{Range: edit.Range, Text: edit.NewText},
	}}
	params.TextDocument.URI, params.TextDocument.Version = name, b.version
	return c.Notify(ctx, "textDocument/didChange", params)
}

func (c *Client) find(file, wanted string) (protocol.Position, error) {
	text := []byte(c.Text(file))
	offset := bytes.Index(text, []byte(wanted))
	if offset < 0 {
		return protocol.Position{}, fmt.Errorf("%s is not open, or does not hold %q", file, wanted)
	}
	return c.encoding.Position(source.NewIndex(text).Position(uint32(offset))), nil
}

func (c *Client) identify(file string) protocol.TextDocumentIdentifier {
	return protocol.TextDocumentIdentifier{URI: c.URI(file)}
}
