package agents_test

import (
	"context"
	"maps"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/agents"
	"lintel/agents/runs"
	"lintel/agents/trust"
	"lintel/designdocs"
)

func planned(id string, more object) object {
	module := object{
		"id": id, "paths": []string{id}, "responsibility": "Does one thing, e.g. this.", "language": "go",
		"contract": "func Do() int", "acceptance": []string{"It is\ndone."}, "files": 1, "lines": 50,
	}
	maps.Copy(module, more)
	return module
}

const agreed = "@ settling the approach\n" + `answer {"approach": "Two packages."}` + "\n@ approach is agreed\n"

func TestPlanInAnEmptyFolder(t *testing.T) {
	f := newFixture(t)
	f.dir = t.TempDir()
	f.useAgent("@ approach is agreed\n"+answer(object{
		"modules": []object{planned("store", object{"verify": "test -e store/do.go # it: exists"}), planned("shop", object{"depends_on": []string{"store"}})},
		"verify":  "test -e shop/do.go", "scaffold": []object{{"path": "./go.mod", "content": "module new\n"}},
	})+"@ No database\n"+`answer {"approach": "In memory."}`+"\n@ Golang\n"+`answer {"approach": "With a database."}`+
		"\n@ settling\n"+`answer {"questions": [{"question": "Which language?", "choices": ["Go"]}]}`+"\n"+
		developer("store", `write store/do.go package store\n\nfunc Do() int { return 1 }`+"\n")+
		developer("shop", `write shop/do.go package shop\n\nfunc Do() int { return 2 }`), allowWrites)

	var asked []string
	run := f.must(agents.Plan(t.Context(), f.view(), "A shop.", agents.Options{
		Confirm: func(_ context.Context, question string) error { asked = append(asked, question); return nil },
		Ask: func(_ context.Context, q runs.Question) (string, error) {
			asked = append(asked, q.Text)
			return []string{"Golang", "No database.", "Yes"}[len(asked)-2], nil
		},
	}))
	assert.Contains(t, asked[0], "git init")
	assert.Equal(t, []string{"Which language?", "The architect proposes:\n\nWith a database.", "The architect proposes:\n\nIn memory."}, asked[1:])
	assert.Equal(t, []string{".lintel/config.yaml", "docs/designs/shop.md", "docs/designs/store.md", "go.mod"}, run.Files)

	f.apply(run)
	store := f.view().Designs.Design("store")
	assert.Equal(t, designdocs.Draft, store.State)
	assert.True(t, store.Generated)
	assert.Equal(t, "test -e store/do.go # it: exists", store.Verify)
	f.approve()
	_, err := agents.Resume(t.Context(), f.view(), "last", agents.Options{})
	var untrusted *trust.Error
	require.ErrorAs(t, err, &untrusted, "an architect's commands need trust like any others")
	require.NoError(t, trust.Grant(f.view().Repo.Root, untrusted.Pending))
	built := f.must(agents.Resume(t.Context(), f.view(), "last", agents.Options{}))
	assert.Equal(t, []string{"generate store", "generate shop", "verify"}, stepNames(built))
}

func TestDefectsGoBackToTheArchitect(t *testing.T) {
	needs := func(ids ...string) object { return object{"depends_on": ids} }
	scaffold := func(path string) object {
		return object{"modules": []object{planned("a", nil)}, "verify": "true", "scaffold": []object{{"path": path, "content": ""}}}
	}
	withCode, withoutCode := newFixture(t), newFixture(t)
	withoutCode.shell("rm -r money cart")
	for want, blueprint := range map[string]any{
		"there are no modules":           []object{},
		"is not designed before it":      []object{planned("a", needs("b")), planned("b", needs("a"))},
		"more than one sentence":         []object{planned("a", object{"responsibility": "Sells things. Ships them too."})},
		"a page holds 60":                []object{planned("a", object{"contract": strings.Repeat("func A()\n", 61)})},
		"more than 5 files":              []object{planned("a", object{"files": 9})},
		"tax already has a design":       []object{planned("tax", nil)},
		"already belongs to cart":        []object{planned("a", object{"paths": []string{"cart"}})},
		"listed twice":                   []object{planned("a", nil), planned("a", nil)},
		"Acceptance":                     []object{planned("a", object{"acceptance": []string{}})},
		"not in the contract of money":   []object{planned("a", object{"depends_on": []string{"money"}, "contract": "func Do() money.Coin"})},
		"a parent is built after":        []object{planned("a", nil), planned("a/b", needs("a"))},
		"design-invalid":                 []object{planned("a", nil), planned("b", object{"paths": []string{"a"}})},
		`may not write "../outside"`:     scaffold("../outside"),
		`may not write ".git/config"`:    scaffold(".git/config"),
		`may not write ".lintel/a.yaml"`: scaffold(".lintel/a.yaml"),
		"a/code.go belongs to a module":  scaffold("a/code.go"),
	} {
		t.Run(want, func(t *testing.T) {
			f := &fixture{t, withoutCode.dir, withoutCode.bin}
			if modules, listed := blueprint.([]object); listed {
				blueprint, f.dir = object{"modules": modules}, withCode.dir
			}
			f.useAgent(agreed+answer(blueprint), "  limits: {attempts: 1}")
			run, err := agents.Plan(t.Context(), f.view(), "More.", yes)
			require.NoError(t, err)
			assert.Contains(t, strings.Join(run.Problems, "\n"), want)
			assert.Empty(t, run.Files)
		})
	}
}

func TestPlanWithNobodyToAsk(t *testing.T) {
	f := newFixture(t)
	big := object{"files": 20, "responsibility": "Holds the parts. Joins them."}
	f.useAgent("@ approach is agreed\n"+answer(object{"modules": []object{planned("a", big)}})+"---\n"+
		answer(object{"modules": []object{planned("a/part", nil), planned("a", big)}})+
		"@ Nobody is there\n"+`answer {"approach": "Go."}`+"\n@ settling\n"+`answer {"questions": [{"question": "Which language?"}]}`, "")
	_, err := agents.Plan(t.Context(), f.view(), "More.", agents.Options{})
	assert.ErrorContains(t, err, "pass --yes")

	run := f.must(agents.Plan(t.Context(), f.view(), "More.", yes))
	assert.Equal(t, []string{"The architect decided alone: Which language?"}, run.Notes)
	assert.Equal(t, []string{"docs/designs/a.md", "docs/designs/a/part.md"}, run.Files, "a parent may be large")
}
