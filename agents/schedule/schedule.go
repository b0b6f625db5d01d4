// Package schedule keeps the user's cron entries, and runs them when they are due. The
// entries are in the user's state folder: it never reads one from a repository, and
// never lets a run change or start one.
package schedule

import (
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/robfig/cron/v3"

	"lintel/internal/lazy"
)

const formatVersion = 1

// Entry is something to do at certain times, in one project.
type Entry struct {
	Version  int      `json:"version"`
	Name     string   `json:"name"`
	Project  string   `json:"project"`
	Cron     string   `json:"cron"`
	Command  string   `json:"command,omitempty"`  // for sh
	Executor string   `json:"executor,omitempty"` // where Command runs
	Job      []string `json:"job,omitempty"`      // arguments for lintel, in place of a Command
	Retries  int      `json:"retries"`
	Backoff  Duration `json:"backoff"`          // before the first retry; it doubles up to an hour
	Timeout  Duration `json:"timeout,omitzero"` // of one attempt
	Notify   string   `json:"notify"`

	Added   time.Time `json:"added"`
	Paused  bool      `json:"paused"`
	Next    time.Time `json:"next,omitzero"`
	Running bool      `json:"running"` // a process holds it now
	History []Attempt `json:"history"` // the latest, oldest first
}

// When a result goes to the gateway.
const (
	Always    = "always"
	OnFailure = "failure"
	Never     = "never"
)

// Attempt is one try at an entry.
type Attempt struct {
	Started  time.Time `json:"started"`
	Ended    time.Time `json:"ended,omitzero"`
	Retry    int       `json:"retry"`
	Status   string    `json:"status"`
	ExitCode int       `json:"exit_code"` // -1 if there was none
	Error    string    `json:"error,omitempty"`
	Output   string    `json:"output,omitempty"` // its end
}

// The statuses of an attempt.
const (
	Running     = "running"
	Succeeded   = "succeeded"
	Failed      = "failed"
	Interrupted = "interrupted" // its process was stopped, or died
)

// Duration is written as people write it: 1m30s.
type Duration struct{ time.Duration }

// MarshalText implements encoding.TextMarshaler.
func (d Duration) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (d *Duration) UnmarshalText(text []byte) (err error) {
	d.Duration, err = time.ParseDuration(string(text))
	return err
}

// What is the command or the job, as it might be typed.
func (e *Entry) What() string {
	if e.Command != "" {
		return e.Command
	}
	words := []string{"lintel"}
	for _, word := range e.Job {
		if word == "" || strings.ContainsAny(word, " \t\n\"'") {
			word = fmt.Sprintf("%q", word)
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

// isEntryName allows no capitals, since the name is also a file's, on a disk that may not tell them apart.
func isEntryName(name string) bool {
	return utf8.RuneCountInString(name) <= 50 && entryName.MatchString(name)
}

// A counted repeat of these classes would take milliseconds to compile, at the start of every command.
var entryName = lazy.Compile(`^[\p{Ll}\p{Lo}\p{N}][\p{Ll}\p{Lo}\p{M}\p{N}_-]*$`)

const maxRetries = 10

func (e *Entry) check() error {
	switch {
	case !isEntryName(e.Name):
		return fmt.Errorf("%q cannot be an entry's name; use up to 50 small letters, digits, - and _", e.Name)
	case (strings.TrimSpace(e.Command) == "") == (len(e.Job) == 0):
		return errors.New("give either --command TEXT, or -- and a command of Lintel's, such as `-- audit`")
	case e.Executor != "" && e.Command == "":
		return errors.New("--executor is for --command; a job's verify runs where the setting executor says")
	case e.Retries < 0 || e.Retries > maxRetries:
		return fmt.Errorf("retries must be from 0 to %d", maxRetries)
	case e.Backoff.Duration < 0 || e.Timeout.Duration < 0:
		return errors.New("a duration cannot be negative")
	case e.Notify != Always && e.Notify != OnFailure && e.Notify != Never:
		return errors.New("notify must be always, failure or never")
	}
	return nil
}

// NextAfter returns the first time after now that a cron expression names.
func NextAfter(expression string, now time.Time) (time.Time, error) {
	fields := strings.Fields(expression)
	zoned := len(fields) > 0 && (strings.HasPrefix(fields[0], "TZ=") || strings.HasPrefix(fields[0], "CRON_TZ="))
	if zoned && len(fields) == 1 { // on which the parser panics
		return time.Time{}, fmt.Errorf("%q names a zone, and no time", expression)
	}
	if last := len(fields) - 1; last >= 0 && fields[last] == "@minutely" {
		fields[last] = "* * * * *"
	} else if last >= 4 {
		fields[last] = sundayAsZero(fields[last])
	}
	times, err := cron.ParseStandard(strings.Join(fields, " "))
	if err != nil {
		return time.Time{}, fmt.Errorf("%q is not a cron expression, such as \"30 2 * * mon-fri\" or @daily: %w", expression, err)
	}
	if _, isInterval := times.(cron.ConstantDelaySchedule); isInterval { // the parser makes any shorter one a second
		if every, _ := time.ParseDuration(fields[len(fields)-1]); every < time.Second {
			return time.Time{}, fmt.Errorf("%q needs an interval of at least a second", expression)
		}
	}
	next := times.Next(now)
	if next.IsZero() {
		return next, fmt.Errorf("%q names no day in the next five years", expression)
	}
	return next, nil
}

var upToSunday = lazy.Compile(`^([0-6])-7$`)

// sundayAsZero respells the day 7, which crontabs allow and the parser does not.
func sundayAsZero(weekdays string) string {
	days := strings.Split(weekdays, ",")
	for i, day := range days {
		if days[i] = upToSunday.ReplaceAllString(day, "${1}-6,0"); day == "7" {
			days[i] = "0"
		}
	}
	return strings.Join(days, ",")
}

// backoff is the pause before a retry, counted from 1.
func (e *Entry) backoff(retry int) time.Duration {
	return max(e.Backoff.Duration, min(min(e.Backoff.Duration, time.Hour)<<(retry-1), time.Hour))
}
