package project

import "io/fs"

// Read works something out from the project's files as the view has them. No path or link leads out of the project.
func Read[T any](v *View, work func(fs.FS) (T, error)) (T, error) { return fromFiles(v, work) }
