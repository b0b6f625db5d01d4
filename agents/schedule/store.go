package schedule

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"lintel/internal/inrun"
	"lintel/internal/stored"
	"lintel/internal/userdirs"
)

// Store holds the entries of all projects, a file each. Beside an entry are two locks: one
// for reading and changing it, and one that whoever runs it holds until the last retry ends.
type Store struct{ dir string }

// Open returns the user's store. It creates nothing.
func Open() (*Store, error) {
	state, err := userdirs.State()
	return &Store{filepath.Join(state, "schedule")}, err
}

func (s *Store) file(project, name string) string {
	return filepath.Join(s.dir, userdirs.Key(project)+"-"+name+".json")
}

// CheckOutsideRun keeps an agent from arranging for anything to run outside its worktree.
func CheckOutsideRun() error {
	if inrun.Active() {
		return errors.New("the schedule cannot be changed or run from inside an agent's run")
	}
	return nil
}

// Add makes an entry, which is first due at the next time that it names.
func (s *Store) Add(e *Entry) (err error) {
	if err := CheckOutsideRun(); err != nil {
		return err
	}
	if err := e.check(); err != nil {
		return err
	}
	if e.Next, err = NextAfter(e.Cron, time.Now()); err != nil {
		return err
	}
	if e.isRemote() {
		if _, _, err := e.place(); err != nil {
			return err
		}
	}
	e.Version, e.Added, e.History = formatVersion, time.Now(), []Attempt{}
	file := s.file(e.Project, e.Name)
	return stored.Locked(file, func() error {
		if _, err := os.Stat(file); err == nil {
			return fmt.Errorf("this project already has an entry %s; remove it first", e.Name)
		}
		return stored.Write(file, e)
	})
}

// Remove deletes an entry with its history, even a damaged one. An attempt that is under way goes on, and is not retried.
func (s *Store) Remove(project, name string) error {
	file, err := s.find(project, name)
	if err = errors.Join(err, CheckOutsideRun()); err != nil {
		return err
	}
	return stored.Locked(file, func() error { return os.Remove(file) }) // its locks stay, since another process may have them open
}

// SetPaused pauses an entry, or resumes it from the next time that it names.
func (s *Store) SetPaused(project, name string, paused bool) (*Entry, error) {
	file, err := s.find(project, name)
	if err = errors.Join(err, CheckOutsideRun()); err != nil {
		return nil, err
	}
	return update(file, func(e *Entry) (err error) {
		if paused {
			e.Next = time.Time{}
		} else if e.Paused {
			e.Next, err = NextAfter(e.Cron, time.Now())
		}
		e.Paused = paused
		return err
	})
}

// Get returns one entry.
func (s *Store) Get(project, name string) (*Entry, error) {
	file, err := s.find(project, name)
	if err != nil {
		return nil, err
	}
	return look(file)
}

// List returns a project's entries by name, or with no project all of them. One that cannot be read hides no other.
func (s *Store) List(project string) (entries []*Entry, damaged error) {
	files, damaged := s.files()
	entries = []*Entry{}
	for _, file := range files {
		if project != "" && !strings.HasPrefix(file, strings.TrimSuffix(s.file(project, ""), ".json")) {
			continue
		}
		if e, err := look(file); err == nil {
			entries = append(entries, e)
		} else if !errors.Is(err, fs.ErrNotExist) {
			damaged = errors.Join(damaged, err)
		}
	}
	return entries, damaged
}

func (s *Store) files() (files []string, err error) {
	found, err := os.ReadDir(s.dir)
	for _, each := range found {
		if filepath.Ext(each.Name()) == ".json" {
			files = append(files, filepath.Join(s.dir, each.Name()))
		}
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return files, err
}

func (s *Store) find(project, name string) (string, error) {
	file := s.file(project, name)
	if _, err := os.Stat(file); err != nil || !isEntryName(name) {
		return "", fmt.Errorf("this project has no entry %q; `lintel schedule list` shows those that it has", name)
	}
	return file, nil
}

// look reads an entry, and finds out whether a process is running it.
func look(file string) (e *Entry, err error) {
	err = stored.Locked(file, func() error {
		if e, err = load(file); err != nil {
			return err
		}
		hold := holdOn(file)
		free, err := hold.TryLock()
		if e.Running = !free; free {
			e.settle()
		}
		return errors.Join(err, hold.Close())
	})
	return e, err
}

// settle marks what a process that died left running.
func (e *Entry) settle() {
	for i := range e.History {
		if e.History[i].Status == Running {
			e.History[i].Status = Interrupted
		}
	}
}

// holdOn is taken only inside stored.Locked, so that a look is never mistaken for a run.
func holdOn(file string) *flock.Flock { return flock.New(file + ".running") }

func update(file string, change func(*Entry) error) (e *Entry, err error) {
	err = stored.Locked(file, func() error {
		if e, err = load(file); err != nil {
			return err
		}
		if err := change(e); err != nil {
			return err
		}
		return stored.Write(file, e)
	})
	return e, err
}

func load(file string) (*Entry, error) {
	var e Entry
	err := stored.Read(file, formatVersion, &e)
	if err == nil && (e.check() != nil || !filepath.IsAbs(e.Project)) {
		err = stored.Damaged(file)
	}
	if err != nil {
		return nil, stored.Advise(err, "remove the entry and add it again")
	}
	return &e, nil
}
