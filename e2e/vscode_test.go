//go:build e2e

package e2e

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// vscodeProject returns the sample project, in a folder whose name is fit for a screenshot.
func vscodeProject(t *testing.T) *Project {
	p, shop := sampleProject(t), filepath.Join(t.TempDir(), "shop")
	require.NoError(t, os.Rename(p.Dir, shop))
	p.Dir = shop
	return p
}

// playInVSCode packages the extension and runs a script of editors/vscode/e2e, which leaves its pictures in .tools/screenshots.
func playInVSCode(t *testing.T, p *Project, script string) {
	Tool(t, "chromium")
	tools := filepath.Join(Repo(), ".tools")
	target := "linux-" + strings.Replace(runtime.GOARCH, "amd64", "x64", 1)
	vsix := p.Must(filepath.Join(Repo(), "scripts", "package-vscode.sh"), filepath.Join(os.Getenv(binVariable), "lintel"), target, t.TempDir())

	// Sockets are made here, and their paths must be short.
	sockets, err := os.MkdirTemp("", "vscode")
	require.NoError(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(sockets) })

	defer func() {
		if t.Failed() { // a run outlives its editor
			p.Run("lintel", "runs", "cancel", "last")
			p.Run("lintel", "runs", "show", "last")
		}
	}()
	// The cache spares each run the compiling of Go's testing package.
	p.Must("env", "TMPDIR="+sockets, "GOCACHE="+filepath.Join(tools, "vscode-go-cache"),
		filepath.Join(tools, "code-server", "bin", "node"), filepath.Join(Repo(), "editors", "vscode", "e2e", script),
		strings.TrimSpace(vsix), tools, filepath.Join(tools, "screenshots"))
}

func TestVSCodePlaysTheEditorLoop(t *testing.T) {
	p := vscodeProject(t)
	model := NewModel(t,
		Shell("node --eval 'console.log(6 * 7 + \"nd run\")'"), Write("discount/discount.go", discountCode),
		Write("discount/doc.go", "// Discounts are worked out before tax.\n\npackage discount\n"), Say("Done."))
	p.UseAgent(Claude(t, approvingReviews(model)), `permissions: {ask: ["write(discount/discount.go)"], allow: ["write(discount/doc.go)"]}`)

	playInVSCode(t, p, "story.mts")

	assert.Equal(t, discountCode, p.Read("discount/discount.go"))
	heard := strings.Join(model.Requests(), "")
	assert.Contains(t, heard, "gets a tenth off", "the model heard the design")
	assert.Contains(t, heard, "42nd run", "the allowed command ran")
	assert.Contains(t, p.Read("docs/designs/cart.md"), "discount")
	assert.Contains(t, p.Must("lintel", "runs", "list"), "applied")
	p.Must("lintel", "check")
}

func TestVSCodeRunsNothingInRestrictedModeAndSurvivesCrashes(t *testing.T) {
	p := vscodeProject(t)
	model := NewModel(t, Say("Done."))
	p.UseAgent(BuiltIn(t, model), "")
	p.Add("-- .vscode/settings.json --\n" + `{"lintel.path": "./not-lintel"}`)

	playInVSCode(t, p, "guards.mts")

	assert.Empty(t, model.Requests())
}

func TestVSCodeCancelsResumesAndDiscardsARun(t *testing.T) {
	p := vscodeProject(t)
	p.Must("lintel", "trust", "--yes")
	model := NewModel(t, Write("discount/discount.go", discountCode), Say("Done."))
	model.When("gift card", Call("lintel", "propose_approach", object{"questions": []object{{"question": "In which currency?"}}}), Say("Done."))
	model.When("Euros only.", Hang())
	p.UseAgent(BuiltIn(t, approvingReviews(model)), `permissions: {ask: ["write(discount/*)"]}`)

	playInVSCode(t, p, "runs.mts")

	assert.Empty(t, p.Must("git", "status", "--porcelain"))
	assert.Contains(t, strings.Join(model.Requests(), ""), "Customers can pay with a gift card")
	assert.Contains(t, p.Must("lintel", "runs", "show", "last", "--format", "json"), "Euros only.")
}
