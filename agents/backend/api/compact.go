package api

import (
	"context"
	"fmt"
	"slices"
	"strings"

	openai "github.com/sashabaranov/go-openai"
)

// Percentages of the window.
const (
	shelveAbove    = 50
	summariseAbove = 80
	refuseAbove    = 95

	recordShare  = 50 // what the model is shown in order to summarise
	summaryShare = 10
	errorsShare  = 15 // the outputs with errors that follow a summary whole
	roundShare   = 25 // the latest round, which follows a summary if it is no larger
	outputShare  = 15 // any one output
)

const bytesPerToken = 4

// compact makes the conversation fit: first by shelving long outputs, which needs no model, then by a summary.
func (s *session) compact(ctx context.Context) error {
	h := &s.history
	if h.above(shelveAbove) {
		if shelved := h.shelve(); len(shelved) > 0 {
			s.logf("[compacted: the outputs %v gave way to notes; they stand in full above]", shelved)
		}
	}
	if h.above(summariseAbove) && h.lastRound() > 0 {
		s.summarise(ctx)
	}
	if h.above(refuseAbove) {
		return fmt.Errorf("the task needs about %d tokens, too many for the model's window of %d; "+
			"split the task, or use a larger model and set the profile's context_tokens", h.size(), h.window)
	}
	return nil
}

// summarise keeps the first and latest prompts and the latest round as they are, and replaces the rest with notes.
func (s *session) summarise(ctx context.Context) {
	h := &s.history
	old, round := h.entries[:h.lastRound()], h.entries[h.lastRound():]
	if entryTokens(round) > h.share(roundShare) {
		old, round = h.entries, nil
	}
	kept := []entry{old[0]}
	for _, e := range slices.Backward(old[1:]) {
		if e.task {
			kept = append(kept, e)
			break
		}
	}
	if len(kept) == len(old) {
		return
	}
	notes := summaryOpening + "\n\n" + clip(s.notesOn(ctx, old), h.share(summaryShare)*bytesPerToken, "\n…\n")
	s.logf("[compacted: %d messages, which stand in full above, gave way to this summary]\n%s", len(old)-len(kept), notes)
	h.entries = slices.Concat(kept, []entry{{message: userMessage(notes)}}, errorsIn(old, h.share(errorsShare)), round)
}

// notesOn asks the model for a summary. If that fails, the record itself, cut short, has to do.
func (s *session) notesOn(ctx context.Context, entries []entry) string {
	text := clip(record(entries, longOutput), s.history.share(recordShare)*bytesPerToken, "\n…\n")
	got, err := s.ask(ctx, []openai.ChatCompletionMessage{{Role: openai.ChatMessageRoleSystem, Content: summaryInstructions}, userMessage(text)}, nil, tokens(text))
	if err == nil && strings.TrimSpace(got.Content) != "" {
		return got.Content
	}
	s.logf("[the model gave no summary: %v]", err)
	return record(entries[1:], longOutput/10)
}

// record writes entries as plain text, with at most size bytes of each.
func record(entries []entry, size int) string {
	var text strings.Builder
	for _, e := range entries {
		speaker := e.message.Role
		if e.output > 0 {
			speaker = fmt.Sprint("output ", e.output)
		}
		if e.message.Content != "" {
			fmt.Fprintf(&text, "%s: %s\n", speaker, clip(e.message.Content, size, " … "))
		}
		for _, call := range e.message.ToolCalls {
			fmt.Fprintf(&text, "call: %s %s\n", call.Function.Name, clip(call.Function.Arguments, size, " … "))
		}
	}
	return text.String()
}

// errorsIn returns, whole, the latest outputs with errors that fit in room tokens, and a note that names the others.
func errorsIn(entries []entry, room int) (kept []entry) {
	var others []int
	for _, e := range slices.Backward(entries) {
		if !e.trouble {
			continue
		}
		if e.message.Role == openai.ChatMessageRoleTool { // its call is about to go, and a result cannot stand alone
			e.message = userMessage(fmt.Sprintf("Output %d showed an error:\n%s", e.output, e.message.Content))
		}
		if size := messageTokens(e.message); size <= room {
			kept, room = append(kept, e), room-size
		} else {
			others = append(others, e.output)
		}
	}
	if len(others) > 0 {
		kept = append(kept, entry{message: userMessage(fmt.Sprintf("The outputs %v showed errors too; recall them if you need them.", others))})
	}
	slices.Reverse(kept)
	return kept
}
