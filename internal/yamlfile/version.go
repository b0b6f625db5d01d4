package yamlfile

import (
	"strconv"

	"lintel/internal/finding"
	"lintel/internal/formats"
	"lintel/internal/source"
)

// Newer returns the one problem of a file whose key "version" is later than the one known. Nothing else in it should be read.
func (f *File) Newer(known int) []finding.Finding {
	version := f.Root.Get("version")
	if version.Empty() {
		return nil
	}
	found, _ := strconv.Atoi(version.node.Value) // whoever reads the file reports what is no number
	if err := formats.Check(found, known); err != nil {
		return []finding.Finding{Invalid(version.At(), "%v", err)}
	}
	return nil
}

// markedNewer is [File.Newer] for a file that gives its version in a comment.
func markedNewer(name string, text []byte) []finding.Finding {
	line, err := formats.CheckMark(text)
	if err == nil {
		return nil
	}
	at := source.Location{File: name}
	at.Start.Line, at.End.Line = line, line
	return []finding.Finding{Invalid(at, "%v", err)}
}
