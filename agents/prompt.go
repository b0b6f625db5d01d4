package agents

import (
	"embed"
	"strings"
	"text/template"
)

//go:embed prompts/*.tmpl
var promptFiles embed.FS

// Text from the project enters a prompt only as template data, and inside a fence.
var prompts = template.Must(template.New("").Funcs(template.FuncMap{"fence": fence, "join": strings.Join}).ParseFS(promptFiles, "prompts/*.tmpl"))

func render(name string, data any) (string, error) {
	var prompt strings.Builder
	err := prompts.ExecuteTemplate(&prompt, name+".tmpl", data)
	return prompt.String(), err
}

// fence quotes text between marks that it cannot itself close.
func fence(text string) string {
	mark := "```"
	for strings.Contains(text, mark) {
		mark += "`"
	}
	return mark + "\n" + strings.TrimSpace(text) + "\n" + mark
}
