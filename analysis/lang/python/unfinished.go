package python

import "lintel/analysis/syntax"

// unfinished spots a decorator that the function below cannot take, and that must be meant for one still to be written.
func unfinished(around []syntax.Node) bool {
	for i, n := range around {
		if n.Kind() != "decorator" {
			continue
		}
		applied, below := n.Child(0), around[i-1].Field("definition")
		parameters := below.Field("parameters")
		switch lastName(applied) {
		case "property", "cached_property":
			second := parameters.Child(1).Kind()
			return second == "identifier" || second == "typed_parameter"
		case "staticmethod", "classmethod":
			return parameters.Child(0).Text() == "self"
		case "setter", "deleter":
			return applied.Field("object").Text() != below.Field("name").Text()
		}
	}
	return false
}
