package records_test

import (
	"path"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/designdocs/projectgraph"
	"lintel/designdocs/records"
	"lintel/internal/git"
)

const logFile = "docs/L4_O01_why_依据.md"

const mixedLog = `# 依据

| 术语 | 含义 |
|---|---|
| 分 | 最小单位 |

| 为什么... | 分类 | 决策 / 来源 / 证据 |
|---|---|---|
| _例: 为什么用某库_ | _库_ | _示例_ |
| 为什么用整数 | 数据 | 浮点会丢分，见 ` + "`money/cents.go`" + ` |

Notes between the tables.

| Evidence | Owner | DECISION | Source |
|---|---|---|---|
| Replaces ADR-001 | Ann | Queue the mail | ADR-007, 2029-05-01 |

A closing line.
`

const graph = `structure: {}
evolution:
- {id: ADR-007, topic: Mail, date: 2029-05-01, affected: [mail]}
- {id: ADR-009, topic: Retry twice, date: 2029-06-01, affected: ["mail/smtp/send.go::Send"]} # kept
- {id: ADR-010, topic: Design of mail, decision: Approved at revision 2, date: 2029-07-01, affected: [mail]}
`

func readLog(t *testing.T, files fstest.MapFS) *records.Log {
	t.Helper()
	log, err := records.ReadLog(files, "docs")
	require.NoError(t, err)
	return log
}

func titles(decisions []records.Decision) (all []string) {
	for _, d := range decisions {
		all = append(all, d.Title)
	}
	return all
}

func TestReadSearchAndGovern(t *testing.T) {
	for _, saved := range []func(string) string{strings.Clone, asSavedOnWindows} {
		log := readLog(t, project(logFile, saved(mixedLog), "docs/project-graph.yaml", saved(graph),
			"docs/adr/0002-sql.md", saved("# Use SQL\n\n## Decision\n\nFor `store`.\n"), "docs/adr/0000-template.md", "# Title\n"))
		assert.Equal(t, []string{"为什么用整数", "Queue the mail", "Use SQL", "Retry twice"}, titles(log.Search("")))
		assert.Equal(t, []string{"Queue the mail"}, titles(log.Search("MAIL adr-007")))
		assert.Equal(t, []string{"为什么用整数"}, titles(log.Search("丢分")))
		assert.Equal(t, 16, log.Decisions[1].Line)

		governing := func(module string) []string {
			return titles(log.Governing(module, func(file string) bool { return path.Dir(file) == module }))
		}
		assert.Equal(t, []string{"Retry twice", "Queue the mail"}, governing("mail/smtp"))
		assert.Equal(t, []string{"为什么用整数"}, governing("money"))
		assert.Equal(t, []string{"Use SQL"}, governing("store"))
		assert.Empty(t, governing("mailer"))
	}
}

func TestAddFollowsTheTableAndTheGraph(t *testing.T) {
	files := project(logFile, asSavedOnWindows(mixedLog), "docs/project-graph.yaml", graph)
	d := records.Decision{Title: "A | B", Reason: "See `x`\nbelow", Source: "Ann", Date: "2030-01-31", Affected: []string{"cart"}}
	writes, err := readLog(t, files).Add(files, d)
	require.NoError(t, err)
	require.Len(t, writes, 2)
	const row = "| See `x` below |  | A \\| B | ADR-011, 2030-01-31, Ann; affects `cart` |"
	assert.Equal(t, asSavedOnWindows(strings.Replace(mixedLog, "\n\nA closing", "\n"+row+"\n\nA closing", 1)), string(writes[0].Text))
	assert.True(t, strings.HasPrefix(string(writes[1].Text), graph))

	files = project(logFile, string(writes[0].Text), "docs/project-graph.yaml", string(writes[1].Text))
	log := readLog(t, files)
	assert.Equal(t, []records.Decision{{
		ID: "ADR-011", Title: "A | B", Reason: "See `x` below", Source: "Ann", Date: "2030-01-31", Affected: []string{"cart"}, File: logFile, Line: 17, Row: row,
	}}, log.Search("ADR-011"))
	_, err = log.Add(files, d)
	assert.ErrorContains(t, err, logFile+":17 already records")
}

