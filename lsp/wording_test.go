package lsp

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"lintel/lsp/wire"
)

func TestCancellingAWaitingRunDeniesNothing(t *testing.T) {
	f := withAgents(t, writeDiscount, "fake")
	f.trustDiscount()
	f.start(extension(wire.Options{}, nil)).open()
	f.execute(wire.GenerateModule, wire.Arguments{Module: "discount"})
	f.execute(wire.GenerateModule, wire.Arguments{Module: "discount"})
	f.awaitMessage("Lintel: run ")
	f.act(f.awaitRun("asking"), wire.CancelRun)
	assert.Empty(t, f.awaitRun("cancelled").Notes)
}
