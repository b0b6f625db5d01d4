package analysis

import "lintel/internal/source"

// Role says what a source file is to the project.
type Role uint8

// The roles. Only Product code is subject to the gate.
const (
	Product Role = iota
	Test
	Vendored
	Generated // marked as written by a tool
)

// Import is one import that leads to a project file.
type Import struct {
	At     source.Location
	Spec   string // as written
	Target string // the imported file; for a Go package, its first file
}