func TestAddRefusals(t *testing.T) {
	for message, files := range map[string]fstest.MapFS{
		"docs/project-graph.yaml:1": project("docs/project-graph.yaml", "structure: [\n"),
		"never closed":              project(logFile, "# Log\n<!-- open\n"),
	} {
		_, err := readLog(t, files).Add(files, records.Decision{Title: "x"})
		assert.ErrorContains(t, err, message)
	}
}

func TestPropose(t *testing.T) {
	log := readLog(t, project("docs/project-graph.yaml", "evolution: [{id: COMMIT-bbbbbbb, topic: Old, date: 2029-01-01}]\n"))
	moduleOf := func(file string) string { return strings.TrimSuffix(path.Dir(file), ".") }
	commit := func(subject, body string) git.Logged {
		return git.Logged{ID: strings.Repeat("a", 40), Subject: subject, Body: body, Parents: 1, When: today, Files: []string{"a/x.go", "b/x.go", "b/y.go"}}
	}
	for subject, want := range map[string]bool{
		"store: Replace Redis with SQLite": true, "Drop support for Python 3.8": true, "feat(api)!: require a token": true, "缓存改用内存": true,
		"Add a flag": false, "cart: Fix total not replaced by discount": false, "docs: use tabs instead of spaces": false,
		"Return an error instead of a panic": false, "Remove deprecated code": false,
	} {
		assert.Equal(t, want, len(log.Propose([]git.Logged{commit(subject, "")}, moduleOf)) == 1, subject)
	}
	stated := commit("Tidy", "Decision: one queue.\n\nFixes #3\nSigned-off-by: Ann")
	assert.Equal(t, []records.Decision{{ID: "COMMIT-aaaaaaaaaa", Title: "Tidy", Reason: "Decision: one queue.", Date: "2030-01-31", Affected: []string{"b", "a"}}},
		log.Propose([]git.Logged{stated}, moduleOf))
	stated.ID = strings.Repeat("b", 40)
	assert.Empty(t, log.Propose([]git.Logged{stated}, moduleOf), "it is recorded")
}

// Whatever the log held, an addition is refused or adds exactly one decision.
func FuzzAdd(f *testing.F) {
	for _, seed := range []string{mixedLog, "", "Decision | Source\n-|-\na|b", "|Why|x|y|\n|-|-|-|"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		files := project(logFile, text)
		log, err := records.ReadLog(files, "docs")
		if err != nil {
			return
		}
		before := titles(log.Decisions)
		if writes, err := log.Add(files, records.Decision{Title: "new", Reason: "why"}); err == nil {
			assert.ElementsMatch(t, append(before, "new"), titles(readLog(t, project(logFile, string(writes[0].Text))).Decisions))
		}
	})
}

func TestDecisionsThatTwoBranchesNumberedAlikeStayApart(t *testing.T) {
	log := readLog(t, project(
		logFile, "| Decision | Source | Evidence |\n|---|---|---|\n| Cents | ADR-001 | a |\n| Queues | ADR-001 | b |\n",
		"docs/project-graph.yaml", "evolution:\n- {id: ADR-001, topic: Cents, affected: [money]}\n- {id: ADR-001, topic: Queues, affected: [mail]}\n"))
	for module, want := range map[string]string{"money": "Cents", "mail": "Queues"} {
		assert.Equal(t, []string{want}, titles(log.Governing(module, func(string) bool { return false })))
	}
}

func TestAddLeavesTheGraphThatOthersHaveReadAlone(t *testing.T) {
	files := project(logFile, mixedLog, projectgraph.File, graph)
	shared := projectgraph.Load(files)
	writes, err := readLog(t, files).Add(files, records.Decision{Title: "New", Date: "2030-01-31"})
	require.NoError(t, err)
	assert.Equal(t, graph, string(shared.Text))
	assert.Len(t, projectgraph.Load(project(projectgraph.File, string(writes[1].Text))).Evolution, len(shared.Evolution)+1)
}
