package api

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	openai "github.com/sashabaranov/go-openai"

	"lintel/agents/backend"
)

// longestAnswer bounds the bytes of one streamed answer.
const longestAnswer = 64 << 20

// answer is one message from the model.
type answer struct {
	openai.ChatCompletionMessage
	finish openai.FinishReason
	usage  backend.Usage
}

// chunk is a piece of a streamed answer.
type chunk struct {
	Choices []struct {
		Delta        *openai.ChatCompletionStreamChoiceDelta
		Message      openai.ChatCompletionStreamChoiceDelta // counts only if there is no Delta
		FinishReason openai.FinishReason                    `json:"finish_reason"`
	}
	Usage *struct {
		openai.Usage
		Cost any // dollars, from some gateways
	}
	Error *openai.APIError
}

func receive(ctx context.Context, client *openai.Client, request openai.ChatCompletionRequest) (a answer, err error) {
	stream, err := client.CreateChatCompletionStream(ctx, request)
	if err != nil {
		return a, err
	}
	defer func() { _ = stream.Close() }()
	for received := 0; received < longestAnswer; {
		raw, err := stream.RecvRaw()
		switch {
		case errors.Is(err, io.EOF) && a.finish == "":
			return a, errors.New("the answer broke off before its end")
		case errors.Is(err, io.EOF):
			return a, nil
		case err == nil:
			err = a.add(raw)
		}
		if err != nil {
			return a, err
		}
		received += len(raw)
	}
	return a, errors.New("the answer does not end")
}

// asStream makes one chunk of the answer of an endpoint that ignores the request to stream.
func asStream(body io.ReadCloser) (io.ReadCloser, error) {
	defer func() { _ = body.Close() }()
	text, err := io.ReadAll(io.LimitReader(body, longestAnswer))
	if line := bytes.NewBufferString("data: "); json.Compact(line, text) == nil { // or else it is a stream under the wrong type
		text = append(line.Bytes(), "\n\n"...)
	}
	return io.NopCloser(bytes.NewReader(text)), err
}

func (a *answer) add(raw []byte) error {
	var c chunk
	if err := json.Unmarshal(raw, &c); err != nil {
		return fmt.Errorf("unreadable answer: %w", err)
	}
	if c.Error != nil {
		return c.Error
	}
	if u := c.Usage; u != nil {
		a.usage = backend.Usage{InputTokens: u.PromptTokens, OutputTokens: u.CompletionTokens}
		a.usage.CostUSD, _ = u.Cost.(float64)
		if u.PromptTokensDetails != nil {
			a.usage.CachedTokens = u.PromptTokensDetails.CachedTokens
		}
	}
	for _, choice := range c.Choices {
		delta := cmp.Or(choice.Delta, &choice.Message)
		a.Content += delta.Content + delta.Refusal
		a.ReasoningContent += delta.ReasoningContent
		for _, piece := range delta.ToolCalls {
			a.addToCall(piece)
		}
		if a.finish = cmp.Or(choice.FinishReason, a.finish); a.finish == "error" {
			return errors.New("the model failed in the middle of its answer")
		}
	}
	return nil
}

// addToCall joins a piece to the latest call with its index. Some endpoints give no index, or the same one to all, so a new id starts a new call too.
func (a *answer) addToCall(piece openai.ToolCall) {
	for i, call := range slices.Backward(a.ToolCalls) {
		sameIndex := piece.Index == nil || call.Index == nil || *piece.Index == *call.Index
		if sameIndex && (piece.ID == "" || piece.ID == call.ID) {
			a.ToolCalls[i].Function.Name = cmp.Or(call.Function.Name, piece.Function.Name)
			a.ToolCalls[i].Function.Arguments += piece.Function.Arguments
			return
		}
	}
	piece.ID = cmp.Or(piece.ID, rand.Text()[:9])
	a.ToolCalls = append(a.ToolCalls, piece)
}

// forHistory returns the answer in a form that endpoints take back: they refuse an empty message, and arguments that are not JSON.
func (a answer) forHistory() openai.ChatCompletionMessage {
	message := a.ChatCompletionMessage
	message.Role, message.ToolCalls = openai.ChatMessageRoleAssistant, nil
	for _, call := range a.ToolCalls {
		if call.Index, call.Type = nil, openai.ToolTypeFunction; !json.Valid([]byte(call.Function.Arguments)) {
			call.Function.Arguments = "{}"
		}
		message.ToolCalls = append(message.ToolCalls, call)
	}
	if message.Content == "" && len(message.ToolCalls) == 0 {
		message.Content = "(nothing)"
	}
	return message
}
