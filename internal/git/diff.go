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
