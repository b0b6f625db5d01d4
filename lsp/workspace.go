package lsp

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"lintel/agents/runs"
	"lintel/internal/project"
	"lintel/lsp/wire"
)

// workspace is one project, with the documents that are open in it.
type workspace struct {
	root, base string
	editor     *editor
	publisher  publisher
	ctx        context.Context // ends when the workspace closes
	cancel     func()
	reopen     func() *workspace // closes it, and returns its successor
	wake       chan struct{}
	told       sync.Map // what the user has heard once
	store      atomic.Pointer[runs.Store]
	tally      atomic.Pointer[tally] // as of the last pause in typing; nil before the first

	runsChanged chan struct{}
	starting    sync.Map // the jobs that are about to begin, by their command line
	followed    sync.Map // the runs whose progress and questions are shown, by id

	autopilotChanged chan struct{}
	autopilotState   atomic.Value // the board's, once autopilot has been used here

	indexed chan struct{} // closed once project or failure is set
	project *project.Project
	failure error

	syncing sync.Mutex           // held while the project is given buffers
	synced  map[string]*document // guarded by syncing

	mu        sync.Mutex // guards the rest, and is never held for long
	spellings []spelling
	uris      *sync.Map            // by file, under these spellings
	documents map[string]*document // replaced, never changed
	edited    chan struct{}        // closed and replaced with documents
	typing    typing
	supersede func()          // cancels the diagnosis in progress
	settling  []chan struct{} // closed when the next diagnosis is published
}

func newWorkspace(e *editor, root, base string) *workspace {
	w := &workspace{
		root: root, base: base, editor: e, publisher: publisher{editor: e, shown: map[uri.URI]publication{}},
		wake: make(chan struct{}, 1), runsChanged: make(chan struct{}, 1), indexed: make(chan struct{}), edited: make(chan struct{}),
		documents: map[string]*document{}, supersede: func() {}, uris: new(sync.Map), autopilotChanged: make(chan struct{}, 1),
	}
	w.ctx, w.cancel = context.WithCancel(e.tasks.ctx)
	return w
}

// run indexes the project, then keeps its diagnostics current until the workspace closes.
func (w *workspace) run(context.Context) {
	w.announce(wire.TopicCode)
	awaitsInit := checkoutOf(w.root) == "" // and not a repository that git refuses
	if w.failure = survive(w.index); w.failure != nil {
		w.tellOnce(protocol.MessageTypeError, "Lintel is off here: "+w.failure.Error())
		close(w.indexed)
		w.announce(wire.TopicCode)
		return
	}
	close(w.indexed)
	if w.project.View().Repo.Outside == "" {
		w.editor.tasks.start(w.watchRuns)
		w.editor.tasks.start(w.watchAutopilot)
		w.editor.tasks.start(w.awaitLoss)
	} else if awaitsInit {
		w.editor.tasks.start(w.awaitRepository)
	}
	w.diagnoseUntilClosed()
	w.syncing.Lock()
	defer w.syncing.Unlock()
	w.project.Close()
}

func (w *workspace) index() (err error) {
	shown := w.editor.beginMeasuredProgress("Indexing " + filepath.Base(w.root))
	defer shown.end()
	const steps = 20
	w.project, err = project.Open(w.ctx, w.root, project.Options{
		Base: w.base, Watch: true, Changed: w.diskChanged,
		Notice: func(message string) { w.tellOnce(protocol.MessageTypeInfo, message) },
		Progress: func(done, total int) {
			if done*steps/total != (done-1)*steps/total {
				shown.report(fmt.Sprintf("%d of %d files", done, total), new(uint32(100*done/total)))
			}
		},
	})
	return err
}

func (w *workspace) close() {
	w.cancel()
	w.publisher.withdraw()
	w.announce(wire.TopicCode)
}

// announce tells an extension to ask again for what it shows.
func (w *workspace) announce(topic wire.Topic) {
	if w.editor.can.extension {
		w.editor.notify(wire.MethodChanged, wire.Changed{URI: w.uri(), Topic: topic})
	}
}

// uri names the root as the client does.
func (w *workspace) uri() uri.URI {
	w.mu.Lock()
	defer w.mu.Unlock()
	return uri.File(respell(w.root, w.spellings))
}

func (w *workspace) isIndexing() bool { return !isClosed(w.indexed) }

func (w *workspace) isNews(key any) bool {
	_, heard := w.told.LoadOrStore(key, true)
	return !heard
}

func (w *workspace) tellOnce(kind protocol.MessageType, message string) {
	if w.ctx.Err() == nil && w.isNews(message) {
		w.editor.tell(kind, message)
	}
}

func (w *workspace) addSpelling(s spelling) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.spellings) > 0 && w.spellings[0] == s {
		return
	}
	others := slices.DeleteFunc(slices.Clone(w.spellings), func(other spelling) bool { return other == s })
	w.spellings, w.uris = append([]spelling{s}, others...), new(sync.Map)
}

// runStore must wait for the index.
func (w *workspace) runStore(ctx context.Context) (store *runs.Store, err error) {
	if store = w.store.Load(); store == nil {
		if store, err = runs.Open(ctx, w.project.View().Repo); err == nil {
			w.store.Store(store)
		}
	}
	return store, err
}
