package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAFileNamedByAnAgentCannotRedrawTheTerminal(t *testing.T) {
	assert.Equal(t, "\nFiles:\n  a\\x1b[2J.go\n", runSection("Files", []string{"a\x1b[2J.go"}))
}
