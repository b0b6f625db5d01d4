package config

import (
	"strings"

	"lintel/internal/lazy"
	"lintel/internal/yamlfile"
)

// Services names the project's own ways to send requests and to serve them.
type Services struct{ Clients, Routers []Wrapper }

// Wrapper is a function or object of the project's own.
type Wrapper struct {
	Name   string // as it is called, such as apiFetch or http.send
	Prefix string // what it puts before every path
	Method string // what it sends, unless a call says otherwise
}

// ServicesIn reads the wrappers in the text of a project's settings. Load reports any mistakes.
func ServicesIn(text []byte) Services {
	if len(text) == 0 || len(text) > maxSize {
		return Services{}
	}
	settings, _ := parse(ProjectFile, text)
	return settings.Services
}

func (s *Services) read(v yamlfile.Value) {
	v.Fields(yamlfile.Readers{
		"clients": listInto(&s.Clients, func(v yamlfile.Value) Wrapper { return readWrapper(v, true) }),
		"routers": listInto(&s.Routers, func(v yamlfile.Value) Wrapper { return readWrapper(v, false) }),
	})
}

var dottedName = lazy.Compile(`^[\pL_$][\pL\d_$]*(\.[\pL_$][\pL\d_$]*)*$`)

func readWrapper(v yamlfile.Value, sends bool) (w Wrapper) {
	readers := yamlfile.Readers{"name": textInto(&w.Name), "prefix": textInto(&w.Prefix)}
	if sends {
		readers["method"] = func(v yamlfile.Value) { w.Method = strings.ToUpper(v.OneOf("get", "post", "put", "patch", "delete")) }
	}
	if v.IsMapping() {
		v.Fields(readers)
	} else {
		w.Name = v.Text()
	}
	if !dottedName.MatchString(w.Name) {
		v.Errorf("a wrapper needs the name by which it is called, such as apiFetch or {name: http.send, prefix: /api}")
		return Wrapper{}
	}
	return w
}
