package provision

import (
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"lintel/internal/lazy"
	"lintel/internal/paths"

	"golang.org/x/sync/errgroup"
)

const (
	copiesAtOnce = 8
	maxRewritten = 1 << 20 // a larger file is a program, not a script or a list of paths
)

// move turns paths in one folder into paths in another.
type move struct{ from, to string }

func (m move) path(path string) (string, bool) {
	rest, local := paths.From(m.from, path)
	if !local {
		return path, false
	}
	return filepath.Join(m.to, rest), true
}

// text leaves alone a path that merely begins or ends like the folder's.
func (m move) text(text []byte) []byte {
	if !bytes.Contains(text, []byte(m.from)) {
		return text
	}
	whole := regexp.MustCompile(`(^|[^\w.-])` + regexp.QuoteMeta(m.from) + `($|[/\\\s"':;])`)
	return whole.ReplaceAll(text, []byte("${1}"+strings.ReplaceAll(m.to, "$", "$$")+"${2}"))
}

// copier copies one dependency. It makes no hard links, through which a write would reach the checkout.
type copier struct {
	move
	from, to, staged string
}

func (c copier) run(ctx context.Context) error {
	group, stopped := errgroup.WithContext(ctx)
	group.SetLimit(copiesAtOnce)
	err := filepath.WalkDir(c.from, func(path string, entry fs.DirEntry, err error) error {
		if err = errors.Join(err, stopped.Err()); err != nil {
			return err
		}
		rest := strings.TrimPrefix(path, c.from)
		switch {
		case entry.IsDir() && filepath.Base(filepath.Dir(path)) == "node_modules" && slices.Contains([]string{".cache", ".vite"}, entry.Name()):
			return filepath.SkipDir // made from the checkout's code
		case entry.IsDir():
			return os.Mkdir(c.staged+rest, 0o755)
		case entry.Type()&fs.ModeSymlink != 0:
			return c.link(rest)
		case entry.Type().IsRegular():
			group.Go(func() error { return c.file(rest) })
		}
		return nil
	})
	if failure := group.Wait(); failure != nil {
		return failure
	}
	return err
}

// link makes a link into the checkout, such as a workspace package's, lead into the worktree.
func (c copier) link(rest string) error {
	target, err := os.Readlink(c.from + rest)
	if err != nil {
		return err
	}
	absolute := target
	if !filepath.IsAbs(target) {
		absolute = filepath.Join(filepath.Dir(c.from+rest), target)
	}
	moved, inside := move{c.from, c.to}.path(absolute)
	if !inside {
		moved, inside = c.path(absolute)
	}
	if target = moved; inside {
		if target, err = filepath.Rel(filepath.Dir(c.to+rest), moved); err != nil {
			return err
		}
	}
	return os.Symlink(target, c.staged+rest)
}

// holdsPaths matches the files into which installers write absolute paths: scripts, and the records of editable installs.
var holdsPaths = lazy.Compile(`(/(\.?bin|Scripts)/[^/]+|\.pth|\.egg-link|/(__editable__|_editable_impl_)[^/]*\.py|/direct_url\.json|/pyvenv\.cfg|/go\.work)$`)

func (c copier) file(rest string) error {
	source, err := os.Open(c.from + rest)
	if err != nil {
		return err
	}
	defer func() { _ = source.Close() }()
	info, err := source.Stat()
	if err != nil {
		return err
	}
	var content io.Reader = source // between two files, io.Copy shares blocks where the file system can
	modified := info.ModTime()     // Python checks its compiled files against it
	if info.Size() <= maxRewritten && holdsPaths.MatchString(filepath.ToSlash(c.to+rest)) {
		text, err := io.ReadAll(source)
		if err != nil {
			return err
		}
		if !bytes.Contains(text, []byte{0}) {
			text, modified = c.text(move{c.from, c.to}.text(text)), time.Time{}
		}
		content = bytes.NewReader(text)
	}
	duplicate, err := os.OpenFile(c.staged+rest, os.O_WRONLY|os.O_CREATE|os.O_EXCL, info.Mode().Perm()|0o200)
	if err != nil {
		return err
	}
	_, err = io.Copy(duplicate, content)
	return errors.Join(err, duplicate.Close(), os.Chtimes(c.staged+rest, time.Time{}, modified))
}
