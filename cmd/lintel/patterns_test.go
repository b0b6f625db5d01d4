package main

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"lintel/internal/lazy"
)

func TestEveryPatternCompiles(t *testing.T) {
	assert.NotPanics(t, func() { assert.Positive(t, lazy.CompileAll()) })
}
