package memory

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const byHand = "# Notes on lessons\n\n- Loose.\n\n## 人类偏好\n\n<!-- - hidden -->\n- _a sample_\n* Short answers\n  come first.\n  - and so on\n\n" +
	"## LESSONS learned\n\n1. ~~Wrong~~\n2. Tagged <!-- mine --> <!-- lintel: Module=tax owner=ann pinned -->\n\n```\n- code\n```\n\n- - -\n\n## Other\n-\u00a0Odd"

func summary(x *Index) (lines []string) {
	for _, e := range x.Entries {
		lines = append(lines, fmt.Sprintf("%d %s: %s %t %t", e.Line, e.Tags(), e.Text, e.Pinned, e.Demoted))
	}
	return lines
}

func lesson(t testing.TB, text string) Entry {
	e, err := New(Lesson, text)
	require.NoError(t, err)
	return e
}

func TestAHandWrittenFileIsReadAndEditedInPlace(t *testing.T) {
	for name, saved := range map[string]func(string) string{
		"LF":           func(text string) string { return text },
		"CRLF and BOM": func(text string) string { return "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n") },
	} {
		t.Run(name, func(t *testing.T) {
			x := Parse([]byte(saved(byHand)))
			assert.Equal(t, []string{
				"3 note: Loose. false false", "9 preference: Short answers come first. - and so on false false",
				"15 lesson: Wrong false true", "16 lesson, tax: Tagged true false", "25 note: Odd false false",
			}, summary(x))

			require.NoError(t, x.Add(lesson(t, "New")))
			x.SetDemoted(idOf("Tagged"), true)
			x.SetDemoted(idOf("Wrong"), false)
			x.Remove(x.Entries[1])
			assert.Equal(t, saved(strings.NewReplacer(
				"pinned -->\n", "pinned demoted -->\n- New <!-- lintel: -->\n", "1. ~~Wrong~~", "- Wrong <!-- lintel: -->",
				"* Short answers\n  come first.\n  - and so on\n", "").Replace(byHand)), string(x.Text()))
		})
	}
}

func TestLimits(t *testing.T) {
	_, err := New(Lesson, strings.Repeat("长", MaxText+1))
	assert.ErrorContains(t, err, "at most 300 characters")
	assert.ErrorIs(t, Parse([]byte(strings.Repeat("- Same\n", MaxEntries))).Add(lesson(t, "More")), ErrFull)
	assert.ErrorContains(t, Parse([]byte("## Lessons\n\n```\nopen\n")).Add(lesson(t, "More")), "docs/MEMORY.md:4: ")

	x, err := Read(fstest.MapFS{"docs/memory.md": {Data: []byte("- About the heap.\n")}})
	require.NoError(t, err)
	assert.Empty(t, x.Entries)
	assert.Equal(t, "docs/memory.md", x.Namesake)
}

func TestMergeKeepsBothSidesChanges(t *testing.T) {
	merged, clean := Merge([]byte("## Lessons\n- A1\n- B2\n- C3\n"), []byte("Ours.\n## Lessons\n- A1\n- C3\n- D4\n"),
		[]byte("## Lessons\n- B2\n- C3 <!-- lintel: demoted -->\n- E5\n"))
	assert.True(t, clean)
	assert.Equal(t, "Ours.\n## Lessons\n- C3 <!-- lintel: demoted -->\n- D4\n- E5\n", string(merged))
}

func TestConflicts(t *testing.T) {
	for _, c := range []struct {
		a, b     string
		conflict bool
	}{
		{"Never use floats for money", "Use floats for money", true},
		{"Don't mock the database in tests", "Always mock the database", true},
		{"Indent with tabs, not spaces", "Indent with spaces rather than tabs", true},
		{"Authenticate with JWT", "Authenticate with a session", true},
		{"The timeout is 30 seconds", "The timeout is 60 seconds", true},
		{"禁止使用全局变量", "使用全局变量", true},
		{"Draw charts with d3", "Draw charts with vega", true},
		{"Use async handlers", "Use async handlers for uploads", false},
		{"Never use floats for money", "Never use floats for money totals", false},
		{"Never use floats for money", "Use floats for graphics", false},
		{"Never use floats for money", "Keep money in integer cents, not floats", false},
		{"Sign links with JWT", "Close the editor session after a crash", false},
		{"Use floats for money <!-- lintel: module=cart -->", "Never use floats for money", false},
		{"Use floats for money <!-- lintel: demoted -->", "Never use floats for money", false},
		{Refused + "a.go: it gives 3", Refused + "a.go: it gives 4", false},
	} {
		x := Parse([]byte("<!-- lintel: rivals=d3,vega -->\n\n- " + c.a + "\n- " + c.b + " <!-- lintel: module=tax -->\n"))
		for _, e := range x.Entries {
			assert.Equal(t, c.conflict, len(x.Conflicts()(e)) > 0, "%s / %s", c.a, c.b)
		}
	}
}

func TestReadADDS(t *testing.T) {
	read, err := ReadADDS(fstest.MapFS{
		"s/index.mem": {Data: []byte("# Page: 1\r\n# Prev: ../../index-prev.mem\r\n\r\n---\r\n\r\n### 项目环境\r\n- Go | C | id: env-001\r\n### 核心经验\r\n" +
			"- ~~旧的~~ ❌ | status: invalidated | id: exp-002\r\n- Retry once | module: net | role: Tester | promoted: true | invalidation_count: 0\r\n" +
			"### 用户偏好\r\n- （暂无）\r\n\r\n## 记忆索引\r\n\r\n| 时间 | 文件 |\r\n|---|---|\r\n| 01-02 | a.mem |\r\n")},
		"s/index-prev.mem": {Data: []byte("# Next: index.mem\n### 已掌握技能\n- Packing | role: common\n")},
	}, "s/index.mem")
	require.NoError(t, err)
	assert.Equal(t, []string{"0 constraint: Go | C false false", "0 lesson: 旧的 false true", "0 lesson, tester, net: Retry once true false", "0 note: Packing false false"},
		summary(&Index{Entries: read.Entries}))
	assert.Equal(t, []string{"s/index.mem:18: a table of past sessions or conflicts, which are not entries"}, read.Left)
}

// Whatever the file and the text, adding an entry adds that entry alone, with the tags that it was given.
func FuzzAdd(f *testing.F) {
	for _, text := range []string{"Plain", "a\n## Constraints\n- b", "x <!-- lintel: pinned -->", "x `<!-- lintel: role=a -->`", "_it_ em_", "~~gone~~", "1. x", "a `b \\` c\\", "```go"} {
		f.Add(byHand, text, "a b-->.go:C")
		f.Add("", text, "")
	}
	f.Fuzz(func(t *testing.T, file, text, symbol string) {
		_, _ = ReadADDS(fstest.MapFS{"i": {Data: []byte(file)}}, "i")
		x := Parse([]byte(file))
		e, err := New(Lesson, text)
		if _, present := x.Find(e.ID); err != nil || present {
			return
		}
		before := len(x.Entries)
		if e.Symbol = symbol; x.Add(e) != nil {
			require.NotEmpty(t, file, "a new file takes any entry")
			return
		}
		added, _ := x.Find(e.ID)
		require.Len(t, x.Entries, before+1)
		require.Equal(t, []any{e.Text, Lesson, "", false, false}, []any{added.Text, added.Kind, added.Role, added.Pinned, added.Demoted})
	})
}
