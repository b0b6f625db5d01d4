package git

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// StagedFile is a file that the next commit adds, changes, renames or deletes.
type StagedFile struct {
	Path          string
	Before, After string // blob ids; empty where there is no regular file
}

// StagedFiles compares the index with head, which is "" before the first commit. A rename counts once. With
// a pattern, a POSIX regular expression, it lists only the files in which an added or removed line matches.
func (r *Repo) StagedFiles(ctx context.Context, head, pattern string) ([]StagedFile, error) {
	if head == "" {
		empty, err := r.Do(ctx, Call{Args: []string{"hash-object", "-t", "tree", "--stdin"}, Stdin: []byte{}})
		if err != nil {
			return nil, err
		}
		head = strings.TrimSpace(string(empty))
	}
	call := Call{Args: []string{"diff-index", "--cached", "-z", "-M", "--ita-invisible-in-index", "--no-textconv", "--no-ext-diff"}}
	if pattern != "" {
		call.Args = append(call.Args, "-G"+pattern)
	}
	call.Args, call.Env = append(call.Args, head, "--"), hookIndex()
	out, err := r.Do(ctx, call)
	var files []StagedFile
	for rest := records(out); len(rest) >= 2; rest = rest[2:] {
		f := strings.Fields(strings.TrimPrefix(rest[0], ":"))
		if len(f) != 5 {
			continue
		}
		if strings.HasPrefix(f[4], "R") && len(rest) > 2 {
			rest = rest[1:] // past the old name
		}
		files = append(files, StagedFile{rest[1], regularBlob(f[0], f[2]), regularBlob(f[1], f[3])})
	}
	return files, err
}

// hookIndex names the index that git prepared for the commit whose hook is running, if one is.
func hookIndex() []string {
	if index := os.Getenv("GIT_INDEX_FILE"); index != "" {
		return []string{"GIT_INDEX_FILE=" + index}
	}
	return nil
}

func regularBlob(mode, id string) string {
	if strings.HasPrefix(mode, "100") {
		return id
	}
	return ""
}

// Merging reports whether the next commit concludes a merge.
func (r *Repo) Merging() bool {
	_, err := os.Stat(filepath.Join(r.GitDir, "MERGE_HEAD"))
	return err == nil
}

// HooksFolder returns where git looks for this working tree's hooks, and
// whether a setting of the user's or the system's sends every repository there.
func (r *Repo) HooksFolder(ctx context.Context) (folder string, shared bool, err error) {
	out, err := r.Run(ctx, "config", "-z", "--show-scope", "--type=path", "--get-all", "core.hooksPath")
	folder = filepath.Join(r.CommonDir, "hooks")
	for pair := range slices.Chunk(strings.Split(string(out), "\x00"), 2) {
		if len(pair) < 2 || pair[0] == "command" || pair[1] == "" { // every call of ours sets it too
			continue
		}
		scope, absolute := pair[0], filepath.IsAbs(pair[1])
		if folder, shared = pair[1], absolute && (scope == "global" || scope == "system"); !absolute {
			folder = filepath.Join(r.Root, folder)
		}
	}
	return folder, shared, err
}
