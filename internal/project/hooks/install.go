// Package hooks installs Lintel's pre-commit hook and judges what is staged. It
// never runs another hook, and never changes a line of one that is not its own.
package hooks

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"

	"lintel/internal/git"
	"lintel/internal/paths"
)

// asideSuffix renames a hook that cannot hold Lintel's lines, so that they can call it.
const asideSuffix = ".before-lintel"

// Status describes the pre-commit hook that git would run.
type Status struct {
	File      string `json:"file"`
	Installed bool   `json:"installed"`         // it holds Lintel's lines
	Others    bool   `json:"other_hook"`        // something else runs too
	Shared    bool   `json:"shared"`            // every repository of the user's runs it
	Problem   string `json:"problem,omitempty"` // why Lintel's lines would not run

	text    []byte // nil if there is no file
	mode    fs.FileMode
	sourced bool // Husky hands it to sh, so it needs no #! line and need not be executable
}

// Inspect finds the hook, following core.hooksPath.
func Inspect(ctx context.Context, repo *git.Repo) (Status, error) {
	if repo.Outside != "" {
		return Status{}, fmt.Errorf("%s is outside git (%s), so it has no hooks", repo.Root, repo.Outside)
	}
	folder, shared, err := repo.HooksFolder(ctx)
	if err != nil {
		return Status{}, err
	}
	s := Status{File: filepath.Join(folder, "pre-commit"), Shared: shared}
	if info, err := os.Stat(folder); err == nil && !info.IsDir() {
		s.Problem = fmt.Sprintf("core.hooksPath is %s, which switches hooks off; unset it or name a folder", folder)
		return s, nil
	}
	if parent := filepath.Dir(folder); filepath.Base(folder) == "_" && filepath.Base(parent) == ".husky" {
		s.File, s.sourced = filepath.Join(parent, "pre-commit"), true // Husky writes the folder _ anew on every install
	}
	return s, s.read()
}

func (s *Status) read() error {
	info, err := os.Lstat(s.File)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	if s.text, err = os.ReadFile(s.File); errors.Is(err, fs.ErrNotExist) {
		s.text = []byte{} // a link to nothing
	} else if err != nil {
		return err
	}
	s.mode = info.Mode()
	rest, installed, err := withoutBlock(s.text)
	if err != nil {
		return fmt.Errorf("%s: %w", s.File, err)
	}
	s.Installed, s.Others = installed, string(rest) != shebang || s.hasAside()
	if installed && !s.runnable() {
		s.Problem = "git skips it because it is not executable; run `lintel hooks install`"
	}
	return nil
}

func (s *Status) hasAside() bool {
	_, err := os.Lstat(s.File + asideSuffix)
	return err == nil
}

func (s *Status) runnable() bool { return s.sourced || s.mode&0o100 != 0 || filepath.Separator == '\\' }

// InstallOptions say what the hook is to run.
type InstallOptions struct {
	Limits  Limits
	Program string // this lintel, for git clients whose PATH lacks it
	Shared  bool   // install even where every repository would run it
}

// Install adds Lintel's lines to the hook, or renews them.
func Install(ctx context.Context, repo *git.Repo, options InstallOptions) (Status, error) {
	s, err := Inspect(ctx, repo)
	switch {
	case err != nil:
		return s, err
	case s.Problem != "" && !s.Installed:
		return s, errors.New(s.Problem)
	case s.Shared && !options.Shared:
		return s, fmt.Errorf("core.hooksPath sends all your repositories to %s; pass --shared to check commits in all of them", filepath.Dir(s.File))
	}
	if inTree(repo, s.File) {
		options.Program = "" // the file may be committed, and the path is this machine's
	}
	host, mode := []byte(shebang), fs.FileMode(0o755)
	switch {
	case s.text == nil:
	case s.mode.IsRegular() && (s.Installed || s.runnable() && isShell(s.text, s.sourced)):
		host, _, _ = withoutBlock(s.text)
		if mode = s.mode.Perm(); !s.runnable() {
			mode |= 0o111
		}
	case s.Installed:
		return s, nil // a link to a script that someone has put the lines in
	case s.hasAside():
		return s, fmt.Errorf("%s is in the way; merge it with %s, or delete it", s.File+asideSuffix, s.File)
	default:
		if err := os.Rename(s.File, s.File+asideSuffix); err != nil {
			return s, err
		}
	}
	if err := write(s.File, withBlock(host, block(options, s.hasAside())), mode); err != nil {
		return s, err
	}
	return Inspect(ctx, repo)
}

// Uninstall leaves the hook as it was before Install.
func Uninstall(ctx context.Context, repo *git.Repo) (Status, error) {
	s, err := Inspect(ctx, repo)
	if err != nil || !s.Installed {
		return s, err
	}
	rest, _, _ := withoutBlock(s.text)
	switch onlyOurs := string(rest) == shebang; {
	case !s.mode.IsRegular():
		err = fmt.Errorf("%s is a link; delete Lintel's lines from the file that it leads to", s.File)
	case s.hasAside() && onlyOurs:
		err = os.Rename(s.File+asideSuffix, s.File)
	case s.hasAside():
		err = fmt.Errorf("%s has gained lines of its own since %s was set aside; merge the two by hand", s.File, s.File+asideSuffix)
	case onlyOurs:
		err = os.Remove(s.File)
	default:
		err = write(s.File, rest, s.mode.Perm())
	}
	if err != nil {
		return s, err
	}
	return Inspect(ctx, repo)
}

func inTree(repo *git.Repo, file string) bool {
	under := func(folder string) bool { return paths.Inside(file, folder) }
	return under(repo.Root) && !under(repo.CommonDir)
}

func write(file string, text []byte, mode fs.FileMode) error {
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		return err
	}
	if err := atomic.WriteFile(file, bytes.NewReader(text)); err != nil {
		return err
	}
	return os.Chmod(file, mode)
}
