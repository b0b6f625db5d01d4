package designdocs_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"

	"lintel/designdocs"
	"lintel/internal/config"
)

func TestADesignKeepsItsFilesWhileItsPathsAreHalfTyped(t *testing.T) {
	files, settings := fstest.MapFS{taxFile: {Data: []byte(taxDesign)}}, config.Config{}.Merged()
	set := designdocs.Load(files, settings)
	files[taxFile] = &fstest.MapFile{Data: []byte(strings.Replace(taxDesign, "[src/tax]", "[src/tax, ", 1))}
	for range 2 {
		set = set.Reload(files, settings, taxFile)
		assert.Equal(t, designdocs.Invalid, set.Covering("src/tax/a.go").State)
	}
}
