package lsp

import (
	"context"
	"errors"
	"maps"
	"os"
	"slices"
	"syscall"
	"time"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"

	"lintel/lsp/wire"
)

const clientCheckInterval = 2 * time.Second

func (s *server) initialize(params *protocol.InitializeParams) (*protocol.InitializeResult, error) {
	if s.editor != nil {
		return nil, jsonrpc2.NewError(jsonrpc2.InvalidRequest, "initialize was already sent")
	}
	var options wire.Options
	// Lua cannot tell an empty object from an empty list.
	if raw := params.InitializationOptions; len(raw) > 0 && string(raw) != "[]" {
		if err := protocol.Unmarshal(raw, &options); err != nil {
			return nil, invalidParams("initializationOptions: %v", err)
		}
	}
	s.settings, s.editor = options.Settings, newEditor(s.conn, s.tasks, params.Capabilities, options)
	folders, _ := params.WorkspaceFolders.Get()
	for _, folder := range folders {
		s.folders = append(s.folders, folder.URI)
	}
	if root := params.RootURI; len(folders) == 0 && root != nil { //nolint:staticcheck // some clients send nothing else
		s.folders = append(s.folders, *root)
	}
	if params.ProcessID != nil && *params.ProcessID > 0 {
		s.exitWith(int(*params.ProcessID))
	}
	result := &protocol.InitializeResult{
		ServerInfo: protocol.ServerInfo{Name: "lintel", Version: protocol.NewOptional(s.version)},
		Capabilities: protocol.ServerCapabilities{
			PositionEncoding: s.editor.encoding.Kind(),
			TextDocumentSync: &protocol.TextDocumentSyncOptions{
				OpenClose: new(true), Change: new(protocol.TextDocumentSyncKindIncremental), Save: protocol.Boolean(true),
			},
			DefinitionProvider:     protocol.Boolean(true),
			CompletionProvider:     &protocol.CompletionOptions{},
			HoverProvider:          protocol.Boolean(true),
			CodeLensProvider:       &protocol.CodeLensOptions{},
			CodeActionProvider:     &protocol.CodeActionOptions{CodeActionKinds: []protocol.CodeActionKind{kindFix, kindSource}},
			ExecuteCommandProvider: protocol.ExecuteCommandOptions{Commands: slices.Sorted(maps.Keys(commands))},
			Workspace: &protocol.WorkspaceOptions{WorkspaceFolders: &protocol.WorkspaceFoldersServerCapabilities{
				Supported: new(true), ChangeNotifications: protocol.Boolean(true),
			}},
		},
	}
	if s.editor.can.pull {
		result.Capabilities.DiagnosticProvider = &protocol.DiagnosticOptions{Identifier: new("lintel"), InterFileDependencies: true}
	}
	return result, nil
}

func (s *server) initialized(*protocol.LSPAny) error {
	s.arrange()
	return nil
}

func (s *server) shutDown(*protocol.LSPAny) (any, error) {
	close(s.shutdown)
	s.tasks.stop()
	return nil, nil
}

// exitWith ends the server when a process does, since a child of the client may hold the input open.
func (s *server) exitWith(pid int) {
	client, err := os.FindProcess(pid)
	if err != nil {
		return
	}
	gone := func() bool { return errors.Is(client.Signal(syscall.Signal(0)), os.ErrProcessDone) }
	if gone() { // the id is from another container or machine
		return
	}
	s.tasks.start(func(ctx context.Context) {
		for !gone() {
			select {
			case <-ctx.Done():
				return
			case <-time.After(clientCheckInterval):
			}
		}
		s.exit()
	})
}

type configurationParams struct {
	Settings struct {
		Lintel *wire.Settings `json:"lintel"`
	} `json:"settings"`
}

func (s *server) didChangeConfiguration(params *configurationParams) error {
	before := s.settings
	if settings := params.Settings.Lintel; settings != nil {
		s.settings = *settings
	}
	if s.settings.Base != before.Base {
		for _, w := range s.workspaces {
			w.close()
		}
		clear(s.workspaces)
		s.arrange()
	}
	return nil
}
