package agents

import (
	"embed"
	"io/fs"
	"strings"
	"text/template"

	"lintel/internal/plain"
)

//go:embed prompts/*.tmpl
var promptFiles embed.FS

// Text from the project enters a prompt only as template data, and inside a fence.
var render = Prompts(promptFiles)

// Prompts returns a function that fills in the templates in the prompts folder of files, which may use the parts of this package's.
func Prompts(files fs.FS) func(name string, data any) string {
	functions := template.FuncMap{"fence": fence, "join": strings.Join, "text": plain.Markdown, "patch": abridgePatch}
	parts := template.Must(template.New("").Funcs(functions).ParseFS(promptFiles, "prompts/parts.tmpl"))
	prompts := template.Must(parts.ParseFS(files, "prompts/*.tmpl"))
	return func(name string, data any) string {
		var prompt strings.Builder
		if err := prompts.ExecuteTemplate(&prompt, name+".tmpl", data); err != nil {
			panic(err) // the templates and their data are Lintel's own
		}
		return prompt.String()
	}
}

// maxPatchBytes bounds a diff in a prompt; the agent can read the files for the rest.
const maxPatchBytes = 60_000

func abridgePatch(patch []byte) string {
	if len(patch) > maxPatchBytes {
		patch = append(patch[:maxPatchBytes:maxPatchBytes], "\n[the rest is left out]"...)
	}
	return strings.ToValidUTF8(string(patch), "")
}

// fence quotes text between marks that it cannot itself close.
func fence(text string) string {
	mark := "```"
	for strings.Contains(text, mark) {
		mark += "`"
	}
	return mark + "\n" + strings.TrimSpace(text) + "\n" + mark
}
