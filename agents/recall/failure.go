package recall

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"lintel/agents/memory"
	"lintel/agents/memory/words"
	"lintel/analysis"
	"lintel/internal/lazy"
)

var (
	objection = lazy.Compile(`^the \w+ objects(?: at .*?)?: `)
	telling   = lazy.Compile(`(?i)fail|error|panic|exception|expect|want|assert|undefined|cannot|not found|:\d+:|失败|错误`)
	tally     = lazy.Compile(`^(FAIL\b|ok\s|exit status|[=_-]{5}|npm (ERR|error)|make: )`)
)

// gist returns what tells one failure from another: an objection without its place, or the lines of a command's output that say what went wrong.
func gist(problem string) string {
	lines := strings.Split(strings.TrimSpace(objection.ReplaceAllString(problem, "")), "\n")
	if len(lines) == 1 || objection.MatchString(problem) {
		return shown(strings.Join(lines, " "), memory.MaxText)
	}
	kept := slices.DeleteFunc(slices.Clone(lines[1:]), func(line string) bool { return !telling.MatchString(line) || tally.MatchString(line) })
	if len(kept) == 0 {
		kept = newest(lines[1:], 3)
	}
	return shown(strings.Join(kept[:min(len(kept), 3)], " "), memory.MaxText)
}

// signature leaves out the numbers, since lines move and values differ.
func signature(text string) words.Set {
	_, rest := words.Of(text).Numbers()
	return rest
}

// warnsOf reports whether an entry is about a failure.
func warnsOf(e memory.Entry, failure words.Set) bool {
	entry := signature(e.Text)
	return entry.Shared(failure) >= 2 && (failure.Within(entry) >= 0.7 || entry.Within(failure) >= 0.6)
}

// Refused records why an attempt was refused, and returns what the project already knew of such a failure.
// If another attempt follows, it must be told that.
func (s *Step) Refused(problems []string, last bool) (reminders []string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.update(func(l *ledger) {
		for _, problem := range problems[:min(len(problems), maxProposals)] {
			text := gist(s.portable(problem))
			reminders = slices.Concat(reminders, s.entriesAbout(l, signature(text), last), s.repeatOf(l, text))
		}
	})
	slices.Sort(reminders)
	return slices.Compact(reminders)
}

// entriesAbout brings up the entries that warn of a failure, wherever they are tagged. One that was
// brought up before and did not keep the last attempt from failing the same way gets a strike.
func (s *Step) entriesAbout(l *ledger, failure words.Set, last bool) (reminders []string) {
	for _, e := range s.m.index.Entries {
		if e.Demoted || len(reminders) == maxProposals || !warnsOf(e, failure) {
			continue
		}
		if last && s.reminded[e.ID] {
			s.strike(l, e, "a task that was reminded of it failed the same way to the end")
			l.change(e.ID, func(u *Usage) { u.Urgent = 0 })
			continue
		}
		if !s.reminded[e.ID] {
			l.record("brought up", e, s.Run)
		}
		l.change(e.ID, func(u *Usage) { u.Urgent = urgentTasks })
		s.reminded[e.ID], s.helped[e.ID], s.urged[e.ID] = !last, true, false
		reminders = append(reminders, Standing{Entry: e}.Told())
	}
	return reminders
}

func (s *Step) strike(l *ledger, e memory.Entry, reason string) {
	l.change(e.ID, func(u *Usage) {
		if !slices.ContainsFunc(u.Strikes, func(strike Strike) bool { return strike.Step == s.key() }) {
			u.Strikes = newest(append(u.Strikes, Strike{s.key(), reason}), maxStrikes)
			l.record("disputed", memory.Entry{ID: e.ID, Text: reason}, s.Run)
		}
	})
}

// repeatOf records a failure, and tells of the other tasks that had it.
func (s *Step) repeatOf(l *ledger, text string) []string {
	var earlier []failure
	this, known := signature(text), false
	for _, f := range l.Failures {
		switch {
		case signature(f.Text).Likeness(this) < 0.7:
		case f.Step == s.key():
			known = true
		default:
			earlier = append(earlier, f)
		}
	}
	if !known {
		l.Failures = append(l.Failures, failure{Step: s.key(), Run: s.Run, At: time.Now(), Text: text})
	}
	if len(earlier) == 0 {
		return nil
	}
	for _, f := range slices.Backward(earlier) {
		if f.Mended != "" {
			return []string{fmt.Sprintf("Run %s had this failure too, and was then accepted with the report: %s", f.Run, f.Mended)}
		}
	}
	return []string{fmt.Sprintf("Run %s had this failure too: %s", earlier[len(earlier)-1].Run, earlier[len(earlier)-1].Text)}
}

// Objected proposes a reviewer's objection as a lesson for the author's role. symbol may be empty.
func (s *Step) Objected(symbol, file, problem string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	module := s.soleModule("")
	if language, _ := analysis.DialectOf(file); language != nil {
		module = s.m.view.Modules.Owner(file).ID
	}
	s.observe(memory.Refused+file+": "+problem, module, symbol)
}

// Failed proposes as a lesson the problem on which a task, or a run's tests, ended.
func (s *Step) Failed(problem string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !strings.HasPrefix(problem, "the reviewer objects") { // which is one already
		s.observe(memory.Failed+gist(s.portable(problem)), s.soleModule(""), "")
	}
}

func (s *Step) observe(text, module, symbol string) {
	e, err := memory.New(memory.Lesson, shown(s.portable(text), memory.MaxText))
	e.Role, e.Module, e.Symbol = s.Role, module, symbol
	if err == nil && s.lessons < maxProposals && !slices.ContainsFunc(s.m.index.Entries, e.Repeats) {
		s.lessons++
		s.propose(e, true)
	}
}
