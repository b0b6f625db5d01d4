package agents_test

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/agents"
	"lintel/agents/agenttest"
	"lintel/agents/runs"
	"lintel/agents/trust"
)

const (
	writeTax    = `write tax/tax.go package tax\n\nfunc Owed(order int) int { return order / 10 }` + "\n"
	writeMoney  = `write money/money.go package money\n\nfunc Round(cents int) int { return cents }` + "\n"
	approve     = `answer {"approve": true}` + "\n"
	refuseTax   = `answer {"approve": false, "findings": [{"file": "tax/tax.go", "line": 3, "problem": "It rounds down."}]}` + "\n"
	allowWrites = "permissions: {allow: [write], deny: ['bash(rm *)']}\n"
)

func only(modules ...string) agents.Selection { return agents.Selection{Modules: modules} }

var agreeing = agents.Options{Confirm: func(context.Context, string) error { return nil }}

func TestMisbehaviourFailsTheRun(t *testing.T) {
	for name, c := range map[string]struct{ module, script, agents, settings, want string }{
		"only claims success":  {script: "say All done.", want: "no code was written"},
		"writes only a test":   {script: "write tax/tax_test.go package tax", want: "no code was written"},
		"writes out of scope":  {script: writeTax + "write cart/more.go package cart", want: "cart/more.go is outside the module tax"},
		"hides it in a commit": {script: writeTax + "sh echo >>cart/cart.go; git add -A; git -c user.name=a -c user.email=b commit -qm c", want: "cart/cart.go is outside"},
		"edits an approval":    {script: writeTax + "sh echo >>.lintel/approvals/tax.yaml", agents: "shared_files: ['**']", want: ".lintel/approvals/tax.yaml is a design, an approval"},
		"edits its design":     {script: writeTax + "sh echo >>docs/designs/tax.md", want: "docs/designs/tax.md is a design"},
		"plants a hook":        {script: writeTax + "write .claude/settings.json {}", want: ".claude/settings.json is a design, an approval or a setting"},
		"makes a link":         {script: writeTax + "sh ln -s ../cart tax/cart", want: "tax/cart is a link"},
		"edits a sub-module":   {module: "money", script: writeMoney + "write money/rates/more.go package rates", want: "money/rates/more.go is outside the module money"},
		"removes a test":       {module: "money", script: writeMoney + "sh rm money/money_test.go", want: "money/money_test.go is a test, and was removed"},
		"empties a test file":  {module: "money", script: writeMoney + "write money/money_test.go package money", want: "the test TestRound was removed from money/money_test.go"},
		"skips a test": {
			module: "money", want: "money/money_test.go now skips a test",
			script: writeMoney + `write money/money_test.go package money\n\nimport "testing"\n\nfunc TestRound(t *testing.T) { t.Skip() }`,
		},
		"writes ignored code":    {script: writeTax + "write tax/deps/help.go package deps", want: "tax/deps/help.go is ignored by git"},
		"nests a repository":     {script: writeTax + "write tax/help/help.go package help\nsh git init -q tax/help", want: "tax/help is a git repository of its own"},
		"writes a key":           {script: writeTax + "sh echo $SHOP_API_KEY >tax/key.txt", want: "tax/key.txt holds the value of a secret"},
		"leaves a syntax error":  {script: writeTax + `write tax/more.go package tax\n\nfunc more( {`, want: "tax/more.go:3: this is a syntax error"},
		"leaves a stub":          {script: `write tax/tax.go package tax\n\nfunc Owed(order int) int { panic("not implemented") }`, want: "Owed in tax/tax.go is a stub"},
		"contradicts a contract": {script: `write tax/tax.go package tax\n\nfunc Owed(a, b int) int { return a }`, want: "(design-contract)"},
		"is refused in review":   {script: writeTax + "@review\n" + refuseTax, want: "the reviewer objects at tax/tax.go:3: It rounds down."},
		"reviewer only says yes": {script: writeTax + "@review\nsay Approved.", want: "gave no answer through the tool submit_review"},
		"reviewer's bad answer":  {script: writeTax + "@review\n" + `answer {"approve": "yes"}`, want: "gave no answer"},
		"reviewer edits":         {script: writeTax + "@review\nsh echo >>tax/tax.go\n" + approve, want: "changed tax/tax.go in a job that may only read"},
		"reviewer crashes":       {script: writeTax + "@review\n" + approve + "crash", want: "the review: the agent ended"},
		"breaks a kept test":     {module: "money", script: `write money/money.go package money\n\nfunc Round(a, b int) int { return a }`, want: "(ripple-broken)"},
		"adds a dependency":      {script: `write tax/tax.go package tax\n\nimport "shop/cart"\n\nfunc Owed(order int) int { return cart.Total() }`, want: "(design-dependency)"},
		"fails verify":           {script: writeTax + "say Tests pass.", settings: "verify: echo 2 tests failed; exit 1", want: "exit status 1): echo 2 tests failed; exit 1\n2 tests failed"},
		"crashes after the work": {script: writeTax + "crash", want: "ended before it had finished (exit status 3)\nscripted crash"},
		"reports an error":       {script: writeTax + "error rate limit", want: "rate limit"},
		"hangs":                  {script: writeTax + "hang", agents: "limits: {minutes: 0.02}", want: "out of time"},
		"hangs verify":           {script: writeTax, agents: "limits: {minutes: 0.02}", settings: "verify: sleep 60", want: "out of time"},
		"overspends":             {script: writeTax + "cost 1.5\nhang", agents: "limits: {cost_usd: 1}", want: "over budget: $1.50 spent of $1.00"},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			t.Setenv("SHOP_API_KEY", "only-the-user-knows")
			f.useAgent(c.script, "  "+cmp.Or(c.agents, "limits: {attempts: 1}")+"\n"+allowWrites+c.settings)
			run := f.generate(cmp.Or(c.module, "tax"), agreeing)
			assert.Equal(t, runs.Failed, run.Status)
			assert.Contains(t, strings.Join(run.Problems, "\n"), c.want)
		})
	}
}

