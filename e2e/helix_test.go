//go:build e2e

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// helix is a real Helix on a terminal of its own.
type helix struct {
	t      *testing.T
	p      *Project
	socket string
}

// startHelix configures Helix with the very block that docs/editors.md gives.
func startHelix(t *testing.T, p *Project, file string) *helix {
	page, err := os.ReadFile(filepath.Join(Repo(), "docs", "editors.md"))
	require.NoError(t, err)
	p.WriteHome(".config/helix/languages.toml", string(regexp.MustCompile("(?s)```toml\n(.*?)```").FindSubmatch(page)[1]))
	sockets, err := os.MkdirTemp("", "tmux") // a socket's path must be short
	require.NoError(t, err)
	h := &helix{t, p, filepath.Join(sockets, "socket")}
	t.Cleanup(func() {
		_ = (&exec.Cmd{Path: Tool(t, "tmux"), Args: []string{"tmux", "-S", h.socket, "kill-server"}, Env: p.Env}).Run() // the test's context has ended
		_ = os.RemoveAll(sockets)
	})
	h.tmux("-f", os.DevNull, "new-session", "-d", "-x", "200", "-y", "40", Tool(t, "hx"), file)
	return h
}

func (h *helix) tmux(args ...string) string {
	out, err := h.p.Command(Tool(h.t, "tmux"), append([]string{"-u", "-S", h.socket}, args...)...).CombinedOutput()
	require.NoError(h.t, err, "%s", out)
	return string(out)
}

func (h *helix) press(keys ...string) { h.tmux(append([]string{"send-keys"}, keys...)...) }

func (h *helix) screen() string { return h.tmux("capture-pane", "-p") }

// await polls, since a terminal gives no other sign.
func (h *helix) await(what string, shown func(screen string) bool) {
	h.t.Helper()
	for deadline := time.Now().Add(90 * time.Second); !shown(h.screen()); time.Sleep(50 * time.Millisecond) {
		require.True(h.t, time.Now().Before(deadline), "never saw %s:\n%s", what, h.screen())
	}
	h.t.Logf("saw %s:\n%s", what, strings.TrimSpace(h.screen()))
}

func (h *helix) awaitText(text string) {
	h.t.Helper()
	h.await(text, func(screen string) bool { return strings.Contains(screen, text) })
}

// pick chooses the code action that is that many places down the menu, after checking its title.
func (h *helix) pick(title string, place int) {
	h.t.Helper()
	h.press("Space", "a")
	h.awaitText(title)
	for range place {
		h.press("Down")
	}
	h.press("Enter")
}

func TestHelixGetsTheEssentialsFromPlainLSP(t *testing.T) {
	p := sampleProject(t)
	p.UseAgent(BuiltIn(t, approvingReviews(NewModel(t, Write("discount/discount.go", discountCode), Say("Done.")))), "permissions: {ask: [write]}")
	defer stopLastRun(p)
	h := startHelix(t, p, "tax/tax.go:9:29")
	h.awaitText("func Owed")

	// An unsaved change breaks a closed file.
	h.press("i", ", region string")
	h.awaitText("region string")
	h.press("Escape")
	h.awaitText(" NOR ")
	h.awaitText("●")
	h.press("Space", "D")
	h.awaitText("Owed now takes 2 arguments")
	h.press("C-c")
	h.pick("Show impact of the current changes", 2)
	h.awaitText("The impact report is in")
	h.press("u")
	h.await("every diagnostic clear", func(screen string) bool { return !strings.Contains(screen, "●") })

	// Helix cannot ask, so trust is given in a terminal, and a run's questions are code actions.
	h.press(":open docs/designs/discount.md", "Enter")
	h.awaitText("# Discount")
	h.pick("Generate module discount", 0)
	h.awaitText("lintel trust")
	p.Must("lintel", "trust", "--yes")
	h.pick("Generate module discount", 0)
	h.awaitText("Answer with a code action")
	h.pick("Allow once: builtin wants to write discount/discount.go", 0)
	h.awaitText("is ready to apply")
	assert.Empty(t, p.Must("git", "status", "--porcelain"))
	h.pick("Apply run", 1)
	h.awaitText("Applied run")
	assert.Equal(t, discountCode, p.Read("discount/discount.go"))
}
