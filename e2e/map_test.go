//go:build e2e

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestTheMapWorksOfflineAndInAHost(t *testing.T) {
	p := NewProject(t, "")
	require.NoError(t, os.CopyFS(p.Dir, os.DirFS(filepath.Join(Repo(), "testdata", "sample"))))
	const odd = "-- reports/<img src=x> \"&amp; #1 税.py --\nLIMIT = 1\n-- web/src/odd.ts --\nexport class Odd { '<b>x</b>'(PARAMETER) {} }\n"
	p.Add(strings.Replace(odd, "PARAMETER", "", 1))
	p.Add("-- docs/designs/web.md --\n---\nmodule: web\npaths: [web]\n---\n-- web/rates/rates.go --\npackage rates\n")
	p.Add("-- reports/api.py --\nfrom flask import Flask\napp = Flask(__name__)\n@app.get('/sales')\ndef sales(): ...\n" +
		"-- web/src/sales.ts --\nfetch('/sales')\nfetch('/sales?again')\n")
	p.Commit()
	p.Add(strings.Replace(odd, "PARAMETER", "n: number", 1))
	p.Add("-- tax/tax.go --\n" + strings.Replace(p.Read("tax/tax.go"), "func Owed(", "func Owed(region string, ", 1))
	p.Add("-- money/rates.go --\npackage money\n\nimport _ \"shop/web/rates\"\n")

	page := func(flags ...string) string {
		text, err := p.Command("lintel", append([]string{"graph", "--format", "html"}, flags...)...).Output()
		require.NoError(t, err)
		path := filepath.Join(t.TempDir(), "map.html")
		p.write(path, string(text))
		return path
	}
	// Chromium makes sockets here, and their paths must be short.
	sockets, err := os.MkdirTemp("", "map")
	require.NoError(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(sockets) })

	tools := filepath.Join(Repo(), ".tools")
	p.Must("env", "TMPDIR="+sockets, filepath.Join(tools, "code-server", "bin", "node"), filepath.Join(Repo(), "editors", "map", "e2e", "page.ts"),
		Tool(t, "chromium"), page("--link", "http://127.0.0.1/{file}#L{line}"), page("--hosted"), filepath.Join(tools, "screenshots"))
}
