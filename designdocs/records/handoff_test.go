package records_test

import (
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/designdocs/records"
)

var today = time.Date(2030, 1, 31, 9, 0, 0, 0, time.UTC)

func project(pairs ...string) fstest.MapFS {
	files := fstest.MapFS{}
	for i := 0; i < len(pairs); i += 2 {
		files[pairs[i]] = &fstest.MapFile{Data: []byte(pairs[i+1])}
	}
	return files
}

func asSavedOnWindows(text string) string { return "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n") }

const chineseHandoff = `# 交接

> 最后更新：2029-12-01  
> 状态: [BLOCKED] 等密钥
> 轮数: 4

---

## 本会话完成

> _这里写做完的事_

## 已知缺口

- 没有密钥
- [LOCKED] auth 小林

---

## 下个会话第一步

### 步骤

~~~sh
## 下一步
make keys
~~~

## 备注

手写的。
`

func TestReadHandoff(t *testing.T) {
	for _, text := range []string{chineseHandoff, asSavedOnWindows(chineseHandoff)} {
		h, err := records.ReadHandoff(project("docs/handoff.MD", text), "docs")
		require.NoError(t, err)
		assert.Equal(t, records.Handoff{
			File: "docs/handoff.MD", Exists: true, Status: "[BLOCKED] 等密钥", State: records.Blocked, Updated: "2029-12-01", Turns: "4",
			Gaps: "- 没有密钥\n- [LOCKED] auth 小林", Next: "### 步骤\n\n~~~sh\n## 下一步\nmake keys\n~~~", Locks: []string{"auth 小林"},
		}, h)
	}
}

func TestStatusAsPeopleTypeIt(t *testing.T) {
	for header, want := range map[string]records.State{
		"> **Status:** [closing]": records.Closing, "Status: needs human review": records.NeedsReview,
		"- STATE : `[IN_PROGRESS]`": records.InProgress, "> 当前状态: 快好了": "", "> Status: [LOCKED]": "",
		"> Updated: today | Status: [BLOCKED]": records.Blocked, "## Status\n\n[BLOCKED] on a key": records.Blocked,
		"## Gaps\nStatus: [BLOCKED]": "",
	} {
		h, err := records.ReadHandoff(project("docs/HANDOFF.md", "# Handoff\n"+header+"\n"), "docs")
		require.NoError(t, err)
		assert.Equal(t, want, h.State, header)
	}
}

func TestEditChangesOnlyWhatItIsTold(t *testing.T) {
	want := strings.NewReplacer("2029-12-01", "2030-01-31", "- 没有密钥", "- \\#\\# no `key`", "手写的。\n", "手写的。\n\n## Decisions\n\n- wait\n").Replace(chineseHandoff)
	for _, saved := range []func(string) string{strings.Clone, asSavedOnWindows} {
		write, err := records.EditHandoff(project("docs/HANDOFF.md", saved(chineseHandoff)),
			records.Note{Gaps: []string{"## no\n`key`"}, Decisions: []string{"wait"}, Now: today})
		require.NoError(t, err)
		assert.Equal(t, saved(want), string(write.Text))
	}
}

func TestEditRefusals(t *testing.T) {
	for message, c := range map[string]struct {
		text string
		note records.Note
	}{
		"docs/HANDOFF.md:16: already locked: auth 小林": {chineseHandoff, records.Note{Lock: []string{"auth"}}},
		"cart is not locked":                          {chineseHandoff, records.Note{Unlock: []string{"cart"}}},
		"never closed":                                {"# H\n\n```\nopen\n", records.Note{Next: []string{"x"}}},
		"not UTF-8":                                   {"\xff\xfe#\x00", records.Note{}},
	} {
		_, err := records.EditHandoff(project("docs/HANDOFF.md", c.text), c.note)
		assert.ErrorContains(t, err, message)
	}
}

func TestSuggestedState(t *testing.T) {
	for work, want := range map[records.Work]records.State{
		{NewFiles: 3, ModulesReached: 5}: records.InProgress, {NewFiles: 4}: records.NeedsReview, {NewDecision: true}: records.NeedsReview,
		{StructureChanged: true}: records.NeedsReview, {NewFiles: 9, ModulesReached: 6}: records.NeedsDecision, {BrokenUses: 1}: records.NeedsDecision,
	} {
		state, _ := work.Suggest()
		assert.Equal(t, want, state, "%+v", work)
	}
}

// Whatever a handoff held, an edit is refused or reads back.
func FuzzEditHandoff(f *testing.F) {
	for _, seed := range []string{chineseHandoff, "", "## Next", "Next\n---\nold", "text\n# Next\n## Next\n", "> Status:\n<!--"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		write, err := records.EditHandoff(project("docs/HANDOFF.md", text), records.Note{State: records.Closing, Next: []string{"go on"}, Now: today})
		if err != nil {
			return
		}
		h, err := records.ReadHandoff(project("docs/HANDOFF.md", string(write.Text)), "docs")
		require.NoError(t, err)
		assert.Equal(t, records.Closing, h.State)
		assert.Contains(t, h.Next, "- go on")
	})
}
