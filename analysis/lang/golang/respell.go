package golang

import (
	"regexp"

	"lintel/analysis/syntax"
)

var respellings = []syntax.Respelling{
	// The grammar wants a type after new( and make(, but new takes a value too, and either name can be shadowed.
	{Pattern: regexp.MustCompile(`ne(?:w\((?:\[|map\[|(?:chan|struct|func|interface)\b)|(w)\()`), Filler: '_'},
	{Pattern: regexp.MustCompile(`mak(?:e\(\s*(?:\[|<-|map\[|chan\b)|(e)\()`), Filler: '_'},
	// A generic alias, alone or in a group.
	{Pattern: regexp.MustCompile(`type \w+\[[^=\n]+\] (=) `), Filler: ' '},
	{Pattern: regexp.MustCompile(`\t\w+\[\w+(?:, \w+)* [\w~][^=\n]*\] (=) `), Filler: ' '},
	// A generic method.
	{Pattern: regexp.MustCompile(`\nfunc \([^()\n]+\) \w+(\[\w+[ ,][^\n]*?\])\(`), Filler: ' '},
}

func respell(text []byte) {
	for _, r := range respellings {
		r.Apply(text)
	}
}
