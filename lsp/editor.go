package lsp

import (
	"context"
	"slices"
	"strings"
	"sync/atomic"
	"unicode"
	"unicode/utf8"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"lintel/internal/plain"
	"lintel/lsp/text"
	"lintel/lsp/wire"
)

// editor is the client, with a fallback for each thing that it cannot do.
type editor struct {
	conn     wire.Conn
	tasks    *tasks
	encoding text.Encoding
	can      abilities
	// restricted is set if the user does not trust the workspace, so that nothing may be run.
	restricted bool

	lensInvitations, pullInvitations atomic.Int64

	lastToken   atomic.Int32
	cancellable cancellers[protocol.ProgressToken]
}

type abilities struct {
	markdown, actionLiterals, refreshLenses bool
	progress, showDocument                  bool
	applyEdit, versionedEdits               bool
	pull, refreshPulled                     bool
	extension                               bool // it takes Lintel's own messages
}

func newEditor(conn wire.Conn, tasks *tasks, offered protocol.ClientCapabilities, options wire.Options) *editor {
	workspace, window, document := orZero(offered.Workspace), orZero(offered.Window), orZero(offered.TextDocument)
	formats := orZero(document.Hover).ContentFormat
	refreshPulled := orZero(orZero(workspace.Diagnostics).RefreshSupport)
	return &editor{
		restricted: options.Restricted, conn: conn, tasks: tasks, encoding: text.Negotiate(orZero(offered.General).PositionEncodings...),
		can: abilities{
			markdown:       slices.Index(formats, protocol.MarkupKindMarkdown) == 0,
			actionLiterals: orZero(document.CodeAction).CodeActionLiteralSupport.CodeActionKind.ValueSet != nil,
			refreshLenses:  orZero(orZero(workspace.CodeLens).RefreshSupport),
			progress:       orZero(window.WorkDoneProgress),
			showDocument:   orZero(window.ShowDocument).Support,
			applyEdit:      orZero(workspace.ApplyEdit),
			versionedEdits: orZero(orZero(workspace.WorkspaceEdit).DocumentChanges),
			// An edit changes other files' diagnostics, so pulling serves only a client that can be told to pull again.
			pull:          document.Diagnostic != nil && !options.Extension && (refreshPulled || document.PublishDiagnostics == nil),
			refreshPulled: refreshPulled,
			extension:     options.Extension,
		},
	}
}

func orZero[T any](pointer *T) (value T) {
	if pointer != nil {
		value = *pointer
	}
	return value
}

// notify reports no failure, because a client that cannot be reached is about to end the server.
func (e *editor) notify(method string, params any) {
	if e.tasks.ctx.Err() == nil {
		_ = e.conn.Notify(e.tasks.ctx, method, params)
	}
}

// call waits for the client, so a route must leave it to an answer or a task.
func (e *editor) call(ctx context.Context, method string, params, result any) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	id, err := e.conn.Call(ctx, method, params, result)
	if number, sent := id.Number(); sent && err != nil && ctx.Err() != nil {
		e.notify("$/cancelRequest", protocol.CancelParams{ID: protocol.Integer(number)})
	}
	return err
}

// tell puts Lintel's name before a message that starts in lower case, as errors do. A capital would misspell one that starts with a module or file.
func (e *editor) tell(kind protocol.MessageType, message string) {
	if first, _ := utf8.DecodeRuneInString(message); unicode.IsLower(first) {
		message = "Lintel: " + message
	}
	e.notify("window/showMessage", protocol.ShowMessageParams{Type: kind, Message: inert(message)})
}

// show opens a file, a page in the browser, or else says where it is.
func (e *editor) show(ctx context.Context, what string, file uri.URI) { e.showAt(ctx, what, file, nil) }

// showAt also moves the cursor, unless selection is nil.
func (e *editor) showAt(ctx context.Context, what string, file uri.URI, selection *protocol.Range) {
	var result protocol.ShowDocumentResult
	if e.can.showDocument {
		params := protocol.ShowDocumentParams{URI: file, Selection: selection, TakeFocus: new(true), External: new(strings.HasSuffix(file.FsPath(), ".html"))}
		_ = e.call(ctx, "window/showDocument", params, &result)
	}
	if !result.Success {
		e.tell(protocol.MessageTypeInfo, what+" is in "+file.FsPath())
	}
}

func (e *editor) refreshLenses() {
	if e.can.refreshLenses {
		e.invite(&e.lensInvitations, "workspace/codeLens/refresh")
	}
}

func (e *editor) refreshDiagnostics() {
	if e.can.refreshPulled {
		e.invite(&e.pullInvitations, "workspace/diagnostic/refresh")
	}
}

// invite asks the client to ask again. Invitations that come while one is unanswered go as one, so that none pile up behind a client that has stopped reading.
func (e *editor) invite(waiting *atomic.Int64, method string) {
	if waiting.Add(1) > 1 {
		return
	}
	e.tasks.start(func(ctx context.Context) {
		for covered := int64(1); covered > 0 && ctx.Err() == nil; covered = waiting.Add(-covered) {
			_ = e.call(ctx, method, nil, nil)
		}
	})
}

// inert keeps a message from holding terminal commands, or the links that VS Code makes of Markdown in one.
func inert(message string) string {
	return plain.Text(strings.NewReplacer("](", "] (", "\t", "    ").Replace(message))
}
