package plain

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestShortening(t *testing.T) {
	assert.Equal(t, "税 是 十", Clip(Squeeze(" 税\r\n是\t十 "), 5))
	assert.Equal(t, "税 是…", Clip("税 是 十", 4))

	items := []string{"a", "b", "c"}
	assert.Equal(t, []string{"a", "and 2 more"}, Abridge(items, 1))
	assert.Equal(t, []string{"a", "b", "c"}, Abridge(items, 3))
}
