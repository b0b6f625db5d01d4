package recall

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"lintel/agents/memory/words"
	"lintel/agents/runs"
	"lintel/internal/lazy"
)

const (
	maxPassage = 400 // characters
	// Transcripts are long, so only the ends of the newest runs' are read.
	maxTranscribedRuns = 100
	maxTranscriptBytes = 256 << 10
)

// Hit is an entry or a passage of a past run.
type Hit struct {
	Source string `json:"source"` // entry, demoted entry, proposal, failure, request, answer, report or transcript
	ID     string `json:"id,omitempty"`
	Run    string `json:"run,omitempty"`
	Step   string `json:"step,omitempty"`
	Date   string `json:"date,omitempty"`
	Text   string `json:"text"`

	score float64
}

// Where says in a few words what a hit is from.
func (h Hit) Where() string {
	parts := []string{h.Source, h.ID}
	if h.Run != "" {
		parts = append(parts, "of run", h.Run)
	}
	if h.Step != "" {
		parts = append(parts, "("+h.Step+")")
	}
	return shown(strings.Join(append(parts, h.Date), " "), 200)
}

// Query is a search.
type Query struct {
	Text  string
	Limit int

	unsaid bool // leave out what authors said, which a reviewer must not hear
}

type searcher struct {
	Query
	wanted words.Set
	hits   []Hit
	seen   map[string]bool
}

// Search returns, best first, the entries and the passages of past runs that hold most of a query's words.
func (m *Memory) Search(ctx context.Context, q Query) ([]Hit, error) {
	s := &searcher{Query: q, wanted: words.Of(q.Text), hits: []Hit{}, seen: map[string]bool{}}
	if len(s.wanted) == 0 {
		return nil, errors.New("give some words to search for; very short and very common ones do not count")
	}
	for _, e := range m.index.Entries {
		source := "entry"
		if e.Demoted {
			source = "demoted entry"
		}
		s.consider(Hit{Source: source, ID: e.ID, Date: e.Added, Text: e.Text}, e.Module+" "+e.Symbol, 0.2)
	}
	for _, p := range m.Waiting() {
		if p.Observed || !q.unsaid {
			s.consider(Hit{Source: "proposal", ID: p.ID, Run: p.Run, Date: p.Added, Text: p.Text}, p.Module+" "+p.Symbol, 0.1)
		}
	}
	if m.view.Repo.Outside == "" {
		store, err := runs.Open(ctx, m.view.Repo)
		if err != nil {
			return nil, err
		}
		list, err := store.List(ctx)
		if err != nil {
			return nil, err
		}
		for i, run := range list {
			s.inRun(run, i < maxTranscribedRuns && ctx.Err() == nil)
		}
	}
	for _, f := range slices.Backward(m.ledger.Failures) { // these outlast their runs
		if !slices.ContainsFunc(s.hits, func(h Hit) bool { return h.Source == "failure" && h.Run == f.Run }) {
			s.consider(Hit{Source: "failure", Run: f.Run, Date: f.At.Format(time.DateOnly), Text: f.Text}, "", 0)
		}
	}
	slices.SortStableFunc(s.hits, func(a, b Hit) int { return cmp.Compare(b.score, a.score) })
	return s.hits[:min(len(s.hits), max(q.Limit, 1))], ctx.Err()
}

func (s *searcher) inRun(run *runs.Run, transcribed bool) {
	add := func(source, step string, texts ...string) {
		for _, text := range texts {
			s.consider(Hit{Source: source, Run: run.ID, Step: step, Date: run.Started.Format(time.DateOnly), Text: text}, "", 0)
		}
	}
	add("request", "", run.Workflow+" "+cmp.Or(run.Request, run.Subject))
	for _, step := range run.Steps {
		add("failure", step.Name, slices.Concat(step.Refusals, step.Problems)...)
		if !s.unsaid {
			add("report", step.Name, step.Report)
			add("answer", step.Name, string(step.Answer))
		}
	}
	if !slices.ContainsFunc(run.Steps, func(step *runs.Step) bool { return len(step.Problems) > 0 }) {
		add("failure", "", run.Problems...)
	}
	for _, reply := range run.Replies {
		add("answer", "", reply)
	}
	// A run that is under way would only find its own search.
	if transcribed && !s.unsaid && run.Status != runs.Running && !slices.ContainsFunc(s.hits, func(h Hit) bool { return h.Run == run.ID }) {
		for _, step := range run.Steps {
			s.inTranscript(run, step)
		}
	}
}

// quotesMemory matches what Lintel told an agent, which is found at its source.
var quotesMemory = lazy.Compile(`\[[0-9a-f]{8}\] \(|memory_search`)

// inTranscript takes the last line that holds every word.
func (s *searcher) inTranscript(run *runs.Run, step *runs.Step) {
	file, err := os.Open(step.Log)
	if err != nil {
		return // the step never began
	}
	defer func() { _ = file.Close() }()
	_, _ = file.Seek(-maxTranscriptBytes, io.SeekEnd) // a shorter file is read whole
	text, _ := io.ReadAll(io.LimitReader(file, maxTranscriptBytes))
	if s.present(string(text)) < len(s.wanted) {
		return
	}
	for _, line := range slices.Backward(strings.Split(string(text), "\n")) {
		if s.present(line) == len(s.wanted) && s.wanted.Within(words.Of(line)) == 1 && !quotesMemory.MatchString(line) {
			s.consider(Hit{Source: "transcript", Run: run.ID, Step: step.Name, Date: run.Started.Format(time.DateOnly), Text: line}, "", -0.1)
			return
		}
	}
}

// present is a quick upper bound on the query's words that text holds.
func (s *searcher) present(text string) (n int) {
	text = strings.ToLower(text)
	for word := range s.wanted {
		if strings.Contains(text, word) {
			n++
		}
	}
	return n
}

func (s *searcher) wordsIn(text string) words.Set {
	if s.present(text) == 0 {
		return nil
	}
	return words.Of(text)
}

func (s *searcher) consider(h Hit, tags string, bonus float64) {
	// Two words must both be there; of a longer query, half will do.
	if h.score = s.wanted.Within(s.wordsIn(h.Text + " " + tags)); h.score < 0.5 || h.score < 1 && len(s.wanted) < 3 {
		return
	}
	if h.Text, h.score = s.excerpt(h.Text), h.score+bonus; !s.seen[h.Text] {
		s.hits, s.seen[h.Text] = append(s.hits, h), true
	}
}

// excerpt starts a long text shortly before the first of the query's words.
func (s *searcher) excerpt(text string) string {
	fields := strings.Fields(text)
	if first := slices.IndexFunc(fields, func(field string) bool { return s.wanted.Shared(s.wordsIn(field)) > 0 }); len(text) > maxPassage && first > 10 {
		text = "… " + strings.Join(fields[first-10:], " ")
	}
	return shown(text, maxPassage)
}
