package lsp

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.lsp.dev/protocol"

	"lintel/agents/runs"
	"lintel/lsp/wire"
)

// maxDetailLines bounds what goes into a standard message, which editors show whole or not at all.
const maxDetailLines = 40

var errCannotAsk = errors.New("this editor cannot ask questions")

// ask returns the user's choice, or "" if they dismissed the question.
func (e *editor) ask(ctx context.Context, question string, choices ...string) (string, error) {
	q := wire.Question{Message: question, Choices: choices}
	if e.can.extension {
		q.Message, q.Detail = splitQuestion(question)
	}
	return e.put(ctx, q)
}

// confirm returns nil if the user chooses yes, and context.Canceled if they do not.
func (e *editor) confirm(ctx context.Context, question, yes string) error {
	choice, err := e.ask(ctx, question, yes, "Cancel")
	if err == nil && choice != yes {
		return context.Canceled
	}
	return err
}

// splitQuestion parts the line that asks from the lines that explain.
func splitQuestion(text string) (message, detail string) {
	lines := strings.Split(strings.TrimSpace(text), "\n")
	if last := len(lines) - 1; strings.HasSuffix(lines[last], "?") && !strings.HasSuffix(lines[0], "?") {
		return lines[last], strings.Join(lines[:last], "\n")
	}
	return lines[0], strings.Trim(strings.Join(lines[1:], "\n"), "\n")
}

// put asks in the richest way that the client has. No capability says whether it can ask at all, so it tries.
func (e *editor) put(ctx context.Context, q wire.Question) (answer string, err error) {
	if e.can.extension && (q.Run != "" || q.Detail != "") {
		var reply wire.Reply
		q.Message = inert(q.Message)
		err = e.call(ctx, wire.MethodAsk, q, &reply)
		answer = strings.TrimSpace(reply.Answer)
	} else {
		answer, err = e.showMessageRequest(ctx, q)
	}
	switch {
	case ctx.Err() != nil:
		return "", ctx.Err()
	case err != nil:
		return "", errCannotAsk
	case !q.FreeText && !slices.Contains(q.Choices, answer):
		return "", nil
	}
	return answer, nil
}

func (e *editor) showMessageRequest(ctx context.Context, q wire.Question) (string, error) {
	if len(q.Choices) == 0 {
		return "", errCannotAsk
	}
	lines := strings.Split(strings.TrimSpace(q.Message+"\n"+q.Detail), "\n")
	if more := len(lines) - maxDetailLines; more > 0 && q.Run != "" {
		lines = append(lines[:maxDetailLines], fmt.Sprintf("[%d more lines, which `%s` shows]", more, answerCommand(q.Run)))
	}
	if q.FreeText {
		lines = append(lines, fmt.Sprintf("To answer in your own words, run `%s`.", answerCommand(q.Run, "TEXT")))
	}
	params := protocol.ShowMessageRequestParams{Type: protocol.MessageTypeInfo, Message: inert(strings.Join(lines, "\n"))}
	for _, choice := range q.Choices {
		params.Actions = append(params.Actions, protocol.MessageActionItem{Title: choice})
	}
	var chosen struct {
		Title string `json:"title"`
	}
	err := e.call(ctx, "window/showMessageRequest", params, &chosen)
	return chosen.Title, err
}

// answerCommand is how a run's question, or one of autopilot's own, is answered in a terminal.
func answerCommand(run string, answer ...string) string {
	if run == runs.Desk {
		return "lintel autopilot interact"
	}
	return strings.Join(append([]string{"lintel runs answer", run}, answer...), " ")
}

// labels word the fixed answers as buttons.
var labels = map[runs.Kind]map[string]string{
	runs.Permission: {runs.Once: "Allow once", runs.Always: "Allow for this run", runs.Deny: "Deny", runs.Never: "Deny for this run"},
	runs.Approach:   {runs.Yes: "Accept", "no": "Decline"},
}

func labelOf(q runs.Question, choice string) string { return cmp.Or(labels[q.Kind][choice], choice) }

// answerTo is the inverse of labelOf.
func answerTo(q runs.Question, label string) string {
	for _, choice := range q.Choices {
		if labelOf(q, choice) == label {
			return choice
		}
	}
	return label
}

// layOut sets apart the command, diff or proposal that a question is about.
func layOut(q runs.Question) (message, detail, language string) {
	message, detail, _ = strings.Cut(q.Text, "\n")
	detail = strings.Trim(detail, "\n")
	switch {
	case q.Kind == runs.Approach:
		return message, detail, "markdown"
	case q.Command != "":
		return q.Agent + " wants to run this command:", q.Command, "sh"
	case q.Diff != "":
		return message, q.Diff, "diff"
	}
	return message, detail, ""
}

// askForRun returns context.Canceled if the user gives no answer, which leaves the question open.
func (w *workspace) askForRun(ctx context.Context, q runs.Question) (string, error) {
	put := wire.Question{URI: w.uri(), Run: q.Run, FreeText: q.Kind != runs.Permission}
	put.Message, put.Detail, put.Language = layOut(q)
	for _, choice := range q.Choices {
		put.Choices = append(put.Choices, labelOf(q, choice))
	}
	label, err := w.editor.put(ctx, put)
	if errors.Is(err, errCannotAsk) {
		how := "a code action or "
		if len(q.Choices) == 0 {
			how = ""
		}
		w.editor.tell(protocol.MessageTypeWarning, fmt.Sprintf("Answer with %s`%s`: %s", how, answerCommand(q.Run), q.Text))
	}
	if err == nil && label == "" {
		err = context.Canceled
	}
	return answerTo(q, label), err
}

func (in *invocation) answerRun(ctx context.Context) error {
	store, run, err := in.findRun(ctx)
	if err != nil {
		return err
	}
	return in.answer(ctx, store, store.Questions(run))
}

// answer settles the question that the arguments name with their text, or else asks.
func (in *invocation) answer(ctx context.Context, store *runs.Store, waiting []runs.Question) (err error) {
	open := slices.DeleteFunc(waiting, func(q runs.Question) bool { return in.Question != "" && q.ID != in.Question })
	if len(open) == 0 {
		return runs.ErrSettled
	}
	for _, q := range open {
		answer := answerTo(q, in.Text)
		if in.Question == "" || in.Text == "" {
			if answer, err = in.askWhileOpen(ctx, store, q); err != nil {
				return err
			}
		}
		if err := store.Answer(q, answer); err != nil {
			return err
		}
	}
	return nil
}

func isOpen(store *runs.Store, q runs.Question) bool {
	return slices.ContainsFunc(store.Questions(&runs.Run{ID: q.Run}), func(open runs.Question) bool { return open.ID == q.ID })
}

// askWhileOpen withdraws the question if it is answered elsewhere.
func (in *invocation) askWhileOpen(ctx context.Context, store *runs.Store, q runs.Question) (string, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	in.editor.tasks.start(func(context.Context) {
		defer cancel()
		_ = runs.Poll(ctx, func() (bool, error) { return !isOpen(store, q), nil })
	})
	answer, err := in.workspace.askForRun(ctx, q)
	if errors.Is(err, errCannotAsk) {
		err = context.Canceled // the user has been told what to do
	}
	return answer, err
}
