package recall

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"lintel/agents/memory"
	"lintel/internal/plain"
)

// Outcome is what the memory adds to accepted work.
type Outcome struct {
	Files map[string][]byte
	Notes []string
}

// Accept records that the step's work was accepted with a report. present returns a file
// as the result has it, nil if there is none, and an error if it must not be written.
func (s *Step) Accept(report string, present func(file string) ([]byte, error)) Outcome {
	s.mu.Lock()
	defer s.mu.Unlock()
	var skill *Procedure
	var carried []Proposal
	s.accepted = true
	s.update(func(l *ledger) {
		s.count(l, report)
		skill, carried = s.succeed(l), s.take(l)
	})
	o := Outcome{Files: map[string][]byte{}}
	if err := s.amend(&o, carried, present); err != nil {
		s.Warn(err)
		s.accepted = false // so that its proposals wait on
	}
	if skill != nil {
		write, _ := skill.skill() // it was checked when it was noted
		if text, err := present(write.File); err == nil && text == nil && write.File != "" {
			o.Files[write.File] = write.Text
			o.Notes = append(o.Notes, "A procedure has succeeded twice, and is proposed as the skill "+write.File+".")
		}
	}
	return o
}

// count settles the ledger's accounts for an accepted task.
func (s *Step) count(l *ledger, report string) {
	for _, e := range s.m.index.Entries {
		l.withdraw(e.ID)
		switch reason, disputed := s.disputes[e.ID]; {
		case e.Demoted: // whoever restores it gives it a fresh start
			delete(l.Usage, e.ID)
		case disputed:
			s.strike(l, e, reason)
		case s.helped[e.ID]:
			l.change(e.ID, func(u *Usage) { u.Uses, u.LastUsed = u.Uses+1, time.Now() })
		}
		if s.urged[e.ID] {
			l.change(e.ID, func(u *Usage) { u.Urgent = max(u.Urgent-1, 0) })
		}
	}
	for i, f := range l.Failures {
		if f.Step == s.key() {
			l.Failures[i].Mended = shown(s.portable(report), maxPassage)
		}
	}
}

// take makes the step the holder of the proposals that its reviewer let pass, and of no others.
func (s *Step) take(l *ledger) (carried []Proposal) {
	for i, p := range l.Waiting {
		switch vetted := slices.Contains(s.vetted, p.ID); {
		case vetted && (p.Holder == s.key() || p.free(s.m.now)):
			l.Waiting[i].Holder, l.Waiting[i].At = s.key(), time.Now()
			carried = append(carried, p)
		case p.Holder == s.key():
			l.Waiting[i].Holder = ""
		}
	}
	return carried
}

func (s *Step) amend(o *Outcome, carried []Proposal, present func(string) ([]byte, error)) error {
	disproved := slices.DeleteFunc(slices.Clone(s.m.index.Entries), func(e memory.Entry) bool {
		return e.Demoted || !Standing{Entry: e, Usage: s.m.ledger.Usage[e.ID]}.disproved()
	})
	if len(carried)+len(disproved) == 0 {
		return nil
	}
	if err := s.m.writable(); err != nil {
		return err
	}
	text, err := present(memory.File)
	if err != nil {
		return err
	}
	index := memory.Parse(text)
	for _, e := range disproved {
		index.SetDemoted(e.ID, true)
	}
	var added, dropped []memory.Entry
	for _, p := range carried {
		if p.Holder != s.key() && p.Symbol != "" && !s.m.graph.hasSymbol(p.Symbol) {
			p.Symbol = "" // it was only in the work that failed
		}
		// Parallel work may have added a rival since it was proposed.
		if slices.ContainsFunc(index.Entries, p.Repeats) || len(index.Conflicts()(p.Entry)) > 0 {
			dropped = append(dropped, p.Entry)
		} else if err := index.Add(p.Entry); err != nil {
			return err
		} else {
			added = append(added, p.Entry)
		}
	}
	s.update(func(l *ledger) {
		for _, e := range disproved {
			l.record("demoted in a run's result", e, s.Run)
		}
		for _, e := range added {
			l.record("added in a run's result", e, s.Run)
		}
		for _, e := range dropped {
			l.withdraw(e.ID)
		}
	})
	if len(added)+len(disproved) > 0 {
		o.Files[memory.File] = index.Text()
	}
	if len(added) > 0 {
		o.Notes = append(o.Notes, fmt.Sprintf("The result adds %s to %s (%s).", plain.Count(len(added), "lesson"), memory.File, strings.Join(ids(added), ", ")))
	}
	if len(disproved) > 0 {
		o.Notes = append(o.Notes, fmt.Sprintf("The result demotes %s in %s, which %d tasks found wrong.", strings.Join(ids(disproved), ", "), memory.File, maxStrikes))
	}
	return nil
}

// End lets other tasks bring in what the step proposed, unless its own work did.
func (s *Step) End() {
	s.mu.Lock()
	defer s.mu.Unlock()
	held := func(p Proposal) bool { return p.Holder == s.key() }
	if !s.accepted && slices.ContainsFunc(s.m.ledger.Waiting, held) {
		s.update(func(l *ledger) { l.release(held) })
	}
}

func (l *ledger) release(held func(Proposal) bool) {
	for i, p := range l.Waiting {
		if held(p) {
			l.Waiting[i].Holder = ""
		}
	}
}

// EndRun settles the proposals that a run holds, and returns how many of its own now wait for a later task. Once they are
// delivered, in a result that a person applies or discards, they are forgotten. Otherwise they wait until the file is seen to have them.
func EndRun(root, run string, delivered bool) (waiting int, err error) {
	held := func(p Proposal) bool { return strings.HasPrefix(p.Holder, run+"/") }
	l, err := readLedger(root)
	if err == nil && slices.ContainsFunc(l.Waiting, held) {
		l, err = updateLedger(root, func(l *ledger) {
			if l.Waiting = slices.DeleteFunc(l.Waiting, func(p Proposal) bool { return delivered && held(p) }); !delivered {
				l.release(held)
			}
		})
	}
	if err != nil {
		return 0, err
	}
	return len(slices.DeleteFunc(l.Waiting, func(p Proposal) bool { return p.Run != run })), nil
}
