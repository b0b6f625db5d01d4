package projectgraph

import (
	"strings"

	"lintel/internal/source"
	"lintel/internal/yamlfile"
)

// bySync is the value of the key "by" on what sync wrote and may take away again.
const bySync = "sync"

// Relation is an edge of the graph. Its ends are as written: a path,
// path::symbol, path:Symbol, a dotted name, a route, a table, or nothing.
type Relation struct {
	From   string          `json:"from"`
	To     string          `json:"to"`
	Type   string          `json:"type"`
	Synced bool            `json:"-"` // derived from the code by sync, not written by hand
	At     source.Location `json:"-"`
}

func readRelation(item yamlfile.Value) Relation {
	r := Relation{At: item.At()}
	var by string
	readTexts(item.Entries(), map[string]*string{"from": &r.From, "to": &r.To, "type": &r.Type, "by": &by})
	r.Synced = strings.EqualFold(by, bySync)
	return r
}