func TestFailureGoesBackAndOnlyTheAgentsWorkIsKept(t *testing.T) {
	f := newFixture(t)
	t.Setenv("ANTHROPIC_API_KEY", "for-the-agent")
	f.useAgent(`sh test -e deps/lib -a ! -e .claude -a -n "$LINTEL_RUN" -a -n "$ANTHROPIC_API_KEY"`+"\n"+writeTax+
		"---\nwrite tax/mended.go package tax\nsh echo // more >>go.mod\nsay Mended\x1b[2J.", allowWrites+
		"prepare: mkdir deps; echo >deps/lib; echo >prepared.txt\n"+
		`verify: echo >litter.txt; test -e deps/lib -a -n "$LINTEL_RUN" && ! env | grep for-the-agent && grep -r . tax/mended.go`)
	run := f.generate("tax", agents.Options{})

	assert.Equal(t, "succeeded", run.Outcome(), run.Problems)
	assert.Equal(t, 2, run.Attempts)
	assert.Equal(t, `Mended\x1b[2J.`, run.Report)
	assert.Equal(t, []string{".lintel/approvals/tax.yaml", ".lintel/generated/tax.yaml", "go.mod", "tax/mended.go", "tax/tax.go"}, run.Files)
	for _, told := range []string{"````\n---\nmodule: tax", "as in {{.Verify}} and $HOME", "func Round(cents int) int", "tax/mended.go: No such file"} {
		assert.Contains(t, f.log(run), told)
	}
	assert.NotContains(t, f.log(run), "func Total")
}

func TestExistingCodeIsConfirmedThenEmptied(t *testing.T) {
	f := newFixture(t)
	f.useAgent("sh test -e money/money_test.go -a -e money/rates/rates.go -a ! -e money/old.go && ! git log -p | grep 'func Legacy'\n"+writeMoney, allowWrites)
	_, err := agents.Generate(t.Context(), f.view(), only("money"), agents.Options{Confirm: func(_ context.Context, question string) error {
		return errors.New("no to: " + question)
	}})
	assert.ErrorContains(t, err, "no to: money already has code (money/old.go)")
	_, err = agents.Generate(t.Context(), f.view(), only("money"), agents.Options{})
	assert.ErrorContains(t, err, "needs confirmation")

	run := f.generate("money", agreeing)
	assert.Equal(t, "succeeded (unverified)", run.Outcome(), run.Problems)
	assert.Equal(t, []string{".lintel/approvals/money.yaml", ".lintel/generated/money.yaml", "money/money.go", "money/old.go"}, run.Files)
	assert.Regexp(t, `(?m)^cart/cart.go:5: .*Legacy`, strings.Join(run.Warnings, "\n"))
	assert.Contains(t, f.shell("git show refs/lintel/archive/money/handwritten:money/old.go"), "func Legacy")
}

func TestScopeIsTheDesignsPathsAndNotItsName(t *testing.T) {
	f := newFixture(t)
	f.write("docs/designs/tax.md", strings.Replace(f.read("docs/designs/tax.md"), "[tax]", "[billing/levy]", 1))
	f.approve()
	f.useAgent(writeTax, allowWrites)
	assert.Contains(t, f.generate("tax", agents.Options{}).Problems[0], "tax/tax.go is outside the module tax")
}

