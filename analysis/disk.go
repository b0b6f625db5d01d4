package analysis

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"time"

	"lintel/analysis/cache"
	"lintel/internal/confined"
	"lintel/internal/parallel"
)

// Limits past which a folder is refused as not being one project.
const (
	maxFiles     = 200_000
	maxTotalSize = 1 << 30
)

// Freshness is how recent a modification time must be for a second write to share it.
const Freshness = 2 * time.Second

// listing returns the files that matter, under the given paths or everywhere.
func (w *Workspace) listing(ctx context.Context, under ...string) ([]string, error) {
	paths, err := w.repo.Files(ctx, under...)
	if err != nil {
		return nil, err
	}
	paths = withIgnoredManifests(w.repo.Root, paths)
	installed := installedFolders{root: w.repo.Root}
	if paths = slices.DeleteFunc(paths, func(file string) bool { return !matters(file) || installed.holds(file) }); len(paths) > maxFiles {
		return nil, fmt.Errorf("%s holds more than %d source files; open one project, or ignore some in .gitignore", w.repo.Root, maxFiles)
	}
	return paths, nil
}

// withIgnoredManifests adds those that a build writes, which git does not list.
func withIgnoredManifests(root string, paths []string) []string {
	for _, language := range languages {
		for _, pattern := range language.IgnoredManifests {
			found, _ := fs.Glob(confined.FS(root), pattern) // only a malformed pattern fails
			paths = append(paths, slices.DeleteFunc(found, func(file string) bool { return slices.Contains(paths, file) })...)
		}
	}
	return paths
}

// isIgnoredManifest reports whether a file belongs to this checkout and to no commit.
func isIgnoredManifest(file string) bool {
	for _, language := range languages {
		if slices.ContainsFunc(language.IgnoredManifests, func(pattern string) bool { matches, _ := path.Match(pattern, file); return matches }) {
			return true
		}
	}
	return false
}

// installedFolders recognises other people's packages that no ignore rule covers.
type installedFolders struct {
	root  string
	known map[string]bool // whether each vendor folder is Go's
}

func (f *installedFolders) holds(file string) bool {
	if inFolder(file, "site-packages") {
		return true
	}
	before, _, found := strings.Cut("/"+file, "/vendor/")
	if !found {
		return false
	}
	isGo, asked := f.known[before]
	if !asked {
		_, err := os.Lstat(filepath.Join(f.root, before, "vendor", "modules.txt"))
		if isGo = err == nil; f.known == nil {
			f.known = map[string]bool{}
		}
		f.known[before] = isGo
	}
	return isGo
}

// reading is one pass over some files on disk.
type reading struct {
	paths       []string
	known       map[string]*file
	trustStamps bool
	cache       *cache.Cache
	progress    func(done, total int)
}

// read returns each file's version, which is nil if it is gone or no regular file.
func (w *Workspace) read(ctx context.Context, r reading) (map[string]*file, error) {
	root, err := os.OpenRoot(w.repo.Root)
	if err != nil {
		return nil, err
	}
	defer func() { _ = root.Close() }()
	ctx, refuse := context.WithCancelCause(ctx)
	defer refuse(nil)

	workers := make([]reader, parallel.Workers())
	for i := range workers {
		workers[i] = reader{extractor: extractor{cache: r.cache}, root: root}
		defer workers[i].close()
		defer workers[i].leave()
	}
	files := make([]*file, len(r.paths))
	var done, size atomic.Int64
	if parallel.For(ctx, len(files), func(worker, i int) {
		files[i] = workers[worker].read(r.paths[i], r.known[r.paths[i]], r.trustStamps)
		if size.Add(int64(workers[worker].text.Len())) > maxTotalSize {
			refuse(fmt.Errorf("%s holds more than 1 GB of source; open one project, or ignore some in .gitignore", w.repo.Root))
		}
		if r.progress != nil {
			r.progress(int(done.Add(1)), len(files))
		}
	}) != nil {
		return nil, context.Cause(ctx)
	}
	byPath := make(map[string]*file, len(files))
	for i, f := range files {
		byPath[r.paths[i]] = f
	}
	if slices.Contains(files, nil) {
		return byPath, w.markSparse(ctx, byPath)
	}
	return byPath, nil
}

// markSparse keeps the files that a sparse checkout leaves out from looking deleted.
func (w *Workspace) markSparse(ctx context.Context, files map[string]*file) error {
	if _, err := os.Stat(filepath.Join(w.repo.GitDir, "info", "sparse-checkout")); w.repo.GitDir == "" || err != nil {
		return nil
	}
	sparse, err := w.repo.Sparse(ctx)
	for _, name := range sparse {
		if f, listed := files[name]; listed && f == nil {
			files[name] = outsideSparseCheckout
		}
	}
	return err
}

var outsideSparseCheckout = &file{skipped: "outside the sparse checkout"}

type reader struct {
	extractor
	root *os.Root
	text bytes.Buffer

	// The last file's folder stays open, since a root opens every folder of a path in turn.
	folder     *os.Root
	folderName string
}

func (r *reader) read(name string, known *file, trustStamps bool) *file {
	r.text.Reset()
	info, err := os.Lstat(filepath.Join(r.root.Name(), name))
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) || err == nil && !info.Mode().IsRegular() {
		return nil
	}
	if err != nil {
		return unreadable(err)
	}
	now := stamp{info.Size(), info.ModTime()}
	if trustStamps && known != nil && known.stamp == now {
		return known
	}
	f := &file{skipped: tooLarge}
	if info.Size() <= MaxFileSize {
		if err := r.fill(name); errors.Is(err, fs.ErrNotExist) {
			return nil
		} else if err != nil {
			return unreadable(err)
		}
		if id := identify(r.text.Bytes()); known != nil && known.identity == id {
			f = new(*known)
		} else {
			f = r.file(name, r.text.Bytes(), id)
		}
	}
	if f.stamp = now; time.Since(now.modified) < Freshness {
		f.stamp = stamp{}
	}
	return f
}

func (r *reader) fill(name string) error {
	if err := r.enter(path.Dir(name)); err != nil {
		return err
	}
	handle, err := r.folder.Open(path.Base(name))
	if err != nil {
		return err
	}
	defer func() { _ = handle.Close() }()
	_, err = r.text.ReadFrom(io.LimitReader(handle, MaxFileSize+1))
	return err
}

func (r *reader) enter(folder string) (err error) {
	if r.folder == nil || r.folderName != folder {
		r.leave()
		r.folderName = folder
		r.folder, err = r.root.OpenRoot(folder)
	}
	return err
}

func (r *reader) leave() {
	if r.folder != nil {
		_ = r.folder.Close()
	}
}

func unreadable(err error) *file {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	return &file{skipped: "cannot be read: " + err.Error()}
}
