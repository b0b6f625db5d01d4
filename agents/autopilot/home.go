package autopilot

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"lintel/agents/runs"
	"lintel/designdocs/plan"
	"lintel/internal/git"
	"lintel/internal/stored"
	"lintel/internal/userdirs"
)

// The files in a project's folder, which is beside those of its runs.
const (
	stateFile      = "state.json"
	switchFile     = "switch"
	lockFile       = "lock"
	logFile        = "cycles.jsonl"
	complianceFile = "compliance_report.json"
)

// home is where one project's autopilot is kept.
type home struct {
	repo    *git.Repo
	objects *git.Objects
	store   *runs.Store

	trouble func(string) // is told what the gateway could not do; may be nil

	parsedAt string // the commit whose plan is parsed; a commit never changes
	parsed   *plan.Plan
}

func openHome(ctx context.Context, repo *git.Repo) (*home, error) {
	store, err := runs.Open(ctx, repo)
	if err != nil {
		return nil, err
	}
	return homeIn(store)
}

func homeIn(store *runs.Store) (*home, error) {
	repo, objects := store.Git()
	if repo.Outside != "" {
		return nil, fmt.Errorf("autopilot works on a git branch, and %s is not in a usable repository (%s); run `git init` there", repo.Root, repo.Outside)
	}
	return &home{repo: repo, objects: objects, store: store}, nil
}

func (h *home) path(name string) string { return filepath.Join(h.store.Dir, runs.Desk, name) }

func loadState(file string) (*state, error) {
	s := &state{}
	if err := stored.Read(file, formatVersion, s); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, stored.Advise(err, "`lintel autopilot recover` rebuilds it from the branch")
	}
	if s.Tasks == nil {
		s.Tasks = map[string]*record{}
	}
	for id, r := range s.Tasks {
		if r == nil {
			delete(s.Tasks, id)
		}
	}
	return s, nil
}

// save needs the lock.
func (h *home) save(s *state) error {
	s.Version, s.Root, s.GitDir = formatVersion, h.repo.Root, h.repo.CommonDir
	return stored.Write(h.path(stateFile), s)
}

const switchedOn, switchedOff = "on", "off"

// switched is "" until the switch is first set.
func (h *home) switched() string {
	text, _ := os.ReadFile(h.path(switchFile))
	return strings.TrimSpace(string(text))
}

func (h *home) setSwitch(on bool) error {
	if on {
		return stored.WriteText(h.path(switchFile), []byte(switchedOn+"\n"))
	}
	return stored.WriteText(h.path(switchFile), []byte(switchedOff+"\n"))
}

// lockPatience outlasts the moment for which alive holds the lock.
const lockPatience = time.Second

// lock makes this process the project's one orchestrator. The system releases the lock of one that dies.
func (h *home) lock(ctx context.Context) (*flock.Flock, error) {
	if err := os.MkdirAll(h.path(""), 0o700); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeoutCause(ctx, lockPatience, ErrBusy)
	defer cancel()
	lock := flock.New(h.path(lockFile))
	if _, err := lock.TryLockContext(ctx, lockPatience/100); err != nil {
		if ctx.Err() != nil {
			err = context.Cause(ctx)
		}
		return nil, err
	}
	if err := h.checkBranchIsOurs(context.WithoutCancel(ctx)); err != nil {
		return nil, errors.Join(err, lock.Close())
	}
	h.objects.Unlock(branchRef)
	return lock, nil
}

// checkBranchIsOurs refuses a branch that autopilot last worked from another working tree, which has a lock and a state of its own.
func (h *home) checkBranchIsOurs(ctx context.Context) error {
	files, err := stateFiles()
	last := &state{}
	for _, file := range files {
		if s, err := loadState(file); err == nil && s.GitDir == h.repo.CommonDir && s.Tip != "" && s.Last.At.After(last.Last.At) {
			last = s
		}
	}
	if _, gone := os.Stat(last.Root); gone != nil || last.Root == h.repo.Root {
		return err
	}
	if tip, err := h.repo.Commit(ctx, branchRef); err != nil || tip == "" {
		return err
	}
	return fmt.Errorf("%s belongs to the autopilot of %s, another working tree of this repository; go on there, or merge and delete the branch", Branch, last.Root)
}

// stateFiles lists where each project that has had a run would keep its state.
func stateFiles() (files []string, err error) {
	dir, err := userdirs.State()
	if err != nil {
		return nil, err
	}
	stores, _ := os.ReadDir(filepath.Join(dir, "runs")) // there is none until something has run
	for _, store := range stores {
		files = append(files, filepath.Join(dir, "runs", store.Name(), runs.Desk, stateFile))
	}
	return files, nil
}

func (h *home) alive() bool {
	lock := flock.New(h.path(lockFile), flock.SetFlag(os.O_RDONLY))
	defer func() { _ = lock.Close() }()
	free, err := lock.TryRLock()
	return !free && err == nil
}

// planAt returns the plan in a commit, or nil.
func (h *home) planAt(ctx context.Context, commit, file string) (*plan.Plan, error) {
	if commit == h.parsedAt && h.parsed != nil {
		return h.parsed, nil
	}
	for _, name := range plan.Files {
		if file != "" && name != file {
			continue
		}
		if text, err := h.objects.File(ctx, commit, name); err != nil {
			return nil, err
		} else if text != nil {
			h.parsedAt, h.parsed = commit, plan.Parse(name, text)
			return h.parsed, nil
		}
	}
	return nil, nil
}
