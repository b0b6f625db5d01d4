package project_test

import (
	"os"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/internal/git/gittest"
	"lintel/internal/project"
)

func TestAuditFindingsFollowOpenDocuments(t *testing.T) {
	dir := t.TempDir()
	gittest.Isolate(t)
	broken := []byte("See [b](b.md).\n")
	require.NoError(t, os.CopyFS(dir, fstest.MapFS{"docs/a.md": {Data: broken}, "docs/project-graph.yaml": {Data: []byte("structure: {}\n")}}))
	p, err := project.Open(t.Context(), dir, project.Options{})
	require.NoError(t, err)
	defer p.Close()
	messages := func() (all []string) {
		findings, err := p.View().Findings(t.Context())
		require.NoError(t, err)
		for _, f := range findings {
			all = append(all, f.Message)
		}
		return all
	}
	assert.Empty(t, messages(), "the document is closed")
	require.NoError(t, p.SetBuffer(t.Context(), "docs/a.md", broken))
	assert.Equal(t, []string{"the link leads to docs/b.md, which does not exist (broken_links)"}, messages())
	require.NoError(t, p.SetBuffer(t.Context(), "docs/b.md", []byte("Not saved yet.\n")))
	assert.Empty(t, messages())
}
