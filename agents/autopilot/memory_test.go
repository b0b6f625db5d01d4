package autopilot

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/agents/memory"
	"lintel/designdocs/plan"
)

func TestLessonsOfARejectedReviewAndAFailedTestReachTheBranchAndLaterTasks(t *testing.T) {
	f := newFixture(t, files{plan.File: planOf(noteTask("F001", "one"), noteTask("F002", "two", "F001"))})
	f.useAgent("@ the tester objects\nwrite one.txt one at length\nwrite more.txt more\n"+
		"@ doing task F001\nwrite one.txt one SHOUTED\n---\nwrite one.txt one calm\n"+writesNote("F002", "two")+
		"@review SHOUTED\n"+`answer {"approve": false, "findings": [{"file": "one.txt", "problem": "Notes are never in capitals."}]}`+"\n"+
		"@ +one calm\n"+`answer {"passes": false, "unmet": [{"task": "F001", "problem": "a note needs three words"}]}`+"\n", "")
	f.resume(Completed)
	require.Contains(t, f.moves(), "F001 bug")

	all, err := f.store().List(t.Context())
	require.NoError(t, err)
	var later strings.Builder
	for _, run := range all {
		if run.Workflow == developWorkflow && strings.HasPrefix(run.Subject, "F002") {
			require.NoError(t, f.store().Transcript(run, &later))
		}
	}
	for _, lesson := range []string{"Notes are never in capitals.", "a note needs three words"} {
		assert.Equal(t, 1, strings.Count(f.onBranch(memory.File), lesson), lesson)
		assert.Contains(t, later.String(), lesson)
	}
}
