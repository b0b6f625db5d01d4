package setup

import (
	"bytes"
	"errors"
	"strings"

	"lintel/internal/lazy"
	"lintel/internal/shallow"
	"lintel/internal/source"
)

// addCodexServer appends a table, which leaves every line before it as it is.
func addCodexServer(text []byte) ([]byte, error) {
	var settings map[string]any
	keys, err := shallow.TOML(source.TrimBOM(text), &settings)
	if err != nil || keys.IsDefined("mcp_servers", "lintel") {
		return text, err
	}
	if inlineServers.Match(text) {
		return nil, errors.New(`mcp_servers is written inline, so add this to it by hand: lintel = {command = "lintel", args = ["mcp"]}`)
	}
	table := "[mcp_servers.lintel]\ncommand = \"lintel\"\nargs = [\"mcp\"]\n"
	switch {
	case len(text) == 0:
	case bytes.HasSuffix(text, []byte("\n")):
		table = "\n" + table
	default:
		table = "\n\n" + table
	}
	return append(bytes.Clone(text), strings.ReplaceAll(table, "\n", lineEnd(text))...), nil
}

// inlineServers matches what TOML lets no later table add to.
var inlineServers = lazy.Compile(`(?m)^\x{FEFF}?\s*["']?mcp_servers["']?\s*=`)

func lineEnd(text []byte) string {
	if bytes.Contains(text, []byte("\r\n")) {
		return "\r\n"
	}
	return "\n"
}
