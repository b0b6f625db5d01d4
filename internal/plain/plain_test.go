package plain_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"lintel/internal/plain"
)

func TestControlCharactersAreMadeVisible(t *testing.T) {
	const text = "税\t\x1b[2J\r\n\u202eok"
	assert.Equal(t, "税\t"+`\x1b[2J\r`+"\n"+`\u202eok`, plain.Text(text))
	assert.Equal(t, "税\ufffd\ufffd[2J\ufffd\ufffd\ufffdok", plain.Line(text))
}
