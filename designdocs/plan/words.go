package plan

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"lintel/internal/plain"
)

// Status is how far a task has come.
type Status string

// The statuses.
const (
	Pending    Status = "pending"
	InProgress Status = "in_progress"
	Testing    Status = "testing"
	Bug        Status = "bug"
	Completed  Status = "completed"
	Blocked    Status = "blocked"
	Regression Status = "regression"
)

// Statuses lists every status.
var Statuses = []Status{Pending, InProgress, Testing, Bug, Completed, Blocked, Regression}

var transitions = map[Status][]Status{
	Pending:    {InProgress, Blocked},
	InProgress: {Testing, Bug, Blocked},
	Testing:    {Completed, Bug, Blocked},
	Bug:        {InProgress, Blocked},
	Completed:  {Regression},
	Blocked:    {Pending, InProgress},
	Regression: {InProgress, Blocked},
}

// CanBecome reports whether autopilot may move a task from s to next.
func (s Status) CanBecome(next Status) bool { return slices.Contains(transitions[s], next) }

// TransitionError says that a task cannot take a status from the one that it has.
type TransitionError struct {
	ID       string
	From, To Status
}

func (e *TransitionError) Error() string {
	return fmt.Sprintf("%s cannot go from %s to %s", e.ID, e.From, e.To)
}

// Priority orders the tasks that are ready.
type Priority string

// The priorities.
const (
	High   Priority = "high"
	Medium Priority = "medium"
	Low    Priority = "low"
)

// Rank is 0 for the most urgent and 2 for the least. No priority counts as Medium.
func (p Priority) Rank() int {
	switch p {
	case High:
		return 0
	case Low:
		return 2
	default:
		return 1
	}
}

// Field is the key of one of a task's bullets or sub-sections.
type Field string

// The fields that Set changes.
const (
	Description   Field = "Description"
	Verify        Field = "Verify"
	BlockedReason Field = "Blocked Reason"
)

const (
	category     Field = "Category"
	complexity   Field = "Complexity"
	priority     Field = "Priority"
	status       Field = "Status"
	core         Field = "Core"
	dependencies Field = "Dependencies"
	files        Field = "Files"
	steps        Field = "Steps"
	testCases    Field = "Test Cases"
	criteria     Field = "Acceptance Criteria"
	security     Field = "Security Checks"
)

// vocabulary gives each term's other spellings. The first is the Chinese one that Lintel writes.
type vocabulary[T ~string] struct {
	spellings map[T][]string
	terms     map[string]T
}

func newVocabulary[T ~string](spellings map[T][]string) vocabulary[T] {
	terms := map[string]T{}
	for term, others := range spellings {
		terms[string(term)], terms[plain.Letters(string(term))] = term, term
		for _, other := range others {
			terms[other] = term
		}
	}
	return vocabulary[T]{spellings, terms}
}

// read returns the term that text spells, or "".
func (v vocabulary[T]) read(text string) T {
	if term, ok := v.terms[text]; ok {
		return term
	}
	return v.terms[plain.Letters(text)]
}

func (v vocabulary[T]) write(term T, chinese bool) string {
	if chinese {
		return v.spellings[term][0]
	}
	return string(term)
}

func isChinese(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.Han, r) })
}

var statusWords = newVocabulary(map[Status][]string{
	Pending:    {"待实现", "待开发", "待处理", "未开始", "设计完成待实现", "todo"},
	InProgress: {"进行中", "开发中"},
	Testing:    {"测试中", "待测试"},
	Bug:        {"有缺陷", "缺陷"},
	Completed:  {"完成", "已完成", "done", "complete"},
	Blocked:    {"阻塞", "已阻塞"},
	Regression: {"回归"},
})

var priorityWords = newVocabulary(map[Priority][]string{High: {"高"}, Medium: {"中"}, Low: {"低"}})

var fieldWords = newVocabulary(map[Field][]string{
	Description:   {"描述"},
	Verify:        {"验证命令"},
	BlockedReason: {"阻塞原因"},
	category:      {"类别"},
	complexity:    {"复杂度"},
	priority:      {"优先级"},
	status:        {"状态"},
	core:          {"核心"},
	dependencies:  {"依赖", "dependson", "dependency", "depends"},
	files:         {"核心文件", "文件"},
	steps:         {"步骤"},
	testCases:     {"测试用例"},
	criteria:      {"验收标准", "acceptance"},
	security:      {"安全检查"},
})

func meansNone(text string) bool {
	if len(text) > len("(nothing)") {
		return false
	}
	return slices.Contains([]string{"", "none", "nothing", "na", "无"}, plain.Letters(text))
}
