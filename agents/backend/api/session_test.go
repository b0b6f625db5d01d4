package api

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/agents/backend"
)

func TestEachRequestBeginsWithTheOneBefore(t *testing.T) {
	f := newFixture(t, call("write", object{"path": "a", "content": "1"}), call("read", object{"path": "a"}), say(""))
	s := f.start()
	for _, prompt := range []string{"First.", "Second."} {
		_, err := s.Prompt(t.Context(), prompt)
		require.NoError(t, err)
	}
	other := newFixture(t)
	other.mustRun()

	require.Len(t, f.requests, 4)
	for i, request := range f.requests[1:] {
		before := f.requests[i].Messages
		assert.Equal(t, before, request.Messages[:len(before)])
	}
	_, tools, _ := strings.Cut(other.bodies[0], `"tools":`)
	for _, body := range f.bodies {
		assert.True(t, strings.HasSuffix(body, `"tools":`+tools), "the tools are the same, byte for byte, in another worktree")
	}
	assert.Equal(t, other.requests[0].Messages[0], f.requests[0].Messages[0])
}

func TestRecovery(t *testing.T) {
	cut := ending("length", object{"content": "part "})
	limited, broken := refuse(429, "0", "slow down"), refuse(503, "0", "overloaded")
	breaksOff := func(w http.ResponseWriter) {
		w.Header().Set("Retry-After", "0")
		stream(`{"choices": [{"delta": {"content": "half"}}]}`)(w)
	}
	for name, c := range map[string]struct {
		script        []reply
		want, failure string
		requests      int
		limited       bool
	}{
		"429 and 5xx pass":      {script: []reply{limited, broken, breaksOff}, want: "Done.", requests: 4},
		"429 stays":             {script: slices.Repeat([]reply{limited}, 9), failure: "slow down", requests: 5, limited: true},
		"429 for an hour":       {script: []reply{refuse(429, "3600", "slow down")}, failure: "slow down", requests: 1, limited: true},
		"5xx stays":             {script: slices.Repeat([]reply{broken}, 9), failure: "answered 503: overloaded", requests: 5},
		"stream never finishes": {script: slices.Repeat([]reply{breaksOff}, 9), failure: "broke off", requests: 5},
		"error within a stream": {script: []reply{stream(`{"id": "1", "error": {"message": "no", "code": 403}}`)}, failure: "answered 403: no", requests: 1},
		"bad key":               {script: []reply{refuse(401, "0", "wrong key "+testKey)}, failure: "api_key_env (wrong key [redacted])", requests: 1},
		"text cut short":        {script: []reply{cut, cut, cut}, want: "part part part Done.", requests: 4},
		"always cut short":      {script: slices.Repeat([]reply{cut}, 9), failure: "cut at its length limit 4 times", requests: 4},
		"filtered":              {script: []reply{ending("content_filter", object{})}, failure: "content filter", requests: 1},
		"task too long":         {script: []reply{refuse(400, "", "maximum context length is 8")}, failure: "too many for the model's window", requests: 1},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t, c.script...)
			closing, err := f.run()
			if c.failure == "" {
				assert.NoError(t, err)
			} else {
				assert.ErrorContains(t, err, c.failure)
			}
			assert.Equal(t, c.want, closing)
			assert.Equal(t, c.limited, backend.RateLimited(err))
			assert.Len(t, f.requests, c.requests)
			assert.NotContains(t, f.log.String(), testKey)
		})
	}
}

func TestAnswersThatAreNotStreamed(t *testing.T) {
	asJSON := func(send reply) reply {
		return func(w http.ResponseWriter) {
			w.Header().Set("Content-Type", "application/json; charset=utf-8")
			send(w)
		}
	}
	whole := func(w http.ResponseWriter) {
		message := callOf("write", `{"path": "a", "content": "1"}`)
		_, _ = w.Write([]byte("{\n" + `"choices": [{"finish_reason": "tool_calls", "message": ` + encode(message) + "}]\n}"))
	}
	f := newFixture(t, asJSON(whole), asJSON(say("Streamed after all.")))
	closing, err := f.run()
	require.NoError(t, err)
	assert.Equal(t, "1", f.read("a"))
	assert.Equal(t, "Streamed after all.", closing)
}

