package project_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/designdocs"
	"lintel/designdocs/projectgraph"
	"lintel/internal/git/gittest"
	"lintel/internal/project"
)

func TestAChangeToTheProjectGraphIsNeverOverwritten(t *testing.T) {
	repo := gittest.New(t, "-- "+projectgraph.File+" --\nstructure: {}\n")
	p, err := project.Open(t.Context(), repo.Dir, project.Options{})
	require.NoError(t, err)
	defer p.Close()

	view, first := p.View(), "structure: {}\n# first\n"
	require.NoError(t, view.Save(t.Context(), designdocs.Write{File: projectgraph.File, Text: []byte(first)}))
	err = view.Save(t.Context(), designdocs.Write{File: "other.md"}, designdocs.Write{File: projectgraph.File, Text: []byte("structure: {}\n# second\n")})
	assert.ErrorContains(t, err, "changed in the meantime")

	onDisk, err := os.ReadFile(filepath.Join(repo.Dir, projectgraph.File))
	require.NoError(t, err)
	assert.Equal(t, first, string(onDisk))
	assert.NoFileExists(t, filepath.Join(repo.Dir, "other.md"))
}
