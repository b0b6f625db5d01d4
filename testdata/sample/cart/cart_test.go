package cart

import (
	"testing"

	"shop/money"
)

func TestTotalIncludesTax(t *testing.T) {
	if got := Total([]money.Amount{400, 600}); got != 1200 {
		t.Errorf("Total = %d, want 1200", got)
	}
}
