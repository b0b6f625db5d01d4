package recall

import (
	"cmp"
	"context"
	"slices"

	"lintel/agents/memory"
	"lintel/internal/git"
)

// maxCommits bounds how far back the file's own history is read.
const maxCommits = 50

// History lists, newest first, what happened on this machine and in the commits that changed the file. An id narrows it to one entry.
func (m *Memory) History(ctx context.Context, id string) ([]Event, error) {
	committed, err := m.committed(ctx)
	events := slices.DeleteFunc(append(append([]Event{}, m.ledger.Events...), committed...), func(e Event) bool { return id != "" && e.ID != id })
	slices.Reverse(events)
	slices.SortStableFunc(events, func(a, b Event) int { return cmp.Compare(b.At.Unix(), a.At.Unix()) })
	return events, err
}

func (m *Memory) committed(ctx context.Context) (events []Event, err error) {
	repo := m.view.Repo
	commits, err := repo.Log(ctx, git.LogOptions{Paths: []string{memory.File}, Limit: maxCommits + 1, Mainline: true})
	if err != nil {
		return nil, err
	}
	before := memory.Parse(nil)
	for i, commit := range slices.Backward(commits) {
		text, _ := repo.Run(ctx, "cat-file", "blob", commit.ID+":./"+memory.File) // the commit may have removed it
		after := memory.Parse(text)
		note := func(what string, e memory.Entry) {
			if i < maxCommits { // the oldest is only what the next is compared with
				events = append(events, Event{commit.When, what, e.ID, e.Text, commit.ID[:8]})
			}
		}
		for _, e := range after.Entries {
			if old, known := before.Find(e.ID); !known {
				note("added in a commit", e)
			} else if e.Demoted && !old.Demoted {
				note("demoted in a commit", e)
			}
		}
		for _, e := range before.Entries {
			if _, kept := after.Find(e.ID); !kept {
				note("removed in a commit", e)
			}
		}
		before = after
	}
	return events, ctx.Err()
}
