package api

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	openai "github.com/sashabaranov/go-openai"

	"lintel/agents/backend"
	"lintel/agents/secrets"
	"lintel/internal/config"
	"lintel/internal/lazy"
)

const (
	retries     = 4
	firstPause  = 1100 * time.Millisecond // doubled for each further retry
	longestWait = time.Minute             // an endpoint that asks for more is not retried
)

// model is an endpoint. It serves one request at a time.
type model struct {
	client *openai.Client
	name   string
	keys   *secrets.Set
	log    io.Writer

	sent       bool   // whether the latest request got past the client's own checks
	retryAfter string // the latest response's header, which the client does not pass on
}

// Check says what a profile lacks, in words that follow the agent's name.
func Check(profile config.Profile) error {
	if address, err := url.Parse(profile.BaseURL); err != nil || address.Host == "" || address.Scheme != "http" && address.Scheme != "https" {
		return errors.New("needs a base_url, such as http://localhost:11434/v1")
	}
	if profile.Model == "" {
		return errors.New("needs a model")
	}
	return nil
}

func newModel(opts backend.Options, keys *secrets.Set) (*model, error) {
	profile := opts.Profile
	if err := Check(profile); err != nil {
		return nil, fmt.Errorf("the agent %w", err)
	}
	m := &model{name: profile.Model, keys: keys, log: opts.Log}
	var key string
	if profile.APIKeyEnv != "" {
		if key = strings.TrimSpace(backend.Lookup(opts.AgentEnv(), profile.APIKeyEnv)); key == "" {
			// The name is not repeated, since people put the key itself there.
			return nil, errors.New("the variable that the profile's api_key_env names is not set")
		}
	}
	settings := openai.DefaultConfig(key)
	settings.BaseURL, settings.HTTPClient = strings.TrimSuffix(strings.TrimRight(profile.BaseURL, "/"), "/chat/completions"), m
	settings.EmptyMessagesLimit = 1 << 20 // a queued request may get nothing but keep-alive lines for minutes
	m.client = openai.NewClientWithConfig(settings)
	return m, nil
}

// Do sends a request for the client.
func (m *model) Do(request *http.Request) (*http.Response, error) {
	m.sent = true
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	m.retryAfter = response.Header.Get("Retry-After")
	if response.StatusCode == http.StatusOK && strings.HasPrefix(response.Header.Get("Content-Type"), "application/json") {
		response.Body, err = asStream(response.Body)
	}
	return response, err
}

// complete returns the model's answer, retrying after a rate limit, a server error or a broken connection.
func (m *model) complete(ctx context.Context, messages []openai.ChatCompletionMessage, tools []openai.Tool) (answer, error) {
	request := openai.ChatCompletionRequest{Model: m.name, Messages: messages, Tools: tools, StreamOptions: &openai.StreamOptions{IncludeUsage: true}}
	for attempt := 0; ; attempt++ {
		m.sent, m.retryAfter = false, ""
		got, err := receive(ctx, m.client, request)
		if err == nil || ctx.Err() != nil {
			return got, ctx.Err()
		}
		refused, pause := m.describe(err), pauseFor(m.retryAfter, attempt)
		if !m.sent || !refused.passing() || attempt == retries || pause > longestWait {
			if refused.status == http.StatusTooManyRequests {
				return answer{}, &backend.RateLimitError{Message: refused.words}
			}
			return answer{}, refused
		}
		_, _ = fmt.Fprintf(m.log, "[retrying in %v] %v\n", pause, refused)
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return answer{}, ctx.Err()
		}
	}
}

func pauseFor(retryAfter string, attempt int) time.Duration {
	if seconds, err := strconv.ParseFloat(retryAfter, 64); err == nil && seconds >= 0 {
		return time.Duration(min(seconds, 1e6) * float64(time.Second))
	}
	if when, err := http.ParseTime(retryAfter); err == nil {
		return max(0, time.Until(when))
	}
	return firstPause << attempt
}

// refusal is a failed request.
type refusal struct {
	status      int // zero if no response came, or it broke off
	code, words string
}

func (m *model) describe(err error) *refusal {
	r := &refusal{words: err.Error()}
	if other, is := errors.AsType[*openai.RequestError](err); is {
		r.status, r.words = other.HTTPStatusCode, strings.TrimSpace(string(other.Body))
	} else if named, is := errors.AsType[*openai.APIError](err); is {
		r.status, r.code, r.words = named.HTTPStatusCode, fmt.Sprint(named.Code, " ", named.Type), named.Message
		if code, numeric := named.Code.(int); numeric && r.status == 0 {
			r.status = code // an error in the middle of a stream
		}
	}
	r.words = clip(m.keys.Redact(r.words), 1000, "…")
	return r
}

func (r *refusal) Error() string {
	switch r.status {
	case 0:
		return "the request to the model failed: " + r.words
	case http.StatusUnauthorized:
		return "the endpoint did not accept the key; check the profile's api_key_env (" + r.words + ")"
	case http.StatusNotFound:
		return "the endpoint answered 404; check the profile's base_url and model (" + r.words + ")"
	}
	return fmt.Sprintf("the endpoint answered %d: %s", r.status, r.words)
}

// passing reports whether the same request could succeed later.
func (r *refusal) passing() bool {
	if tooLong(r) || strings.Contains(r.code, "insufficient_quota") {
		return false
	}
	return r.status == 0 || r.status == http.StatusRequestTimeout || r.status == http.StatusTooManyRequests || r.status >= http.StatusInternalServerError
}

// Endpoints agree on no code for a prompt that does not fit.
var tooLongWords = lazy.Compile(`(?i)context.(length|window|size)|(prompt|input) is too long|too many (input )?tokens|maximum number of tokens`)

func tooLong(err error) bool {
	r, refused := errors.AsType[*refusal](err)
	return refused && r.status != http.StatusTooManyRequests &&
		(r.status == http.StatusRequestEntityTooLarge || tooLongWords.MatchString(r.code+" "+r.words))
}
