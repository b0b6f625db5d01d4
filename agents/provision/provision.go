// Package provision gives a fresh worktree its own copy of the dependencies that
// git ignores, and aims everything that named the checkout at the worktree. It
// never changes the checkout, installs nothing and runs nothing but git.
package provision

import (
	"context"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"lintel/internal/git"
)

// looseFiles, at the root, tell a toolchain where the dependencies are.
var looseFiles = []string{"go.work", "go.work.sum", ".pnp.cjs", ".pnp.loader.mjs", ".python-version"}

// Dependencies are the ignored parts of a checkout that its code needs in order to run.
type Dependencies struct {
	Paths []string // relative to the checkout

	checkout string
}

// Find lists a checkout's dependencies.
func Find(ctx context.Context, repo *git.Repo) (*Dependencies, error) {
	ignored, err := repo.IgnoredFolders(ctx)
	if err != nil {
		return nil, err
	}
	d := &Dependencies{checkout: repo.Root}
	for _, folder := range ignored {
		name, above := path.Base(folder), path.Dir(folder)
		switch {
		case above != "." && d.isPython(above): // it ignores itself, so git names what is in it
			d.Paths = append(d.Paths, above)
		case d.isPython(folder), name == "node_modules", name == "vendor", name == ".yarn", path.Base(above) == ".yarn", strings.HasSuffix(name, ".egg-info"):
			d.Paths = append(d.Paths, folder)
		}
	}
	for _, name := range slices.Concat(looseFiles, []string{"node_modules", ".venv"}) { // to git, a link to a folder is a file
		if exists(filepath.Join(repo.Root, name)) {
			d.Paths = append(d.Paths, name)
		}
	}
	slices.Sort(d.Paths)
	d.Paths = slices.Compact(d.Paths)
	return d, nil
}

func (d *Dependencies) isPython(folder string) bool {
	return exists(filepath.Join(d.checkout, folder, "pyvenv.cfg")) || exists(filepath.Join(d.checkout, folder, "conda-meta"))
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// Missing lists the dependencies that the worktree has a place for, and lacks.
func (d *Dependencies) Missing(worktree string) []string {
	return slices.DeleteFunc(slices.Clone(d.Paths), func(name string) bool {
		to := filepath.Join(worktree, name)
		above, err := filepath.EvalSymlinks(filepath.Dir(to))
		_, absent := os.Lstat(to)
		return absent == nil || err != nil || above != filepath.Dir(to)
	})
}

// Provide copies what is missing into the worktree, whose path must be free of links. Each
// folder is put together in scratch, on the same disk, so that a crash leaves none half made.
func (d *Dependencies) Provide(ctx context.Context, worktree, scratch string) error {
	staged := filepath.Join(scratch, "incoming")
	for _, name := range d.Missing(worktree) {
		from, err := filepath.EvalSymlinks(filepath.Join(d.checkout, name))
		if err == nil {
			err = os.RemoveAll(staged)
		}
		if err == nil {
			err = os.MkdirAll(scratch, 0o700)
		}
		if err == nil {
			c := copier{move: move{d.checkout, worktree}, from: from, to: filepath.Join(worktree, name), staged: staged}
			err = c.run(ctx)
		}
		if err == nil {
			err = os.Rename(staged, filepath.Join(worktree, name))
		}
		if err != nil {
			return fmt.Errorf("copying %s: %w", name, err)
		}
	}
	return nil
}

// Interpreters lists the folders of the Pythons from which the virtual environments were made.
func (d *Dependencies) Interpreters() []string {
	var folders []string
	for _, name := range d.Paths {
		if python, err := filepath.EvalSymlinks(filepath.Join(d.checkout, name, "bin", "python")); err == nil && d.isPython(name) {
			folders = append(folders, filepath.Dir(python), filepath.Join(filepath.Dir(filepath.Dir(python)), "lib"))
			if linked, err := os.Readlink(filepath.Join(d.checkout, name, "bin", "python")); err == nil && filepath.IsAbs(linked) {
				folders = append(folders, linked)
			}
		}
	}
	return folders
}
