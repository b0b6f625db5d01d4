package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"text/template"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/rogpeppe/go-internal/txtar"
)

// TestFormats runs each script in the stored sample's checkout. $STATE is its state folder, and $RUNS that of its runs.
func TestFormats(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 filepath.Join("testdata", "formats"),
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			return errors.Join(isolate(env), restoreSample(env, filepath.Join("testdata", "sample-1.txtar")))
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exit-code": exitCode, "shows-all": showsAll, "refuses-later": refusesLater},
	})
}

// restoreSample works out names and digests by itself, since the way that they are made is part of the formats.
func restoreSample(env *testscript.Env, file string) error {
	work, err := filepath.EvalSymlinks(env.WorkDir)
	if err != nil {
		return err
	}
	sum := func(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text))) }
	root, home := filepath.Join(work, "shop"), env.Getenv("HOME")
	key, state := sum(root)[:12], filepath.Join(home, ".local", "state", "lintel")
	digest := func(value string) string { return sum(root + "\x00" + value) }
	sample, err := template.New(filepath.Base(file)).Funcs(template.FuncMap{"digest": digest}).ParseFiles(file)
	if err != nil {
		return err
	}
	var filled bytes.Buffer
	if err := sample.Execute(&filled, map[string]string{"Root": root, "Home": home, "Key": key}); err != nil {
		return err
	}
	if err := txtar.Write(txtar.Parse(filled.Bytes()), work); err != nil {
		return err
	}
	if err := os.CopyFS(home, os.DirFS(filepath.Join(work, "home"))); err != nil {
		return err
	}
	restore := exec.Command("sh", "-c", "git init -q && git add . && git hash-object -w ../blobs/* && git fast-import --quiet <../history")
	restore.Dir, restore.Env = root, env.Vars
	if output, err := restore.CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, output)
	}
	env.Cd = root
	env.Setenv("KEY", key)
	env.Setenv("STATE", state)
	env.Setenv("RUNS", filepath.Join(state, "runs", "shop-"+key))
	env.Setenv("TRUST", filepath.Join(home, ".config", "lintel", "trust", digest("")+".json"))
	return nil
}

// showsAll is the script command `shows-all FILE`: each JSON object in the file, but for its version, is somewhere in the last output.
func showsAll(ts *testscript.TestScript, _ bool, args []string) {
	var shown any
	ts.Check(json.Unmarshal([]byte(ts.ReadFile("stdout")), &shown))
	for objects := json.NewDecoder(strings.NewReader(ts.ReadFile(args[0]))); objects.More(); {
		var kept map[string]any
		ts.Check(objects.Decode(&kept))
		if delete(kept, "version"); !occurs(kept, shown) {
			ts.Fatalf("the output lacks some of %v", kept)
		}
	}
}

func occurs(wanted map[string]any, in any) bool {
	switch in := in.(type) {
	case []any:
		return slices.ContainsFunc(in, func(item any) bool { return occurs(wanted, item) })
	case map[string]any:
		matches := 0
		for key, value := range in {
			if occurs(wanted, value) {
				return true
			} else if expected, has := wanted[key]; has && reflect.DeepEqual(expected, value) {
				matches++
			}
		}
		return matches == len(wanted)
	}
	return false
}

var versionOne = regexp.MustCompile(`(version"?: ?)1\b`)

// refusesLater is the script command `refuses-later FILE N ARGUMENT...`. While the file is of format 2,
// lintel must exit with N, name the file and the cause, and leave the file as it is.
func refusesLater(ts *testscript.TestScript, _ bool, args []string) {
	file, before := ts.MkAbs(args[0]), ts.ReadFile(args[0])
	later := versionOne.ReplaceAllString(before, "${1}2")
	if later == before {
		mark := map[string]string{".md": "<!-- lintel: format=2 -->\n", ".yaml": "# lintel: format=2\n"}[filepath.Ext(file)]
		if later = mark + before; strings.HasPrefix(before, "---\n") {
			later = strings.Replace(before, "\n", "\n# lintel: format=2\n", 1)
		}
	}
	ts.Check(os.WriteFile(file, []byte(later), 0o600))
	code := 0
	if exit, failed := errors.AsType[*exec.ExitError](ts.Exec("lintel", args[2:]...)); failed {
		code = exit.ExitCode()
	}
	said := ts.ReadFile("stdout") + ts.ReadFile("stderr")
	refusal := regexp.MustCompile(regexp.QuoteMeta(filepath.Base(file)) + ".*has format version 2 and this Lintel reads version 1; upgrade Lintel")
	switch {
	case ts.ReadFile(file) != later:
		ts.Fatalf("%s was changed", args[0])
	case !refusal.MatchString(said):
		ts.Fatalf("no refusal that names %s", args[0])
	case strconv.Itoa(code) != args[1]:
		ts.Fatalf("want exit code %s, got %d", args[1], code)
	}
	ts.Check(os.WriteFile(file, []byte(before), 0o600))
}
