package git

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
)

// Changes lists what differs between two trees or commits. A rename is a removal and an addition.
func (o *Objects) Changes(ctx context.Context, from, to string) ([]Change, error) {
	out, err := o.run(ctx, nil, "diff-tree", "-r", "-z", "--no-renames", from, to)
	var changes []Change
	for rest := records(out); len(rest) >= 2; rest = rest[2:] {
		if f := strings.Fields(strings.TrimPrefix(rest[0], ":")); len(f) == 5 {
			changes = append(changes, Change{rest[1], Version{f[0], f[2]}, Version{f[1], f[3]}})
		}
	}
	return changes, err
}

// Patch returns the difference between two trees or commits in a form that `git apply` reads.
func (o *Objects) Patch(ctx context.Context, from, to string, paths ...string) ([]byte, error) {
	return o.run(ctx, nil, append([]string{"diff-tree", "-p", "--binary", "--no-ext-diff", "--no-textconv", from, to, "--"}, paths...)...)
}

// Text returns a version as a checkout would hold it at path, line ends
// included. It is nil only for an absent file.
func (o *Objects) Text(ctx context.Context, path string, v Version) ([]byte, error) {
	if v.Mode == ModeAbsent {
		return nil, nil
	}
	out, err := o.run(ctx, nil, "cat-file", "--filters", "--path="+path, v.Blob)
	return append([]byte{}, out...), err
}

// Merge combines two edits of base. It is not clean if they overlap or the file is binary.
func (o *Objects) Merge(ctx context.Context, base, ours, theirs []byte) (merged []byte, clean bool, err error) {
	merged, err = withScratch(func(dir string) ([]byte, error) {
		args := []string{"merge-file", "--stdout"}
		for i, text := range [][]byte{ours, base, theirs} {
			file := filepath.Join(dir, string(rune('a'+i)))
			if err := os.WriteFile(file, text, 0o600); err != nil {
				return nil, err
			}
			args = append(args, file)
		}
		return o.run(ctx, nil, args...)
	})
	var refusal *Error
	if errors.As(err, &refusal) {
		return nil, false, nil
	}
	return append([]byte{}, merged...), err == nil, err
}

// Replay makes the changes between two commits on a third, merging lines where both have
// changed a file. The files for which that fails are returned, and stay as they are in onto.
func (o *Objects) Replay(ctx context.Context, from, to, onto string) (tree string, conflicts []string, err error) {
	if from == onto {
		return to, nil, nil
	}
	wanted, errWanted := o.Changes(ctx, from, to)
	since, errSince := o.Changes(ctx, from, onto)
	if err := errors.Join(errWanted, errSince); err != nil {
		return "", nil, err
	}
	moved := map[string]Version{}
	for _, change := range since {
		moved[change.Path] = change.To
	}
	var fitting []Change
	for _, change := range wanted {
		clean := true
		if ours, both := moved[change.Path]; both && ours != change.To {
			if change.To, clean, err = o.mergeVersions(ctx, drivers[change.Path], change.From, ours, change.To); err != nil {
				return "", nil, err
			}
		}
		if clean {
			fitting = append(fitting, change)
		} else {
			conflicts = append(conflicts, change.Path)
		}
	}
	tree, err = o.Amend(ctx, onto, fitting)
	return tree, conflicts, err
}

func (o *Objects) mergeVersions(ctx context.Context, driver MergeDriver, base, ours, theirs Version) (merged Version, clean bool, err error) {
	var texts [3][]byte
	for i, v := range []Version{base, ours, theirs} {
		if v.Mode == ModeAbsent && i == 0 && driver != nil {
			continue
		}
		if v.Mode == ModeAbsent || !v.Plain() {
			return merged, false, nil
		}
		if texts[i], err = o.run(ctx, nil, "cat-file", "blob", v.Blob); err != nil {
			return merged, false, err
		}
	}
	var text []byte
	if driver != nil {
		text, clean = driver(texts[0], texts[1], texts[2])
	} else {
		text, clean, err = o.Merge(ctx, texts[0], texts[1], texts[2])
	}
	if !clean {
		return merged, false, err
	}
	merged.Mode = theirs.Mode
	merged.Blob, err = o.line(ctx, text, "hash-object", "-w", "--stdin")
	return merged, err == nil, err
}