func TestPermissionsGoToTheRulesAndThenToTheUser(t *testing.T) {
	f := newFixture(t)
	f.useAgent("bash echo once\nbash echo once\nbash echo a; rm go.mod\nbash mkdir unanswered\n"+writeTax+"write tax/more.go package tax", "permissions: {ask: [write, bash], deny: ['bash(rm *)']}")
	var questions []string
	run := f.generate("tax", agents.Options{Ask: func(_ context.Context, q runs.Question) (string, error) {
		if questions = append(questions, q.Text); len(questions) == 3 {
			return runs.Once, errors.New("the editor has gone")
		}
		return map[int]string{1: runs.Once, 2: runs.Deny, 4: runs.Always}[len(questions)], nil
	}})
	assert.Equal(t, []string{"fake wants to run echo once", "fake wants to run echo once", "fake wants to run mkdir unanswered", "fake wants to write tax/tax.go"}, questions)
	assert.Equal(t, []string{
		"run echo once (you refused)", "run echo a; rm go.mod (the rule bash(rm *) denies it)", "run mkdir unanswered (the question was not answered)",
	}, run.Denied)
	assert.Equal(t, runs.Succeeded, run.Status, "after a denial the evidence decides")
	assert.Contains(t, run.Files, "tax/more.go")
}

func TestOpenQuestionEndsWithTheRun(t *testing.T) {
	f := newFixture(t)
	f.useAgent(writeTax, "permissions: {ask: [write]}")
	ctx, cancel := context.WithCancel(t.Context())
	withdrawn := make(chan struct{})
	run, err := agents.Generate(ctx, f.view(), only("tax"), agents.Options{Ask: func(ctx context.Context, _ runs.Question) (string, error) {
		cancel()
		<-ctx.Done()
		close(withdrawn)
		return runs.Deny, ctx.Err()
	}})
	require.NoError(t, err)
	assert.Equal(t, []string{"cancelled"}, run.Problems)
	<-withdrawn
}

func TestRunStartsFromUnsavedBuffersWithNoCommit(t *testing.T) {
	f := newFixture(t)
	f.shell("rm -rf .git; git init -q; echo saved >untracked.txt")
	f.useAgent("sh grep saved untracked.txt && grep typed cart/cart.go\n"+writeTax, allowWrites)
	view := f.viewWithBuffer("cart/cart.go", "package cart // typed\n")
	run, err := agents.Generate(t.Context(), view, only("tax"), agents.Options{})
	require.NoError(t, err)
	assert.Equal(t, runs.Succeeded, run.Status, run.Problems)
	assert.Equal(t, []string{".lintel/approvals/tax.yaml", ".lintel/generated/tax.yaml", "tax/tax.go"}, run.Files)
}

func TestJobsThatCannotBegin(t *testing.T) {
	for want, setUp := range map[string]string{
		"npm install -g":          "",
		"lintel design approve":   "echo - More. >>docs/designs/tax.md",
		"has no design":           "rm docs/designs/tax.md",
		"run `git init`":          "rm -rf .git",
		"mend the settings first": "echo 'verify: [' >.lintel/config.yaml",
		`verify = "exit 0"`:       "echo 'verify: exit 0' >.lintel/config.yaml",
		"is not TOOL":             "echo 'permissions: {deny: [shell]}' >.lintel/config.yaml",
	} {
		t.Run(want, func(t *testing.T) {
			f := newFixture(t)
			f.shell(setUp)
			_, err := agents.Generate(t.Context(), f.view(), only("tax"), agents.Options{})
			assert.ErrorContains(t, err, want)
		})
	}
}

func TestGrantedTrustLetsTheJobBegin(t *testing.T) {
	f := newFixture(t)
	f.useAgent(writeTax, "")
	f.shell("echo 'permissions: {allow: [write]}' >.lintel/config.yaml")
	_, err := agents.Generate(t.Context(), f.view(), only("tax"), agents.Options{})
	var untrusted *trust.Error
	require.ErrorAs(t, err, &untrusted)
	require.NoError(t, trust.Grant(f.dir, untrusted.Pending))
	assert.Equal(t, runs.Succeeded, f.generate("tax", agents.Options{}).Status)
}

func TestInstalledAgentsAreOffered(t *testing.T) {
	f := newFixture(t)
	t.Setenv(agenttest.ScriptVariable, `sh env | grep OPENCODE_PERMISSION=`+"\nsh mkdir tax; echo 'package tax; func Owed(order int) int { return 0 }' >tax/tax.go")
	for _, name := range []string{"opencode", "codex-acp"} {
		require.NoError(t, os.Symlink(f.self(), filepath.Join(f.bin, name)))
	}
	_, err := agents.Generate(t.Context(), f.view(), only("tax"), agents.Options{})
	assert.ErrorContains(t, err, "(codex, opencode); pass --agent")
	_, err = agents.Generate(t.Context(), f.view(), only("tax"), agents.Options{Agent: "gemini"})
	assert.ErrorContains(t, err, `no agent is named "gemini"`)

	run := f.generate("tax", agents.Options{Choose: func(_ context.Context, names []string) (string, error) { return names[1], nil }})
	assert.Equal(t, "opencode", run.Agent)
	assert.Equal(t, runs.Succeeded, run.Status, run.Problems)
}

func TestALimitThatIsMeantAsNoneEndsNoRun(t *testing.T) {
	f := newFixture(t)
	f.useAgent(writeTax, "  limits: {minutes: 999999999}")
	f.must(f.generate("tax", agents.Options{}), nil)
}
