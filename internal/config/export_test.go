package config

import "lintel/internal/finding"

// UserProblems lists every mistake in a user's file, of which Load reports the first.
func UserProblems(text []byte) []finding.Finding {
	_, problems := parse(userFile, text)
	return problems
}
