package project_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/internal/git/gittest"
	"lintel/internal/project"
)

func TestDocumentsAreReadAgainOnlyOnceTheyChange(t *testing.T) {
	const (
		age    = "find . -name .git -prune -o -exec touch -t 202001010000 {} +"
		design = "docs/designs/tax.md"
	)
	for _, change := range []string{
		"echo more >>" + design,
		"sed s/Tax/Fee/ " + design + " >new && touch -r " + design + " new && mv new " + design,
		"rm " + design,
		"cp " + design + " docs/designs/copy.md",
		"mkdir -p .lintel/approvals && echo '{}' >.lintel/approvals/tax.yaml",
		"mkdir .lintel && echo 'verify: make' >.lintel/config.yaml",
	} {
		t.Run(change, func(t *testing.T) {
			p := openFiles(t, map[string]string{"tax/tax.py": "", design: "---\nmodule: tax\npaths: [tax]\n---\n# Tax\n"}, commitAll+" && "+age, project.Options{})
			first := p.View()
			gittest.Shell(t, first.Repo.Root, "echo 'owed = 1' >tax/tax.py")
			view, err := p.Current(t.Context(), "")
			require.NoError(t, err)
			assert.Same(t, first.Designs, view.Designs)
			assert.NotSame(t, first.Graph, view.Graph)

			gittest.Shell(t, first.Repo.Root, change)
			view, err = p.Current(t.Context(), "")
			require.NoError(t, err)
			assert.NotSame(t, first.Designs, view.Designs)
		})
	}
}
