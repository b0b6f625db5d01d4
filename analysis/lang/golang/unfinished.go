package golang

import "lintel/analysis/syntax"

// unfinished spots a parameter that has yet to get its type, as in (order int, region): the grammar takes it for one.
func unfinished(around []syntax.Node) bool {
	last := len(around) - 1
	return last >= 2 && around[last-1].Kind() == "parameter_declaration" &&
		!around[last-1].Field("name").Exists() && around[last-2].Child(0).Field("name").Exists()
}
