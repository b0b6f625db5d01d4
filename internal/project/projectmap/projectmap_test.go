package projectmap_test

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/analysis"
	"lintel/internal/project/projectmap"
)

const odd = "</script><!--\"]&\\`{{.}}\n税"

var oddMap = &projectmap.Map{Name: odd, Modules: []projectmap.Module{
	{ID: odd, Stability: analysis.Stable, State: projectmap.NoDesign, Files: []projectmap.File{{Path: odd}}},
}}

func TestNamesStayTextInDiagrams(t *testing.T) {
	assert.Contains(t, oddMap.Mermaid(), `m0["#60;/script#62;#60;#33;--#34;#93;#38;#92;#96;#123;#123;#46;#125;#125;�税<br>stable"]`)
	assert.Contains(t, oddMap.Dot(), `m0 [label="</script><!--\"]&amp;\\`+"`"+`{{.}}�税\nstable"`)
}

func TestThePageHoldsItsDataIntact(t *testing.T) {
	var page strings.Builder
	require.NoError(t, oddMap.WriteHTML(&page, "/my shop/#1 {file}", projectmap.DefaultLink))
	// Either of these within a script would end it early, or hide its end.
	require.Equal(t, 2, strings.Count(strings.ToLower(page.String()), "</script"))
	require.Zero(t, strings.Count(page.String(), "<!--"))

	var data struct {
		Map  *projectmap.Map
		Link string
	}
	held := regexp.MustCompile(`type="application/json">(.*)</script>`).FindStringSubmatch(page.String())
	require.NoError(t, json.Unmarshal([]byte(held[1]), &data))
	assert.Equal(t, oddMap, data.Map)
	assert.Equal(t, "vscode://file/my%20shop/%231%20%7Bfile%7D/{file}:{line}", data.Link)
}
