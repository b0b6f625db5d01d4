package agents_test

import (
	"context"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/agents"
	"lintel/agents/runs"
)

func TestAFollowerWhoIsAskedIsToldOfNoCommand(t *testing.T) {
	f := newFixture(t)
	f.useAgent(writeTax+"bash mkdir more", allowWrites)
	var heard strings.Builder
	_, err := agents.Follow(t.Context(), f.store(), f.detach(f.view(), "tax").ID, agents.Options{
		Ask:      func(context.Context, runs.Question) (string, error) { return runs.Once, nil },
		Progress: func(line string) { heard.WriteString(line + "\n") },
	})
	require.NoError(t, err)
	assert.Contains(t, heard.String(), "Waiting for your answer\n")
	assert.NotContains(t, heard.String(), "lintel runs answer")
}
