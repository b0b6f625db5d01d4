package backend

import (
	"encoding/json"
	"slices"
	"strings"
)

// ServersVariable gives a `command` agent its servers, as the JSON of [ServersJSON].
const ServersVariable = "LINTEL_MCP_CONFIG"

// Server is an MCP server on standard input and output. Most agents start it
// themselves, so it must work inside their sandbox, from any folder, and with
// little more environment than Env. Other users of the machine may see Command and Env.
type Server struct {
	Name    string   // lower-case letters only, since agents build tool names from it
	Command []string // the program is an absolute path
	Env     map[string]string
}

// ServersJSON describes servers in the common form: {"mcpServers": {NAME: {"command", "args", "env"}}}.
func ServersJSON(servers []Server) string {
	type entry struct {
		Command string            `json:"command"`
		Args    []string          `json:"args"`
		Env     map[string]string `json:"env,omitempty"`
	}
	entries := map[string]entry{}
	for _, s := range servers {
		entries[s.Name] = entry{s.Command[0], s.Command[1:], s.Env}
	}
	text, _ := json.Marshal(map[string]any{"mcpServers": entries}) // it holds only strings
	return string(text)
}

// ToolName is what Claude and the built-in loop call a server's tool.
func ToolName(server, tool string) string { return "mcp__" + server + "__" + tool }

// Serves reports whether a name in the form of [ToolName] belongs to one of the session's servers.
func (o Options) Serves(tool string) bool {
	return slices.ContainsFunc(o.Servers, func(s Server) bool { return strings.HasPrefix(tool, ToolName(s.Name, "")) })
}