func TestPauses(t *testing.T) {
	assert.Equal(t, 4400*time.Millisecond, pauseFor("", 2))
	assert.Equal(t, 1500*time.Millisecond, pauseFor("1.5", 2))
	assert.Equal(t, firstPause, pauseFor("NaN", 0))
	assert.Zero(t, pauseFor("Mon, 02 Jan 2006 15:04:05 GMT", 2))
}

func TestCallCutShortIsNotMade(t *testing.T) {
	f := newFixture(t, ending("length", callOf("write", `{"path": "a", "content": "half"}`)))
	f.mustRun()
	assert.NoFileExists(t, f.Dir+"/a")
	assert.Contains(t, f.lastHeard(), continueCalls)
}

func TestStreamedCallsAndUsageAreJoined(t *testing.T) {
	piece := func(calls string) string { return `{"choices": [{"delta": {"tool_calls": [` + calls + `]}}]}` }
	answer := stream(
		piece(`{"index": 0, "id": "x", "function": {"name": "write", "arguments": "{\"path\": \"a\","}}`),
		piece(`{"index": 1, "id": "y", "function": {"name": "write", "arguments": "{\"path\": \"b\","}}`),
		piece(`{"index": 0, "function": {"arguments": "\"content\": \"1\"}"}}, {"index": 1, "function": {"arguments": "\"content\": \"2\"}"}}`),
		piece(`{"index": 0, "id": "z", "function": {"name": "write", "arguments": "{\"path\": \"c\", \"content\": \"3\"}"}}`),
		`{"choices": [{"finish_reason": "stop"}]}`,
		`{"usage": {"prompt_tokens": 70, "completion_tokens": 7, "prompt_tokens_details": {"cached_tokens": 20}, "cost": 0.25}}`)
	f := newFixture(t, answer, answer)
	f.mustRun()
	assert.Equal(t, "123", f.read("a")+f.read("b")+f.read("c"))
	assert.Equal(t, backend.Usage{InputTokens: 140, CachedTokens: 40, OutputTokens: 14, CostUSD: 0.5}, f.usage)
}

func TestBudgetEndsALoopThatReportsNoUsage(t *testing.T) {
	f := newFixture(t, slices.Repeat([]reply{call("list", object{})}, 100)...)
	f.Profile.TokenBudget = 5000
	_, err := f.run()
	assert.ErrorContains(t, err, "token_budget")
	assert.Less(t, len(f.requests), 10)
	assert.Zero(t, f.usage, "an estimate is not reported as usage")
}

func TestCancelEndsAPause(t *testing.T) {
	ctx, cancel := context.WithCancelCause(t.Context())
	reason := errors.New("out of time")
	f := newFixture(t, func(w http.ResponseWriter) {
		refuse(429, "59", "slow down")(w)
		cancel(reason)
	})
	_, err := f.start().Prompt(ctx, "The task.")
	assert.ErrorIs(t, err, reason)
}

func TestMissingKeyIsNotEchoed(t *testing.T) {
	f := newFixture(t)
	f.Profile.APIKeyEnv = testKey
	_, err := Start(t.Context(), f.Options)
	require.ErrorContains(t, err, "api_key_env")
	assert.NotContains(t, err.Error(), testKey)
}

func FuzzAnswer(f *testing.F) {
	f.Add(`{"choices": [{"delta": {"tool_calls": [{"index": -1, "function": {"arguments": "{"}}]}}]}` + "\n" + `{"usage": {"cost": {}}}`)
	f.Fuzz(func(t *testing.T, chunks string) {
		var a answer
		for chunk := range strings.Lines(chunks) {
			_ = a.add([]byte(chunk))
		}
		for _, call := range a.forHistory().ToolCalls {
			assert.NotEmpty(t, call.ID)
			assert.JSONEq(t, call.Function.Arguments, call.Function.Arguments)
		}
	})
}
