package lsp

import (
	"bytes"
	"context"
	"encoding/json"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"lintel/internal/project/projectmap"
)

// projectMap keeps the encoding of the page's own data, which is not the protocol's.
func (in *invocation) projectMap(ctx context.Context) (protocol.LSPAny, error) {
	data, err := in.Map(ctx)
	if err != nil {
		return nil, err
	}
	return json.Marshal(data)
}

// showMap is for an editor that cannot host the page.
func (in *invocation) showMap(ctx context.Context) error {
	data, err := in.Map(ctx)
	if err != nil {
		return err
	}
	store, err := in.workspace.runStore(ctx)
	if err != nil {
		return err
	}
	var page bytes.Buffer
	if err := data.WriteHTML(&page, in.Repo.Root, projectmap.DefaultLink); err != nil {
		return err
	}
	if err := os.MkdirAll(store.Dir, 0o700); err != nil {
		return err
	}
	file := filepath.Join(store.Dir, "map.html")
	if err := atomic.WriteFile(file, &page); err != nil {
		return err
	}
	in.editor.show(ctx, "The map", uri.File(file))
	return nil
}
