package recall

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"time"

	"lintel/agents/memory"
	"lintel/internal/stored"
	"lintel/internal/userdirs"
)

const ledgerVersion = 1

// The ledger keeps the newest of each.
const (
	maxWaiting    = 50
	maxFailures   = 200
	maxProcedures = 50
	maxEvents     = 1000
)

// ledger holds all that changes with use. It is kept in the state folder, so that no committed file does.
type ledger struct {
	Version    int              `json:"version"`
	Usage      map[string]Usage `json:"usage,omitempty"` // by entry
	Waiting    []Proposal       `json:"waiting,omitempty"`
	Failures   []failure        `json:"failures,omitempty"`
	Procedures []procedure      `json:"procedures,omitempty"`
	Events     []Event          `json:"events,omitempty"`
}

// Usage is how an entry has fared.
type Usage struct {
	Uses     int       `json:"uses"` // accepted tasks that it bore on
	LastUsed time.Time `json:"last_used,omitzero"`
	Strikes  []Strike  `json:"strikes,omitempty"`
	Urgent   int       `json:"urgent,omitempty"` // for how many more accepted tasks it comes first, since its failure came back
}

// Strike is one task's evidence that an entry is wrong.
type Strike struct {
	Step   string `json:"step"`
	Reason string `json:"reason"`
}

// Proposal is an entry that is not in the file yet.
type Proposal struct {
	memory.Entry
	At       time.Time `json:"at"`
	Observed bool      `json:"observed,omitempty"` // Lintel worded it from a failure; otherwise an agent did
	Holder   string    `json:"holder,omitempty"`   // the step that is to bring it in, if any is
}

// free reports whether any task may bring it in. A holder that has taken a day was killed.
func (p Proposal) free(now time.Time) bool { return p.Holder == "" || now.Sub(p.At) > 24*time.Hour }

type failure struct {
	Step   string    `json:"step"`
	Run    string    `json:"run"`
	At     time.Time `json:"at"`
	Text   string    `json:"text"`
	Mended string    `json:"mended,omitempty"` // the report with which the step was accepted
}

// Event is one thing that happened to an entry or a skill.
type Event struct {
	At   time.Time `json:"at"`
	What string    `json:"what"`
	ID   string    `json:"id"`
	Text string    `json:"text"`
	By   string    `json:"by,omitempty"` // a run or a commit
}

func (l *ledger) record(what string, e memory.Entry, by string) {
	l.Events = append(l.Events, Event{time.Now(), what, e.ID, e.Text, by})
}

func (l *ledger) change(id string, change func(*Usage)) {
	usage := l.Usage[id]
	change(&usage)
	l.Usage[id] = usage
}

func (l *ledger) withdraw(id string) {
	l.Waiting = slices.DeleteFunc(l.Waiting, func(p Proposal) bool { return p.ID == id })
}

func ledgerFile(root string) (string, error) {
	state, err := userdirs.State()
	return filepath.Join(state, "memory", userdirs.Name(root)+".json"), err
}

func newLedger() *ledger { return &ledger{Version: ledgerVersion, Usage: map[string]Usage{}} }

// readLedger returns an empty ledger with any error.
func readLedger(root string) (*ledger, error) {
	l := newLedger()
	file, err := ledgerFile(root)
	if err == nil {
		err = stored.Read(file, ledgerVersion, l)
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return newLedger(), nil
	case err == nil && l.Usage == nil:
		err = stored.Damaged(file)
	case err == nil:
		return l, nil
	}
	return newLedger(), stored.Advise(err, "deleting it loses only counts and waiting proposals")
}

// updateLedger changes the ledger while no other process does, and returns it as it then is.
func updateLedger(root string, change func(*ledger)) (l *ledger, err error) {
	file, err := ledgerFile(root)
	if err != nil {
		return nil, err
	}
	err = stored.Locked(file, func() error {
		read, err := readLedger(root)
		if err != nil {
			return err
		}
		l = read
		before, _ := json.Marshal(l) // it came from JSON
		change(l)
		l.Waiting, l.Failures = newest(l.Waiting, maxWaiting), newest(l.Failures, maxFailures)
		l.Procedures, l.Events = newest(l.Procedures, maxProcedures), newest(l.Events, maxEvents)
		after, err := json.Marshal(l)
		if err != nil || bytes.Equal(before, after) {
			return err
		}
		return stored.WriteText(file, after)
	})
	return l, err
}

func newest[T any](list []T, n int) []T { return list[max(len(list)-n, 0):] }
