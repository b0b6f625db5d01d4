package gateway

import (
	"bytes"
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/agents/agenttest"
	"lintel/agents/runs"
	"lintel/internal/git"
	"lintel/internal/stored"
)

const secret = "a secret of some length"

func open(t *testing.T, settings string) *Gateway {
	agenttest.Isolate(t)
	t.Setenv("HOOK", secret)
	require.NoError(t, stored.WriteText(filepath.Join(os.Getenv("XDG_CONFIG_HOME"), "lintel", "config.yaml"), []byte("gateway: "+settings)))
	g, err := Open()
	require.NoError(t, err)
	return g
}

// send returns each channel's error.
func send(t *testing.T, g *Gateway, m Message) map[string]string {
	failures := map[string]string{}
	require.NoError(t, g.Send(t.Context(), m, func(event Event) { failures[event.Channel] = event.Error }))
	return failures
}

// sign follows the docs, and not the library.
func sign(key, id, timestamp string, body []byte) string {
	mac := hmac.New(sha256.New, []byte(key))
	_, _ = fmt.Fprintf(mac, "%s.%s.%s", id, timestamp, body)
	return "v1," + base64.StdEncoding.EncodeToString(mac.Sum(nil))
}

func TestAWebhookIsSignedRetriedAndNeverRedirected(t *testing.T) {
	defer func(usual []time.Duration) { retryPauses = usual }(retryPauses)
	retryPauses = []time.Duration{0, 0}
	var good, busy, strayed atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		assert.NotContains(t, fmt.Sprint(r.Header, string(body)), secret)
		assert.Equal(t, sign(secret, r.Header.Get("webhook-id"), r.Header.Get("webhook-timestamp"), body), r.Header.Get("webhook-signature"))
		switch r.URL.Path {
		case "/good":
			if good.Add(1) == 1 {
				w.WriteHeader(http.StatusTooManyRequests)
			}
		case "/busy":
			busy.Add(1)
			w.WriteHeader(http.StatusServiceUnavailable)
		case "/moved":
			http.Redirect(w, r, "/elsewhere", http.StatusTemporaryRedirect)
		default:
			strayed.Add(1)
		}
	}))
	defer server.Close()
	g := open(t, strings.ReplaceAll(`{channels: {good: {url: "URL/good", secret_env: HOOK}, busy: {url: "URL/busy", secret_env: HOOK},
  moved: {url: "URL/moved", secret_env: HOOK}, unsigned: {url: "URL/unsigned", secret_env: UNSET}}}`, "URL", server.URL))

	assert.Equal(t, map[string]string{
		"good": "", "busy": "it answered 503 Service Unavailable", "moved": "it answered 307 Temporary Redirect, and redirects are not followed",
		"unsigned": "the variable UNSET must hold a secret of at least 16 characters",
	}, send(t, g, Message{Type: Result, Subject: "Done", Body: "It printed " + secret}))
	assert.Equal(t, []int32{2, 3, 0}, []int32{good.Load(), busy.Load(), strayed.Load()})
	history, err := g.History()
	require.NoError(t, err)
	assert.Len(t, history, 4)
}

func TestACommandGetsTheMessageAsText(t *testing.T) {
	g := open(t, `{listen: {address: "127.0.0.1:0", secret_env: HOOK}, channels: {quiet: {command: [absent], only: question},
  tell: {command: [sh, -c, 'read -r line; printf "%s\n" "$LINTEL_MESSAGE_SUBJECT$HOOK" "$line" >$HOME/told']}, bad: {command: [sh, -c, 'echo no mail >&2; exit 3']}}}`)
	assert.Equal(t, map[string]string{"tell": "", "bad": "exit status 3: no mail"}, send(t, g, Message{Type: Result, Subject: "$(date) 'a'", Body: "b\x00"}))
	told, err := os.ReadFile(filepath.Join(os.Getenv("HOME"), "told"))
	require.NoError(t, err)
	assert.Regexp(t, `^\$\(date\) 'a'\n\{"version":1,.*"type":"result"`, string(told))
}

// ask leaves a question waiting in a new project, and returns it as the outbox has it.
func ask(t *testing.T, g *Gateway) (m Message, answered func() string) {
	dir := t.TempDir()
	require.NoError(t, exec.Command("git", "init", "-q", dir).Run())
	repo, err := git.Open(t.Context(), dir)
	require.NoError(t, err)
	store, err := runs.Open(t.Context(), repo)
	require.NoError(t, err)
	q := runs.Question{ID: "q", Run: "r", Kind: runs.Permission, Text: "May I?", Choices: []string{runs.Once, runs.Deny}}
	require.NoError(t, store.Post(q))
	require.Equal(t, map[string]string{"out": ""}, send(t, g, Asking(repo.Root, "fork", q)))
	files, _ := filepath.Glob(filepath.Join(g.Channels["out"].Outbox, "*.json"))
	require.Len(t, files, 1)
	require.NoError(t, stored.Read(files[0], formatVersion, &m))
	return m, func() string {
		answer, err := store.Reply(q)
		require.NoError(t, err)
		return answer
	}
}

