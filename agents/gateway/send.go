package gateway

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	webhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"lintel/internal/config"
	"lintel/internal/plain"
	"lintel/internal/proc"
	"lintel/internal/stored"
)

// attemptLimit bounds one try of one channel.
const attemptLimit = time.Minute

// retryPauses come before each further try of a webhook that is down or busy.
var retryPauses = []time.Duration{5 * time.Second, 30 * time.Second}

func channelsFor(settings config.Gateway, messageType string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(settings.Channels)), func(name string) bool {
		only := settings.Channels[name].Only
		return only != "" && only != messageType
	})
}

// Send gives a message to the named channels, or to all that take its type, at the same time.
// It calls report as each one ends, one call at a time.
func (g *Gateway) Send(ctx context.Context, m Message, report func(Event), channels ...string) (err error) {
	for _, name := range channels {
		if _, known := g.Channels[name]; !known {
			return fmt.Errorf("there is no channel %q; `lintel gateway list` shows them", name)
		}
	}
	if m = g.complete(m); len(channels) == 0 {
		channels = channelsFor(g.Gateway, m.Type)
	}
	if m.Question != nil && TakesAnswers(g.Gateway) {
		if m.Token, err = g.issue(m); err != nil {
			return err
		}
	}
	payload, err := json.Marshal(m)
	if err != nil {
		return err
	}
	payload = append(payload, '\n')
	var sending sync.WaitGroup
	var reporting sync.Mutex
	for _, name := range channels {
		sending.Go(func() {
			event := Event{Direction: Out, Channel: name, Type: m.Type, Project: m.Project, Run: m.Run, Subject: m.Subject}
			failure := g.deliver(ctx, g.Channels[name], m, payload)
			if failure != nil && m.Token != "" { // a command may repeat its input
				failure = errors.New(strings.ReplaceAll(failure.Error(), m.Token, "[token]"))
			}
			reporting.Lock()
			defer reporting.Unlock()
			report(g.record(event, failure))
		})
	}
	sending.Wait()
	return nil
}

func (g *Gateway) deliver(ctx context.Context, channel config.Channel, m Message, payload []byte) error {
	switch {
	case channel.Outbox != "":
		return stored.WriteText(filepath.Join(channel.Outbox, m.Time.UTC().Format("20060102T150405.000Z-")+m.ID+".json"), payload)
	case channel.URL != "":
		for tries := 0; ; tries++ {
			again, err := callWebhook(ctx, channel, m.ID, payload)
			if !again || tries == len(retryPauses) {
				return err
			}
			select {
			case <-time.After(retryPauses[tries]):
			case <-ctx.Done():
				return err
			}
		}
	}
	return g.runCommand(ctx, channel.Command, m, payload)
}

func (g *Gateway) runCommand(ctx context.Context, args []string, m Message, payload []byte) error {
	ctx, cancel := context.WithTimeoutCause(ctx, attemptLimit, fmt.Errorf("it did not end within %s", attemptLimit))
	defer cancel()
	if err := os.MkdirAll(g.dir, 0o700); err != nil {
		return err
	}
	env := append(WithoutSecrets(os.Environ(), g.Gateway),
		"LINTEL_MESSAGE_ID="+m.ID, "LINTEL_MESSAGE_TYPE="+m.Type, "LINTEL_MESSAGE_SUBJECT="+m.Subject, "LINTEL_MESSAGE_BODY="+m.Body, "LINTEL_MESSAGE_TOKEN="+m.Token)
	said := proc.Tail{Size: 1000}
	// It starts in Lintel's own folder, so that a relative path never names a repository's file.
	if err := proc.Run(ctx, proc.Command{Args: args, Dir: g.dir, Env: env, Stdin: bytes.NewReader(payload), Stderr: &said}); err != nil {
		return errors.New(strings.TrimSuffix(err.Error()+": "+said.String(), ": "))
	}
	return nil
}

// WithoutSecrets returns env less the variables with which a message or an answer could be signed.
func WithoutSecrets(env []string, settings config.Gateway) []string {
	names := settings.SecretVariables()
	return slices.DeleteFunc(slices.Clone(env), func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		return slices.Contains(names, name)
	})
}

const minSecret = 16

// signer takes a secret as it is written, or decodes one in the form whsec_BASE64.
func signer(variable string) (*webhooks.Webhook, error) {
	switch secret := os.Getenv(variable); {
	case len(secret) < minSecret:
		return nil, fmt.Errorf("the variable %s must hold a secret of at least %d characters", variable, minSecret)
	case strings.HasPrefix(secret, "whsec_"):
		return webhooks.NewWebhook(secret)
	default:
		return webhooks.NewWebhookRaw([]byte(secret))
	}
}

var webhookClient = &http.Client{
	Timeout:       attemptLimit,
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

// callWebhook also reports whether another try might do better.
func callWebhook(ctx context.Context, channel config.Channel, id string, payload []byte) (again bool, err error) {
	hook, err := signer(channel.SecretEnv)
	if err != nil {
		return false, err
	}
	now := time.Now()
	signature, err := hook.Sign(id, now, payload)
	if err != nil {
		return false, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, channel.URL, bytes.NewReader(payload))
	if err != nil {
		return false, err
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set(webhooks.HeaderWebhookID, id)
	request.Header.Set(webhooks.HeaderWebhookTimestamp, strconv.FormatInt(now.Unix(), 10))
	request.Header.Set(webhooks.HeaderWebhookSignature, signature)
	response, err := webhookClient.Do(request)
	if failure, wrapped := errors.AsType[*url.Error](err); wrapped {
		return true, failure.Err // without the address, whose path is often a secret too
	} else if err != nil {
		return true, err
	}
	_ = response.Body.Close()
	switch code := response.StatusCode; code / 100 {
	case 2:
		return false, nil
	case 3:
		return false, fmt.Errorf("it answered %s, and redirects are not followed", plain.Line(response.Status))
	default:
		return code >= 500 || code == http.StatusTooManyRequests, fmt.Errorf("it answered %s", plain.Line(response.Status))
	}
}
