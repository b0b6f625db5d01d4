package git

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// Files lists the tracked files and the untracked ones that are not ignored,
// sorted, under the given paths or everywhere. Nested repositories and
// working trees are left out. A tracked file is listed even if it was deleted.
func (r *Repo) Files(ctx context.Context, under ...string) ([]string, error) {
	paths, err := r.listFiles(ctx, slices.Concat([]string{"--cached", "--others", "--"}, under))
	paths = slices.DeleteFunc(paths, func(path string) bool { return strings.HasSuffix(path, "/") })
	slices.Sort(paths)
	return slices.Compact(paths), err
}

// IgnoredFolders lists the outermost folders that an ignore rule names and that hold no
// tracked file, under the given paths or everywhere.
func (r *Repo) IgnoredFolders(ctx context.Context, under ...string) ([]string, error) {
	paths, err := r.listFiles(ctx, slices.Concat([]string{"--others", "--ignored", "--directory", "--"}, under))
	slices.Sort(paths)
	var folders []string
	for i, path := range paths {
		// git also lists a folder that merely holds only ignored files; those files then follow it.
		opened := i+1 < len(paths) && strings.HasPrefix(paths[i+1], path)
		if folder, isFolder := strings.CutSuffix(path, "/"); isFolder && !opened {
			folders = append(folders, folder)
		}
	}
	return folders, err
}

// Forced lists the tracked files that an ignore rule names.
func (r *Repo) Forced(ctx context.Context) ([]string, error) {
	return r.listFiles(ctx, []string{"--cached", "--ignored"})
}

// Sparse lists the tracked files that a sparse checkout leaves off the disk.
func (r *Repo) Sparse(ctx context.Context) ([]string, error) {
	tagged, err := r.listFiles(ctx, []string{"--cached", "-t"})
	var paths []string
	for _, record := range tagged {
		if path, left := strings.CutPrefix(record, "S "); left {
			paths = append(paths, path)
		}
	}
	return paths, err
}

func (r *Repo) listFiles(ctx context.Context, args []string) (paths []string, err error) {
	call := Call{Args: slices.Concat([]string{"ls-files", "-z", "--exclude-standard", "--exclude=node_modules/"}, args)}
	if r.Outside != "" {
		// Lending the folder an empty repository lets git apply its ignore rules there too.
		empty, err := os.MkdirTemp("", "lintel-git-")
		if err != nil {
			return nil, err
		}
		defer func() { _ = os.RemoveAll(empty) }()
		err = errors.Join(
			os.Mkdir(filepath.Join(empty, "objects"), 0o700),
			os.Mkdir(filepath.Join(empty, "refs"), 0o700),
			os.WriteFile(filepath.Join(empty, "HEAD"), []byte("ref: refs/heads/none\n"), 0o600),
		)
		if err != nil {
			return nil, err
		}
		call.Env = []string{"GIT_DIR=" + empty, "GIT_WORK_TREE=" + r.Root}
	}
	out, err := r.Do(ctx, call)
	return records(out), err
}

// Entry is a regular file in a commit or in the index.
type Entry struct {
	Path string
	Blob string // object id, in hex
}

// Tree lists the regular files of a commit.
func (r *Repo) Tree(ctx context.Context, commit string) ([]Entry, error) {
	out, err := r.Run(ctx, "ls-tree", "-r", "-z", "--full-tree", commit)
	return regularFiles(out, 2), err
}

// Staged lists the regular files that the next commit would hold. Inside a
// hook it reads the index that git prepared for that commit.
func (r *Repo) Staged(ctx context.Context) ([]Entry, error) {
	out, err := r.Do(ctx, Call{Args: []string{"ls-files", "-z", "--stage"}, Env: hookIndex()})
	for _, record := range records(out) {
		if header, path, _ := strings.Cut(record, "\t"); !strings.HasSuffix(header, " 0") { // its stage
			return nil, fmt.Errorf("%s has a merge conflict; resolve it and stage the result", path)
		}
	}
	return regularFiles(out, 1), err
}

func regularFiles(listing []byte, blobField int) []Entry {
	var entries []Entry
	for _, record := range records(listing) {
		header, path, _ := strings.Cut(record, "\t")
		if fields := strings.Fields(header); len(fields) == 3 && strings.HasPrefix(fields[0], "100") {
			entries = append(entries, Entry{path, fields[blobField]})
		}
	}
	return entries
}

// Blobs reads objects by id. Those that a partial clone lacks are absent from the result.
func (r *Repo) Blobs(ctx context.Context, ids []string) (map[string][]byte, error) {
	blobs := make(map[string][]byte, len(ids))
	if len(ids) == 0 {
		return blobs, nil
	}
	out, err := r.Do(ctx, Call{Args: []string{"cat-file", "--batch"}, Stdin: []byte(strings.Join(ids, "\n") + "\n")})
	if err != nil {
		return nil, err
	}
	for len(out) > 0 {
		var header []byte
		header, out, _ = bytes.Cut(out, []byte{'\n'})
		fields := strings.Fields(string(header))
		if len(fields) != 3 {
			continue
		}
		size, err := strconv.Atoi(fields[2])
		if err != nil || size >= len(out) {
			return nil, fmt.Errorf("git cat-file: unexpected answer %q", header)
		}
		blobs[fields[0]], out = out[:size:size], out[size+1:]
	}
	return blobs, nil
}
