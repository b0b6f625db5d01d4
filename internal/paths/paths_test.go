package paths

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestOnlyWholeSegmentsMatch(t *testing.T) {
	for pair, want := range map[[2]string]bool{
		{"tax", "tax"}: true, {"tax/rates.go", "tax"}: true, {"tax", "."}: true, {"tax/..rates", "tax"}: true,
		{"taxes", "tax"}: false, {"tax", "tax/rates"}: false, {"cart/tax", "tax"}: false, {".", "tax"}: false,
	} {
		assert.Equal(t, want, Within(pair[0], pair[1]), pair)
		assert.Equal(t, want, Inside(filepath.Join("/shop", pair[0]), filepath.Join("/shop", pair[1])), pair)
	}
	rest, _ := From("/shop", "/shop/tax/../cart/total.go")
	assert.Equal(t, filepath.Join("cart", "total.go"), rest)
}
