package analysis

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"sync"

	"lintel/analysis/cache"
	"lintel/internal/git"
)

// Workspace follows a project's files and publishes snapshots of them.
type Workspace struct {
	repo  *git.Repo
	cache *cache.Cache

	saving     sync.WaitGroup
	refreshing sync.Mutex // held while the disk is read, which does not hold up typing

	mu       sync.Mutex
	disk     map[string]*file // written under both locks
	buffers  map[string]*buffer
	typing   extractor
	snapshot *Snapshot
}

// Open indexes a project. progress, if not nil, is called from several goroutines.
func Open(ctx context.Context, repo *git.Repo, progress func(done, total int)) (*Workspace, error) {
	if IsTooBroad(repo.Root) {
		return nil, fmt.Errorf("%s is not a project; open the folder of one", repo.Root)
	}
	w := &Workspace{
		repo: repo, cache: cache.Open(cmp.Or(repo.CommonDir, repo.Root)),
		disk: map[string]*file{}, buffers: map[string]*buffer{}, snapshot: Empty(),
	}
	if err := w.rescan(ctx, progress, nil); err != nil {
		w.Close()
		return nil, err
	}
	return w, nil
}

// IsTooBroad reports whether root is the home folder or a whole file system, which Open refuses.
func IsTooBroad(root string) bool { return git.IsHome(root) || filepath.Dir(root) == root }

// Close writes the cache and frees the parsers. Snapshots stay usable.
func (w *Workspace) Close() {
	w.saving.Wait()
	w.cache.Close()
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, b := range w.buffers {
		b.close()
	}
	clear(w.buffers)
	w.typing.close()
	w.typing = extractor{}
}

// SaveCache writes what has been parsed so far for later processes.
func (w *Workspace) SaveCache() { w.cache.Flush() }

// Snapshot returns the latest state.
func (w *Workspace) Snapshot() *Snapshot {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.snapshot
}

// Rescan brings the whole project up to date with the disk.
func (w *Workspace) Rescan(ctx context.Context) error { return w.rescan(ctx, nil, nil) }

func (w *Workspace) rescan(ctx context.Context, progress func(done, total int), prepare func(*Snapshot)) error {
	w.refreshing.Lock()
	defer w.refreshing.Unlock()
	paths, err := w.listing(ctx)
	if err != nil {
		return err
	}
	files, err := w.read(ctx, reading{paths, w.disk, true, w.cache, progress})
	if err != nil {
		return err
	}
	if len(w.disk) == 0 { // beside adopt, which has work for one core only
		w.saving.Go(w.cache.Flush)
	}
	for name := range w.disk {
		if _, listed := files[name]; !listed {
			files[name] = nil
		}
	}
	w.adopt(files, prepare)
	return nil
}

// ManyFiles is where a change stops being someone's edit, and is worth caching, listing whole and preparing.
const ManyFiles = 32

// Reread brings some files and folders up to date with the disk.
func (w *Workspace) Reread(ctx context.Context, hints []string) error {
	return w.RereadAside(ctx, hints, nil)
}

// RereadAside is Reread for a change that takes long to link. It first gives prepare,
// if not nil, the coming snapshot, and until that returns edits are laid over the present one.
func (w *Workspace) RereadAside(ctx context.Context, hints []string, prepare func(coming *Snapshot)) error {
	if slices.ContainsFunc(hints, func(hint string) bool { return hint == "." || path.Base(hint) == ".gitignore" }) {
		return w.rescan(ctx, nil, prepare)
	}
	w.refreshing.Lock()
	defer w.refreshing.Unlock()
	paths, strangers := w.sortHints(hints)
	if len(strangers) > 0 {
		if len(strangers) > ManyFiles {
			strangers = nil
		}
		listed, err := w.listing(ctx, strangers...)
		if err != nil {
			return err
		}
		paths = append(paths, slices.DeleteFunc(listed, func(name string) bool { return w.disk[name] != nil })...)
	}
	if len(paths) == 0 {
		w.adopt(nil, prepare)
		return nil
	}
	r := reading{paths: paths, known: w.disk}
	if len(paths) > ManyFiles {
		r.cache = w.cache
	}
	files, err := w.read(ctx, r)
	if err == nil {
		w.adopt(files, prepare)
	}
	return err
}

// sortHints returns the known files that hints cover, and the hints that may hold new ones.
func (w *Workspace) sortHints(hints []string) (known, strangers []string) {
	folders := map[string]bool{}
	for _, hint := range hints {
		if w.disk[hint] != nil {
			known = append(known, hint)
		} else {
			folders[hint] = true
		}
		if info, err := os.Lstat(filepath.Join(w.repo.Root, hint)); err == nil && (info.IsDir() || w.disk[hint] == nil && matters(hint)) {
			strangers = append(strangers, hint)
		}
	}
	if len(folders) == 0 {
		return known, strangers
	}
	for name := range w.disk {
		for i := range len(name) {
			if name[i] == '/' && folders[name[:i]] {
				known = append(known, name)
				break
			}
		}
	}
	return known, strangers
}

// With returns a snapshot as it would be with these contents, where nil deletes a file.
func (s *Snapshot) With(texts map[string][]byte) *Snapshot {
	var x extractor
	defer x.close()
	files := map[string]*file{}
	for name, text := range texts {
		if text == nil {
			files[name] = nil
		} else if matters(name) {
			files[name] = x.file(name, text, identify(text))
		}
	}
	return s.with(files)
}
