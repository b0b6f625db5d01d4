//go:build e2e

package e2e

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func rateDesign(path, verify, contract string) string {
	return fmt.Sprintf("-- docs/designs/rate.md --\n---\nmodule: rate\npaths: [%s]\nverify: %s\n---\n# Rate\n\n## Responsibility\nGives the rate.\n\n"+
		"## Contract\n```%s\n```\n\n## Acceptance\n- The rate is 2.\n", path, verify, contract)
}

// checkVerifySeesTheWorktree has an agent write a wrong rate and a right one. The checkout holds the opposite each time.
func checkVerifySeesTheWorktree(t *testing.T, p *Project, file, code string) {
	approveAll(p, "rate")
	for _, rate := range []int{1, 2} {
		p.Add("-- " + file + " --\n" + fmt.Sprintf(code, 3-rate) + "\n")
		p.WriteHome(".config/lintel/config.yaml", scriptedCommand(fmt.Sprintf("mkdir -p %s; echo '"+code+"' > %s", filepath.Dir(file), rate, file)))
		result := p.Run("lintel", "generate", "rate", "--yes")
		require.Equal(t, 2-rate, result.Code, "with the rate %d", rate)
		if rate == 1 {
			assert.Contains(t, transcript(p), "the rate is 1")
		}
	}
}

func TestVerifyUsesTheWorktreesWorkspacePackage(t *testing.T) {
	project := rateDesign("packages/rate", "check-rate", "js\nexport function rate() {}") + `
-- .gitignore --
node_modules/
-- package.json --
{"workspaces": ["packages/*"]}
-- packages/rate/package.json --
{"name": "@shop/rate", "type": "module", "main": "index.js"}
-- node_modules/checker/cli.mjs --
#!/usr/bin/env node
import { rate } from "@shop/rate";
import { writeFileSync } from "node:fs";
writeFileSync(new URL("mark", import.meta.url), "");
if (rate() !== 2) throw new Error("the rate is " + rate());
-- node_modules/.bin/.keep --
-- node_modules/@shop/.keep --
`
	withAndWithoutSandbox(t, project, func(t *testing.T, p *Project, _ bool) {
		modules := filepath.Join(p.Dir, "node_modules")
		require.NoError(t, os.Symlink("../../packages/rate", modules+"/@shop/rate"))
		require.NoError(t, os.Symlink("../checker/cli.mjs", modules+"/.bin/check-rate"))
		require.NoError(t, os.Chmod(modules+"/checker/cli.mjs", 0o755))
		checkVerifySeesTheWorktree(t, p, "packages/rate/index.js", "export function rate() { return %d; }")
		assert.NoFileExists(t, modules+"/checker/mark")
	})
}

func TestVerifyUsesTheWorktreesEditableInstall(t *testing.T) {
	// Setuptools installs the first layout as a path, and the second through an import hook.
	for layout, settings := range map[string]string{"src/rate": `packages.find.where = ["src"]`, "lib": "packages = [\"rate\"]\npackage-dir.rate = \"lib\""} {
		for _, place := range []string{"in the checkout", "in home"} {
			t.Run(filepath.Base(layout)+" "+place, func(t *testing.T) {
				project := rateDesign(layout, "python checks/check.py", "python\ndef rate(): ...") +
					"-- .gitignore --\n.venv/\n*.egg-info/\n__pycache__/\n-- " + layout + "/__init__.py --\n" +
					"-- checks/check.py --\nfrom rate import rate\nassert rate() == 2, 'the rate is %d' % rate()\n" +
					"-- pyproject.toml --\n[project]\nname = \"rate\"\nversion = \"1\"\n[tool.setuptools]\n" + settings + "\n"
				withAndWithoutSandbox(t, project, func(t *testing.T, p *Project, _ bool) {
					venv := filepath.Join(p.Dir, ".venv")
					if place == "in home" {
						venv = filepath.Join(p.Home, "envs", "rate")
						addToPath(p, venv+"/bin")
					}
					p.Must(sandboxTool(t, "bin/python"), "-m", "venv", "--without-pip", "--system-site-packages", venv)
					p.Must(venv+"/bin/python", "-m", "pip", "install", "--quiet", "--no-index", "--no-build-isolation", "--editable", ".")
					checkVerifySeesTheWorktree(t, p, layout+"/__init__.py", "def rate(): return %d")
				})
			})
		}
	}
}

func TestGoBuildsInTheSandboxFromTheUsersModuleCache(t *testing.T) {
	p := NewProject(t, rateDesign("rate", "go run .", "go\nfunc Rate() int")+`
-- go.mod --
module shop

go 1.21
-- main.go --
package main

import (
	"example.com/two"
	"shop/rate"
)

func main() {
	if rate.Rate() != two.Two {
		println("the rate is", rate.Rate())
		panic("wrong")
	}
}
`)
	proxy := t.TempDir()
	publishModule(t, proxy)
	p.Must("env", "GOPROXY=file://"+proxy, "GOSUMDB=off", "go", "get", "-modcacherw", "example.com/two@v1.0.0")
	useSandbox(t, p)
	checkVerifySeesTheWorktree(t, p, "rate/rate.go", "package rate\nfunc Rate() int { return %d }")
}

func publishModule(t *testing.T, proxy string) {
	const goMod = "module example.com/two\n"
	var archive bytes.Buffer
	files := fstest.MapFS{
		"example.com/two@v1.0.0/go.mod": {Data: []byte(goMod)}, "example.com/two@v1.0.0/two.go": {Data: []byte("package two\nconst Two = 2\n")},
	}
	zipper := zip.NewWriter(&archive)
	for name, file := range files {
		entry, err := zipper.Create(name)
		require.NoError(t, err)
		_, err = entry.Write(file.Data)
		require.NoError(t, err)
	}
	require.NoError(t, zipper.Close())
	require.NoError(t, os.CopyFS(proxy, fstest.MapFS{
		"example.com/two/@v/v1.0.0.zip": {Data: archive.Bytes()}, "example.com/two/@v/v1.0.0.mod": {Data: []byte(goMod)},
		"example.com/two/@v/v1.0.0.info": {Data: []byte(`{"Version": "v1.0.0"}`)},
	}))
}