func reply(token, answer string) []byte {
	text, _ := json.Marshal(Reply{token, answer})
	return text
}

func TestTheInboxTakesOnlyAnAnswerWithItsToken(t *testing.T) {
	g := open(t, `{inbox: ~/in, channels: {out: {outbox: ~/out}}}`)
	m, answered := ask(t, g)
	assert.Error(t, exec.Command("grep", "-r", m.Token, g.dir).Run(), "the token is kept on disk")
	drop := func(name string, text []byte, age time.Duration) {
		require.NoError(t, stored.WriteText(filepath.Join(g.Inbox, name), text))
		require.NoError(t, os.Chtimes(filepath.Join(g.Inbox, name), time.Time{}, time.Now().Add(-age)))
	}
	receive := func() (failures []string) {
		events, err := g.Receive(t.Context())
		require.NoError(t, err)
		for _, event := range events {
			failures = append(failures, event.Error)
		}
		return failures
	}

	drop("a.json", reply(m.Question.ID, "once"), 0)
	drop("b.json", reply(m.Token, "perhaps"), 0)
	drop("c.json", []byte("\xff\xfe{"), time.Hour)
	drop("notes.txt", reply(m.Token, "deny"), 0)
	assert.Equal(t, []string{errUnknownToken.Error(), "answer one of: once, deny", errMalformed.Error()}, receive())
	assert.FileExists(t, filepath.Join(g.Inbox, "b.json.refused"))

	drop("Right.JSON", append([]byte("\ufeff\r\n"), reply(m.Token, "Once ")...), 0)
	t.Setenv("LINTEL_RUN", "r")
	_, err := g.Receive(t.Context())
	assert.ErrorIs(t, err, errInsideRun)
	assert.Empty(t, answered())

	t.Setenv("LINTEL_RUN", "")
	assert.Equal(t, []string{""}, receive())
	drop("again.json", reply(m.Token, "deny"), 0)
	assert.Equal(t, []string{errUnknownToken.Error()}, receive())
	assert.Equal(t, "once", answered())
	assert.NoFileExists(t, filepath.Join(g.Inbox, "Right.JSON"))
}

func TestTheListenerRefusesWhatIsUnsignedStaleOrReplayed(t *testing.T) {
	g := open(t, `{listen: {address: "127.0.0.1:0", secret_env: HOOK}, channels: {out: {outbox: ~/out}}}`)
	m, answered := ask(t, g)
	post := func(key, id string, age time.Duration, body []byte) int { // each to a listener that has just started
		ctx, stop := context.WithCancel(t.Context())
		listening, ended := make(chan string, 1), make(chan error, 1)
		go func() { ended <- g.Serve(ctx, func(address string) { listening <- address }, func(Event) {}) }()
		defer func() { stop(); assert.NoError(t, <-ended) }()
		request, err := http.NewRequest(http.MethodPost, "http://"+<-listening+"/answer", bytes.NewReader(body))
		require.NoError(t, err)
		timestamp := strconv.FormatInt(time.Now().Add(-age).Unix(), 10)
		request.Header = http.Header{"Webhook-Id": {id}, "Webhook-Timestamp": {timestamp}, "Webhook-Signature": {sign(key, id, timestamp, body)}}
		request.Close = true
		response, err := http.DefaultClient.Do(request)
		require.NoError(t, err)
		require.NoError(t, response.Body.Close())
		return response.StatusCode
	}
	right := reply(m.Token, "once")
	question, _ := json.Marshal(m)

	assert.Equal(t, http.StatusUnauthorized, post("another secret", "1", 0, right))
	assert.Equal(t, http.StatusUnauthorized, post(secret, "1", time.Hour, right))
	assert.Equal(t, http.StatusGone, post(secret, "1", 0, reply("guess", "once")))
	assert.Equal(t, http.StatusConflict, post(secret, "1", 0, right))
	assert.Equal(t, http.StatusBadRequest, post(secret, "2", 0, []byte("once")))
	assert.Equal(t, http.StatusUnprocessableEntity, post(secret, m.ID, 0, question), "a question that is sent back is no answer")
	assert.Empty(t, answered())
	assert.Equal(t, http.StatusNoContent, post(secret, "3", 0, right))
	assert.Equal(t, http.StatusConflict, post(secret, "3", 0, right))
	assert.Equal(t, "once", answered())
}

func TestNothingListensUnlessAsked(t *testing.T) {
	g := open(t, `{channels: {out: {outbox: ~/out}}}`)
	assert.ErrorContains(t, g.Serve(t.Context(), nil, nil), "no answer can come in")
	m, _ := ask(t, g)
	assert.Empty(t, m.Token)
}

func FuzzReply(f *testing.F) {
	f.Add([]byte("\ufeff" + `{"token": " a ", "answer": "once", "more": 1}`))
	f.Fuzz(func(t *testing.T, text []byte) {
		if r, err := parseReply(text); err == nil && len(reply(r.Token, r.Answer)) <= maxReply {
			again, err := parseReply(reply(r.Token, r.Answer))
			require.NoError(t, err)
			require.Equal(t, r, again)
		}
	})
}
