//go:build e2e

package e2e

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// A writing is one kind of write: what leads up to it, and the command that makes it.
type writing struct {
	prepare string
	command string
	// mend is what a user runs after a mishap, if that is not the command again.
	mend string
	// proof must then succeed, for what is kept outside the project.
	proof string
}

const (
	editTwoDesigns = `for m in tax money; do echo "- It is quick." >> docs/designs/$m.md; done`
	breakAContract = `echo 'func Extra() {}' >> tax/tax.go; echo 'func f() { tax.Extra() }' >> cart/cart.go`
	generate       = "generate discount"
)

var writings = map[string]writing{
	"cache":         {command: "graph --stats", proof: "lintel graph --format jsonl | grep -q Owed"},
	"approvals":     {prepare: editTwoDesigns, command: "design approve tax money --yes", proof: "lintel check"},
	"design":        {command: "design new shipping --path shipping", mend: "test -f docs/designs/shipping.md || lintel design new shipping --path shipping"},
	"project graph": {prepare: "mkdir extra; echo 'import reports.sales' > extra/a.py", command: "sync"},
	"baseline":      {prepare: breakAContract, command: "baseline waive cart/cart.go --reason later --yes", mend: "test -f .lintel/baseline.yaml || lintel baseline waive cart/cart.go --reason later --yes"},
	"trust":         {command: "trust --yes", proof: `lintel trust --format json | grep -q '"pending": \[\]'`},
	"apply": {
		prepare: "lintel trust --yes; lintel " + generate, command: "runs apply last",
		mend: "lintel runs list | grep -q applied || lintel runs apply last", proof: "lintel runs list | grep -q applied",
	},
	"run": {
		prepare: "lintel trust --yes", command: generate,
		mend:  "lintel runs list | grep -q succeeded || lintel runs resume last || lintel " + generate,
		proof: "lintel runs diff last | grep -q '^+func For'",
	},
}

const shellAgent = `
case "$(cat)" in
*"You are a reviewer"*) printf '%s\n' '` + "```json' '{\"approve\": true}' '```" + `' ;;
*) mkdir -p discount
   printf 'package discount\n\nimport "shop/money"\n\nfunc For(order money.Amount) money.Amount { return order / 10 }\n' > discount/discount.go
   printf 'package discount\n\nconst threshold = 10000\n' > discount/threshold.go ;;
esac`

// rehearsal is a project that is ready for a write, with its files before and after one that goes well.
type rehearsal struct {
	*Project
	writing
	aside         string
	before, after map[string]string
}

// rehearse puts the project and its user's home under disk.
func rehearse(t *testing.T, disk string, w writing) *rehearsal {
	r := &rehearsal{Project: NewProject(t, ""), writing: w, aside: t.TempDir()}
	settings := os.DirFS(r.Home)
	r.Dir, r.Home = filepath.Join(disk, "project"), filepath.Join(disk, "home")
	r.Env = append(r.Env, "HOME="+r.Home, "TMPDIR="+r.Home)
	require.NoError(t, os.CopyFS(r.Home, settings))
	require.NoError(t, os.CopyFS(r.Dir, os.DirFS(filepath.Join(Repo(), "testdata", "sample"))))
	const design = "docs/designs/discount.md"
	r.write(filepath.Join(r.Dir, design), strings.Replace(r.Read(design), "go build ./discount/...", "ls discount", 1))
	r.UseAgent(Agent{Name: "script", Kind: "command", Command: []string{"sh", "-c", shellAgent}, Unconfined: true}, "")
	r.Must("sh", "-ec", "git init --quiet --template=; lintel design approve discount --yes; git add --all; git commit --quiet --message Start\n"+w.prepare)

	require.NoError(t, os.CopyFS(r.aside, os.DirFS(disk)))
	r.before = r.files()
	r.Must("lintel", r.arguments()...)
	r.after = r.files()
	return r
}

func (r *rehearsal) arguments() []string { return strings.Fields(r.command) }

func (r *rehearsal) rewind() {
	require.NoError(r.t, os.RemoveAll(r.Dir))
	require.NoError(r.t, os.RemoveAll(r.Home))
	require.NoError(r.t, os.CopyFS(filepath.Dir(r.Dir), os.DirFS(r.aside)))
}

var moment = regexp.MustCompile(`\d{4}-\d\d-\d\d(T[\d:]+Z)?`)

func (r *rehearsal) files() map[string]string {
	files := map[string]string{}
	require.NoError(r.t, fs.WalkDir(os.DirFS(r.Dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if name == ".git" {
			return fs.SkipDir
		}
		if err == nil && !entry.IsDir() {
			files[name] = moment.ReplaceAllString(r.Read(name), "")
		}
		return err
	}))
	return files
}

// requireMended goes on as a user would, and ends where a write that went well does, with nothing left lying about.
func (r *rehearsal) requireMended(mishap string) {
	r.t.Log("after", mishap)
	if r.mend == "" {
		r.Must("lintel", r.arguments()...)
	} else {
		r.Must("sh", "-c", r.mend)
	}
	r.Must("sh", "-c", r.proof)
	require.Equal(r.t, r.after, r.files(), mishap)
}

func TestDamagedStateIsNamedAndCostsNothingElse(t *testing.T) {
	r := rehearse(t, t.TempDir(), writings["apply"])
	for name, damage := range map[string]func([]byte) []byte{
		"empty": func([]byte) []byte { return nil }, "cut short": func(text []byte) []byte { return text[:len(text)/2] },
		"zeroed": func(text []byte) []byte { return make([]byte, len(text)) }, "null": func([]byte) []byte { return []byte("null") },
	} {
		r.rewind()
		want := r.Must("lintel", "graph", "--format", "jsonl")
		damaged := 0
		require.NoError(t, filepath.WalkDir(r.Home, func(file string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || !strings.Contains(file[len(r.Home):], "/lintel/") || entry.Name() == "config.yaml" {
				return err
			}
			text, err := os.ReadFile(file)
			if damaged++; err != nil {
				return err
			}
			return os.WriteFile(file, damage(text), 0o600)
		}))
		require.GreaterOrEqual(t, damaged, 3, "a cache, a record of trust and a run")

		assert.Equal(t, want, r.Must("lintel", "graph", "--format", "jsonl"), name)
		r.Must("lintel", "check")
		assert.Contains(t, r.Must("lintel", "runs", "show", "last"), "run.json is damaged", name)
		assert.NotZero(t, r.Run("lintel", "runs", "apply", "last").Code, name)
		refused := r.Run("lintel", "generate", "discount")
		assert.Equal(t, 2, refused.Code, name)
		assert.Contains(t, refused.Stderr, "delete it and run `lintel trust`", name)
		assert.Equal(t, r.before, r.files(), name)

		r.Must("sh", "-ec", "rm $HOME/.config/lintel/trust/*.json; lintel runs discard last --yes; "+r.prepare)
		r.requireMended(name)
	}
}
