package mcp

import (
	"encoding/json"
	"flag"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestAnswersFitTheirBudgetAndOwnUpToEveryCut(t *testing.T) {
	require.NoError(t, flag.Set("rapid.seed", "1"))
	text := rapid.Custom(func(t *rapid.T) string {
		return strings.Repeat(rapid.SampledFrom([]string{"a", "设计", "line\n", `"\`}).Draw(t, "unit"), rapid.IntRange(0, 300).Draw(t, "times"))
	})
	record := rapid.Custom(func(t *rapid.T) object {
		return object{"line": 7, "text": text.Draw(t, "text"), "uses": rapid.SliceOfN(text, 0, 4).Draw(t, "uses")}
	})
	rapid.Check(t, func(t *rapid.T) {
		list, table := rapid.SliceOfN(record, 0, 30).Draw(t, "list"), object{}
		for i := range rapid.IntRange(0, 40).Draw(t, "rows") {
			table[fmt.Sprint("src/", i)] = object{"type": "package"}
		}
		whole, tokens := object{"list": list, "table": table, "count": len(list)}, rapid.IntRange(minTokens, 3000).Draw(t, "tokens")
		answer, err := bounded(whole, tokens, "")
		require.NoError(t, err)
		assert.LessOrEqual(t, len(answer), tokens*bytesPerToken)

		var got struct {
			Count     int
			List      []any
			Truncated []cut
		}
		require.NoError(t, json.Unmarshal(answer, &got))
		assert.Equal(t, len(list), got.Count)
		assert.Equal(t, len(encode(whole)) > tokens*bytesPerToken, len(got.Truncated) > 0)
		if len(got.List) < len(list) {
			assert.Contains(t, got.Truncated, cut{"list", len(got.List), len(list)})
		}
	})
}

func TestALongListCrowdsOutNoOtherField(t *testing.T) {
	design := strings.Repeat("A line of the design.\n", 20)
	answer, err := bounded(object{"design": design, "files": strings.Fields(strings.Repeat("cart/cart.go ", 5000))}, 500, "")
	require.NoError(t, err)
	var got struct {
		Design string
		Files  []string
	}
	require.NoError(t, json.Unmarshal(answer, &got))
	assert.Equal(t, design, got.Design)
	assert.Greater(t, len(got.Files), 50)
}
