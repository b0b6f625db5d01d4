package runs

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"lintel/agents/memory"
	"lintel/internal/git"
	"lintel/internal/plain"
)

func init() { git.RegisterDriver(memory.File, memory.Merge) }

// Edit is one file as it stands once a run is applied.
type Edit struct {
	File       string
	Text       []byte // nil if the file is removed
	Executable bool
}

// Conflict is why one file of a result cannot be merged.
type Conflict struct {
	File   string `json:"file"`
	Reason string `json:"reason"`
}

// ConflictError says that a result does not fit the user's files. Nothing was changed.
type ConflictError struct{ Conflicts []Conflict }

func (e *ConflictError) Error() string {
	lines := []string{"nothing was changed, because the result conflicts with edits made since the run began:"}
	for _, c := range e.Conflicts {
		lines = append(lines, "  "+plain.Line(c.File+": "+c.Reason))
	}
	return strings.Join(lines, "\n")
}

// Apply merges a result into the files on disk, and returns what it changed. It never touches git's index.
func (s *Store) Apply(ctx context.Context, run *Run) ([]Edit, error) {
	edits, err := s.Plan(ctx, run, nil)
	if err != nil {
		return nil, err
	}
	if err := s.Write(edits); err != nil {
		return nil, err
	}
	return edits, s.MarkApplied(run)
}

// Plan merges a result three ways with the user's files and unsaved buffers, and
// changes nothing. An editor applies the edits for its open buffers, passes the
// rest to [Store.Write], and then calls [Store.MarkApplied].
func (s *Store) Plan(ctx context.Context, run *Run, unsaved map[string][]byte) ([]Edit, error) {
	switch {
	case run.unreadable != nil:
		return nil, run.unreadable
	case run.Status == Applied:
		return nil, fmt.Errorf("run %s is already applied", run.ID)
	case run.Owner != "":
		return nil, fmt.Errorf("run %s belongs to %s, which merges it into its own branch", run.ID, run.Owner)
	case run.Status == Running:
		return nil, fmt.Errorf("run %s %w", run.ID, errBusy)
	case run.Status == Failed:
		return nil, fmt.Errorf("run %s failed, so it cannot be applied; `lintel runs diff %[1]s` prints its work, and `lintel runs resume %[1]s` goes on with it", run.ID)
	case !run.Ready():
		return nil, fmt.Errorf("run %s changed no files", run.ID)
	}
	changes, err := s.objects.Changes(ctx, run.Git.Base, run.Git.Result)
	if err != nil {
		return nil, err
	}
	var edits []Edit
	var conflicts []Conflict
	for _, change := range changes {
		current, obstacle, err := s.onDisk(change.Path)
		if err != nil {
			return nil, err
		}
		if buffer, open := unsaved[change.Path]; open {
			current.Text = buffer
		}
		merged := current
		if obstacle == "" {
			if merged, obstacle, err = s.merge(ctx, change, current); err != nil {
				return nil, err
			}
		}
		if obstacle != "" {
			conflicts = append(conflicts, Conflict{change.Path, obstacle})
		} else if !same(merged.Text, current.Text) || merged.Executable != current.Executable {
			edits = append(edits, merged)
		}
	}
	if len(conflicts) > 0 {
		return nil, &ConflictError{conflicts}
	}
	return edits, nil
}

func (s *Store) merge(ctx context.Context, change git.Change, current Edit) (merged Edit, conflict string, err error) {
	base, errBase := s.objects.Text(ctx, change.Path, change.From)
	theirs, errTheirs := s.objects.Text(ctx, change.Path, change.To)
	if err := errors.Join(errBase, errTheirs); err != nil {
		return current, "", err
	}
	// A file's line ends on disk need not be those that git would give it.
	if ours := current.Text; ours != nil && base != nil && usesCRLF(ours) != usesCRLF(base) {
		base, theirs = withLineEnds(base, usesCRLF(ours)), withLineEnds(theirs, usesCRLF(ours))
	}
	merged = current
	if change.From.Mode != change.To.Mode {
		merged.Executable = change.To.Mode == git.ModeExecutable
	}
	switch ours := current.Text; {
	case same(ours, base), same(ours, theirs):
		merged.Text = theirs
	case ours != nil && theirs != nil && git.DriverFor(change.Path) != nil:
		var clean bool
		if merged.Text, clean = git.DriverFor(change.Path)(base, ours, theirs); !clean {
			conflict = "the run's additions do not fit into it"
		}
	case base == nil:
		conflict = "you and the run both created it"
	case ours == nil:
		conflict = "you removed it, and the run changed it"
	case theirs == nil:
		conflict = "you changed it, and the run removed it"
	default:
		var clean bool
		if merged.Text, clean, err = s.objects.Merge(ctx, base, ours, theirs); !clean {
			conflict = "you and the run changed the same lines"
		}
	}
	return merged, conflict, err
}

// same tells an empty file from an absent one.
func same(a, b []byte) bool { return (a == nil) == (b == nil) && bytes.Equal(a, b) }

func usesCRLF(text []byte) bool {
	first, _, _ := bytes.Cut(text, []byte("\n"))
	return bytes.HasSuffix(first, []byte("\r"))
}

func withLineEnds(text []byte, crlf bool) []byte {
	if len(text) == 0 || bytes.IndexByte(text, 0) >= 0 {
		return text
	}
	text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
	if crlf {
		return bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n"))
	}
	return text
}

// onDisk reads a project file, or says what stands in the way of replacing it.
func (s *Store) onDisk(file string) (current Edit, obstacle string, err error) {
	current.File = file
	for folder := path.Dir(file); folder != "."; folder = path.Dir(folder) {
		if info, err := os.Lstat(filepath.Join(s.repo.Root, folder)); err == nil && !info.IsDir() {
			return current, folder + " is a link or a file, not a folder", nil
		}
	}
	name := filepath.Join(s.repo.Root, file)
	info, err := os.Lstat(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return current, "", nil
	case err != nil:
		return current, "", err
	case !info.Mode().IsRegular():
		return current, "it is a link or a folder, not a file", nil
	}
	current.Executable = info.Mode()&0o100 != 0
	current.Text, err = os.ReadFile(name)
	return current, "", err
}

// MarkApplied records that a run's edits have reached the user's files.
func (s *Store) MarkApplied(run *Run) error {
	return s.Amend(run, func(run *Run) { run.Status = Applied })
}
