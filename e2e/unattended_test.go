//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	webhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/agents/gateway"
	"lintel/agents/runs"
)

func until(t *testing.T, what string, holds func() bool) {
	t.Helper()
	require.Eventually(t, holds, 3*time.Minute, 50*time.Millisecond, "waiting until %s", what)
}

const priceList = "-- price.txt --\nold\n-- .gitignore --\nlocal.txt\n-- local.txt --\nstays here\n"

func TestSSHChecksTheHostKey(t *testing.T) {
	p := NewProject(t, priceList)
	server := startSSHD(t, p)
	p.WriteHome(".config/lintel/config.yaml", server.settings)
	assert.Regexp(t, `far +ssh +far +healthy: Linux`, p.Must("lintel", "executor", "health", "far"))

	server.know(p, "other")
	changed := p.Run("lintel", "executor", "health", "far")
	require.NoError(t, os.Remove(server.path("known_hosts")))
	for _, result := range []Result{changed, p.Run("lintel", "executor", "health", "far")} {
		assert.Equal(t, 1, result.Code)
		assert.Contains(t, result.Stdout, "Host key verification failed")
	}
	assert.NoFileExists(t, server.path("known_hosts"))
}

func TestSSHTestsTheWorktreesCode(t *testing.T) {
	p := NewProject(t, priceList)
	useSandbox(t, p)
	server := startSSHD(t, p)
	p.Env = append(p.Env, "DEPLOY_TOKEN=must-not-travel")
	model := approving(NewModel(t).When("Set the price", Write("price.txt", "wrong\n"), Say("Done."), Write("price.txt", "right\n"), Say("Mended.")))
	const verify = `printf '%s\n' "$USER has $(cat price.txt)" 'it'\''s $HOME & "text"' "[$DEPLOY_TOKEN]"; test ! -e local.txt && grep -q right price.txt`
	p.UseAgent(BuiltIn(t, model), fmt.Sprintf("executor: far\nverify: %q\n%s", verify, server.settings))

	run := p.job(0, "fork", "run", "Set the price.")
	assert.True(t, run.Verified)
	assert.Equal(t, 2, run.Attempts)
	assert.Contains(t, strings.Join(model.Requests(), ""), "far has wrong")
	assert.Contains(t, transcript(p), "far has right\nit's $HOME & \"text\"\n[]\n")
	assert.Equal(t, "old\n", p.Read("price.txt"))
	assert.True(t, server.tidy())
}

func TestSSHLeavesNothingRunning(t *testing.T) {
	const lingers = `(trap "" TERM HUP; exec sleep 600) & echo $! >"$HOME/new"; mv "$HOME/new" "$HOME/pid"`
	for name, end := range map[string]func(*testing.T, *Project, func()){
		"cancelled": func(_ *testing.T, p *Project, begun func()) {
			p.job(0, "fork", "run", "Set the price.", "--detach")
			begun()
			p.Must("lintel", "runs", "cancel", "last")
		},
		"killed": func(t *testing.T, p *Project, begun func()) {
			p.Must("lintel", "schedule", "add", "a", "@daily", "--executor", "far", "--command", lingers+"; wait")
			running := p.Command("lintel", "schedule", "run", "a")
			require.NoError(t, running.Start())
			begun()
			require.NoError(t, running.Process.Kill())
			require.Error(t, running.Wait())
			assert.Contains(t, p.Must("lintel", "schedule", "history", "a"), "interrupted")
		},
		"finished": func(_ *testing.T, p *Project, begun func()) {
			p.Must("lintel", "schedule", "add", "a", "@daily", "--executor", "far", "--timeout", "2m", "--command", lingers+"; cat price.txt")
			assert.Equal(p.t, "old\n", p.Must("lintel", "schedule", "run", "a"))
			begun()
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := NewProject(t, priceList)
			server := startSSHD(t, p)
			p.UseAgent(BuiltIn(t, NewModel(t, Write("price.txt", "new\n"), Say("Done."))), fmt.Sprintf("executor: far\nverify: %q\n%s", lingers+"; wait", server.settings))
			var pid []byte
			end(t, p, func() {
				until(t, "the command has begun", func() bool { pid, _ = os.ReadFile(server.path("pid")); return len(pid) > 0 })
			})
			until(t, "its child has ended", func() bool {
				stat, err := os.ReadFile("/proc/" + strings.TrimSpace(string(pid)) + "/stat")
				return err != nil || strings.Contains(string(stat), ") Z ")
			})
			until(t, "its folder is gone", server.tidy)
		})
	}
}

// A real agent's question reaches a webhook, whose answer comes back through the listener.
func TestGatewayAnswersARealAgent(t *testing.T) {
	const secret, listen = "a-secret-for-the-hook", "127.0.0.1:18787"
	hook, err := webhooks.NewWebhookRaw([]byte(secret))
	require.NoError(t, err)
	messages := make(chan gateway.Message, 10)
	receiver := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		var m gateway.Message
		body, _ := io.ReadAll(r.Body)
		assert.NoError(t, hook.Verify(body, r.Header))
		assert.NoError(t, json.Unmarshal(body, &m))
		messages <- m
	}))
	defer receiver.Close()
	next := func() gateway.Message {
		until(t, "a message arrives", func() bool { return len(messages) > 0 })
		return <-messages
	}

	p, boxes := NewProject(t, priceList), t.TempDir()
	useSandbox(t, p)
	p.Env = append(p.Env, "HOOK="+secret)
	looks := strings.ReplaceAll(`{ echo "secret=$HOOK"; ls BOXES/out; echo >BOXES/in/a.json || echo sealed; } >seen.txt`, "BOXES", boxes)
	model := approving(NewModel(t).When("Look around", Shell(looks), Say("Looked.")))
	p.UseAgent(ClaudeCode(t, model), fmt.Sprintf(`sandbox: {read: [%q]}
gateway:
  inbox: %[1]s/in
  listen: {address: %q, secret_env: HOOK}
  channels: {hook: {url: %q, secret_env: HOOK}, out: {outbox: %[1]s/out}}
`, boxes, listen, receiver.URL))
	serving := p.Command("lintel", "gateway", "serve")
	require.NoError(t, serving.Start())
	t.Cleanup(func() { _ = serving.Wait() })

	p.job(0, "fork", "run", "Look around.", "--detach")
	question := next()
	assert.Contains(t, question.Question.Command, "seen.txt")
	until(t, "the outbox has it", func() bool { sent, _ := filepath.Glob(boxes + "/out/*.json"); return len(sent) > 0 })
	body := fmt.Sprintf(`{"token": %q, "answer": "once"}`, question.Token)
	until(t, "the listener takes the answer", func() bool {
		now := time.Now()
		signature, _ := hook.Sign("reply", now, []byte(body))
		request, _ := http.NewRequest(http.MethodPost, "http://"+listen+"/answer", strings.NewReader(body))
		request.Header = http.Header{"Webhook-Id": {"reply"}, "Webhook-Timestamp": {fmt.Sprint(now.Unix())}, "Webhook-Signature": {signature}}
		response, err := http.DefaultClient.Do(request)
		return err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusNoContent
	})
	assert.Equal(t, string(runs.Succeeded), next().Status)
	awaitSent(p, 4)
	p.Must("lintel", "runs", "apply", "last")
	assert.Equal(t, "secret=\nsealed\n", p.Read("seen.txt"))
}

// awaitSent waits until the processes that send messages have no more to write.
func awaitSent(p *Project, n int) {
	until(p.t, "every message is sent", func() bool {
		history, _ := p.Command("lintel", "gateway", "history").Output()
		return strings.Count(string(history), " sent\n") >= n
	})
}
