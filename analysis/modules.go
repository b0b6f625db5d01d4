package analysis

import (
	"cmp"
	"path"
	"strings"
	"unicode"
)

// Stability says how much care a module's users need.
type Stability string

// The stabilities. A module is stable unless the project graph says otherwise.
const (
	Critical Stability = "critical"
	Stable   Stability = "stable"
	Volatile Stability = "volatile"
)

// Module is a named part of the project.
type Module struct {
	ID        string    `json:"id"`
	Stability Stability `json:"stability"`
	Declared  bool      `json:"-"` // named by a design or the project graph, not inferred
}

// Modules says which module owns each file. The zero value infers every module from folders.
type Modules struct {
	// Owners maps a file or folder to a module id. Paths are clean, and "." is the root.
	Owners map[string]string
	// Stabilities maps a file or folder, spelled likewise, to the stability of all within it.
	Stabilities map[string]Stability
	// Relations are the dependencies that people wrote into the project graph, because the code does not show them.
	Relations []Relation
}

// Relation says that From relies on To. Both are as written: a path, a symbol, or a name such as a route.
type Relation struct{ From, To, Type string }

// Owner returns the module with the longest path that matches file on whole
// segments, or else the module inferred from the file's folder.
func (m Modules) Owner(file string) Module {
	_, stability := Nearest(m.Stabilities, file)
	key, id := Nearest(m.Owners, file)
	if key == "" {
		id = ModuleID(path.Dir(file))
	}
	return Module{id, cmp.Or(stability, Stable), key != ""}
}

// Nearest finds file among some paths, or else the innermost folder around it. The key is "" if there is neither.
func Nearest[V any](byPath map[string]V, file string) (key string, value V) {
	for len(byPath) > 0 {
		if value, found := byPath[file]; found {
			return file, value
		}
		if file == "." || file == "/" {
			break
		}
		if slash := strings.LastIndexByte(file, '/'); slash > 0 { // path.Dir would clean it again, at many times the cost
			file = file[:slash]
		} else {
			file = path.Dir(file)
		}
	}
	return "", value
}

// ModuleID derives a kebab-case id from a folder: src/orderBook/tax_rules is
// order-book/tax-rules, and the project's root is "root".
func ModuleID(folder string) string {
	var segments []string
	folder = strings.Replace("/"+folder, "/src/main/java/", "/", 1)[1:]
	for segment := range strings.SplitSeq(strings.TrimPrefix(folder, "src/"), "/") {
		if segment = kebab(segment); segment != "" {
			segments = append(segments, segment)
		}
	}
	if len(segments) == 0 {
		return "root"
	}
	return strings.Join(segments, "/")
}

func kebab(name string) string {
	var spaced strings.Builder
	previous := ' '
	for _, r := range name {
		if unicode.IsUpper(r) && unicode.IsLower(previous) {
			spaced.WriteByte(' ')
		}
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			spaced.WriteRune(unicode.ToLower(r))
		} else {
			spaced.WriteByte(' ')
		}
		previous = r
	}
	return strings.Join(strings.Fields(spaced.String()), "-")
}
