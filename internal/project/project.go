// Package project opens a project and joins its graph, ripple and gate into
// the answers that every front end gives. It never prints or speaks a protocol,
// and writes into the project only what is passed to [View.Save].
package project

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"lintel/analysis"
	"lintel/internal/git"
)

// Options say how a project is opened.
type Options struct {
	Base     string                // measure everything from the merge base with this ref
	Staged   bool                  // look at the index, not the working tree
	Watch    bool                  // follow the disk until Close
	Progress func(done, total int) // called from several goroutines while files are first read
	// Changed is called, from another goroutine, after the disk or a baseline has changed the view.
	Changed func()
	// Notice is given what the user should be told, such as that there is no commit to compare with.
	Notice func(message string)
}

// Project is an open project.
type Project struct {
	options     Options
	repo        *git.Repo
	workspace   *analysis.Workspace
	history     *history
	cancelWatch func()
	stop        func() // cancels the watch and waits for it

	mu   sync.Mutex
	view *View
}

// Open indexes the project that holds dir.
func Open(ctx context.Context, dir string, options Options) (*Project, error) {
	repo, err := git.Open(ctx, dir)
	if err != nil {
		return nil, err
	}
	if options.Staged && repo.Outside != "" {
		return nil, errors.New("nothing is staged outside a git repository")
	}
	p := &Project{options: options, repo: repo, cancelWatch: func() {}, stop: func() {}}
	if options.Watch && !analysis.IsTooBroad(repo.Root) {
		opened := make(chan struct{})
		defer close(opened)
		p.watch(ctx, opened) // before the files are read, so that no change falls between
	}
	if err := p.index(ctx); err != nil {
		p.cancelWatch()
		return nil, err
	}
	if nested := nestedProject(repo.Root, dir); nested != "" {
		p.notice(fmt.Sprintf("%s is not read: the project is the whole repository, %s", nested, repo.Root))
	}
	return p, nil
}

func (p *Project) index(ctx context.Context) (err error) {
	view := &View{Repo: p.repo, files: overlay{root: p.repo.Root}}
	var (
		documents errgroup.Group // read beside the code, on which they do not depend
		staged    []git.Entry
	)
	documents.Go(func() (err error) {
		if !p.options.Staged {
			return view.loadDocuments()
		}
		if staged, err = p.repo.Staged(ctx); err != nil {
			return err
		}
		return view.loadStored(ctx, staged)
	})
	p.workspace, err = analysis.Open(ctx, p.repo, p.options.Progress)
	unread := documents.Wait()
	if err != nil {
		return err
	}
	view.Graph = p.workspace.Snapshot()
	p.history = &history{repo: p.repo, workspace: p.workspace, notice: p.notice}
	if p.options.Watch {
		p.history.opening = view.Graph
	}
	if err = unread; err == nil && p.options.Staged {
		view.Graph, err = p.workspace.Stored(ctx, view.Graph, staged)
	}
	if err != nil {
		p.workspace.Close()
		return err
	}
	view.baselines = p.history.at(p.options.Base, view.Config)
	p.view = view.fresh()
	if p.options.Watch { // so that the first keystroke finds everything ready
		defer p.workspace.SaveCache()
		if _, err := view.Graph.LinkAll(ctx); err != nil {
			return err
		}
		_, _ = view.baselines.get(ctx, view.Graph) // whoever asks for findings gets the error
		view.Graph.Services()
	}
	return nil
}

// Close stops watching and saves the cache. Views stay usable.
func (p *Project) Close() {
	p.stop()
	p.workspace.Close()
}

// View returns the project as it is now.
func (p *Project) View() *View {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.view
}

func (p *Project) notice(message string) {
	if p.options.Notice != nil {
		p.options.Notice(message)
	}
}

// SetBuffer lays an editor's text, which must never change, over any file of the project.
func (p *Project) SetBuffer(ctx context.Context, file string, text []byte) error {
	if text == nil {
		text = []byte{}
	}
	err := p.workspace.SetBuffer(ctx, file, text)
	p.publish([]string{file}, func(buffers map[string][]byte) { buffers[file] = text }, nil)
	return err
}

// CloseBuffer uncovers the file on disk again.
func (p *Project) CloseBuffer(file string) {
	p.workspace.CloseBuffer(file)
	p.publish([]string{file}, func(buffers map[string][]byte) { delete(buffers, file) }, nil)
}

// Refresh reads files or folders again without waiting for the watcher, as after writing them.
func (p *Project) Refresh(ctx context.Context, paths ...string) error {
	err := p.workspace.Reread(ctx, paths)
	if err == nil {
		p.workspace.HideIgnored(paths)
	}
	p.publish(paths, nil, nil)
	return err
}

// publish makes a new view, if the changed paths or the graph call for one, and reports whether they did.
func (p *Project) publish(changed []string, editBuffers func(map[string][]byte), moved *baselines) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	next := p.view.fresh()
	if editBuffers != nil {
		next.files.texts = make(map[string][]byte, len(p.view.files.texts)+1)
		maps.Copy(next.files.texts, p.view.files.texts)
		editBuffers(next.files.texts)
	}
	next.Graph = p.workspace.Snapshot()
	if moved != nil {
		next.baselines = moved
	}
	reload := slices.ContainsFunc(changed, next.concerns)
	if reload {
		if err := cmp.Or(next.reloadDesigns(changed), next.releaseSaved()); err != nil && !p.isGone() {
			p.notice(err.Error())
		}
		if next.Config.Merged().Base != p.view.Config.Merged().Base {
			next.baselines = p.history.at(p.options.Base, next.Config)
		}
	}
	if next.gone = p.isGone(); !reload && editBuffers == nil && moved == nil && next.Graph == p.view.Graph && next.gone == p.view.gone {
		return false
	}
	p.view = next
	return true
}
