package design

import (
	"embed"
	"strconv"
	"strings"

	"lintel/internal/lazy"
)

//go:embed templates
var templates embed.FS

// Draft is what a new design is filled in with.
type Draft struct {
	Kind             Kind
	Module           string
	Paths, DependsOn []string
	Language         string // labels the contract's fence, and may be empty
	Sketch           bool   // ask for three points, not three sections
}

// Template returns a design whose content is still to be written. In each, a comment above
// revision keeps it from touching a line that people edit, which would make git report
// a conflict when two branches raise it.
func Template(d Draft) []byte {
	name := string(d.Kind)
	if d.Sketch && d.Kind == Module {
		name = "sketch"
	}
	text, _ := templates.ReadFile("templates/" + name + ".md") // there is one for every kind
	return []byte(strings.NewReplacer(
		"{id}", yamlList(d.Module), "{title}", d.Module, "{paths}", yamlList(d.Paths...),
		"{depends_on}", yamlList(d.DependsOn...), "{language}", d.Language,
	).Replace(string(text)))
}

var plainWord = lazy.Compile(`^[\pL\d_.][\pL\d_./-]*$`)

func yamlList(items ...string) string {
	quoted := make([]string, len(items))
	for i, item := range items {
		quoted[i] = item
		if !plainWord.MatchString(item) || strings.EqualFold(item, "null") {
			quoted[i] = strconv.Quote(item)
		}
	}
	return strings.Join(quoted, ", ")
}
