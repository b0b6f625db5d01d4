package rust

import "lintel/analysis/syntax"

// unfinished spots a parameter that has yet to get its type, as in fn owed(region): the grammar takes it for one.
func unfinished(around []syntax.Node) bool {
	last := len(around) - 1
	if last < 2 || around[last].Kind() != "type_identifier" || around[last-1].Kind() != "parameters" {
		return false
	}
	return around[last-2].Kind() == "function_item" || around[last-2].Kind() == "function_signature_item"
}
