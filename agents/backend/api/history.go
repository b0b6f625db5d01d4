package api

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	openai "github.com/sashabaranov/go-openai"
)

// longOutput is the size, in bytes, above which an old tool output gives way to a note.
const longOutput = 2000

// entry is a message with what compaction needs to know of it.
type entry struct {
	message openai.ChatCompletionMessage
	task    bool // a prompt from the engine
	output  int  // a tool output's number
	trouble bool // an output that shows an error
}

// history is the conversation as the model will next see it. Between compactions it only grows at its end.
type history struct {
	entries []entry
	window  int     // in tokens
	prefix  int     // the estimate for the instructions and the tools' definitions
	scale   float64 // the endpoint's count for each estimated token
}

func (h *history) add(entries ...entry) { h.entries = append(h.entries, entries...) }

func (h *history) messages() []openai.ChatCompletionMessage {
	messages := []openai.ChatCompletionMessage{{Role: openai.ChatMessageRoleSystem, Content: instructions}}
	for _, e := range h.entries {
		// Some models' templates refuse two user messages in a row, which a summary would make.
		if last := &messages[len(messages)-1]; last.Role == openai.ChatMessageRoleUser && e.message.Role == last.Role {
			last.Content += "\n\n" + e.message.Content
		} else {
			messages = append(messages, e.message)
		}
	}
	return messages
}

func (h *history) size() int { return int(h.scale * float64(h.prefix+entryTokens(h.entries))) }

func (h *history) above(percent int) bool { return h.size()*100 > h.window*percent }

// share returns a part of the window, in estimated tokens.
func (h *history) share(percent int) int { return int(float64(h.window*percent/100) / h.scale) }

// calibrate learns from the endpoint's count of the conversation. A lower one is ignored: some leave out what they cached or cut.
func (h *history) calibrate(counted int) {
	if counted > 0 {
		h.scale = max(1, float64(counted)/float64(h.prefix+entryTokens(h.entries)))
	}
}

// lastRound returns where the model's latest answer stands. It has not yet seen what follows.
func (h *history) lastRound() int {
	for i, e := range slices.Backward(h.entries) {
		if e.message.Role == openai.ChatMessageRoleAssistant {
			return i
		}
	}
	return 0
}

// shelve puts notes in place of the long outputs that the model has seen and that show no error. It returns their numbers.
func (h *history) shelve() (shelved []int) {
	for i, e := range h.entries[:h.lastRound()] {
		if text := e.message.Content; e.output > 0 && !e.trouble && len(text) > longOutput {
			h.entries[i].message.Content = clip(text, longOutput/5, recallNote(e.output))
			shelved = append(shelved, e.output)
		}
	}
	return shelved
}

func recallNote(output int) string {
	return fmt.Sprintf("\n[… shortened; recall output %d for the whole …]\n", output)
}

// tokens estimates a text's size: half a token for a Chinese, Japanese or Korean character, and a quarter for another.
func tokens(text string) int {
	quarters := 0
	for _, r := range text {
		if quarters++; r > unicode.MaxLatin1 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul) {
			quarters++
		}
	}
	return (quarters + 3) / 4
}

func messageTokens(m openai.ChatCompletionMessage) int {
	const framing = 4
	count := framing + tokens(m.Content) + tokens(m.ReasoningContent)
	for _, call := range m.ToolCalls {
		count += framing + tokens(call.Function.Name) + tokens(call.Function.Arguments)
	}
	return count
}

func entryTokens(entries []entry) (count int) {
	for _, e := range entries {
		count += messageTokens(e.message)
	}
	return count
}

// clip keeps about size bytes of text, from its two ends, with a note in between.
func clip(text string, size int, note string) string {
	if len(text) <= size {
		return text
	}
	return strings.ToValidUTF8(text[:size/2], "") + note + strings.ToValidUTF8(text[len(text)-size/2:], "")
}
