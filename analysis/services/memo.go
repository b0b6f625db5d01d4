package services

import (
	"slices"

	"lintel/analysis/resolve"
)

// memo holds the values of terms. Nearly all are of the file being read, and need no hashing.
type memo struct {
	unit    *resolve.Unit
	own     []int32 // by term, one more than a position in list
	foreign map[term]int32
	list    []value
}

func (m *memo) reset(u *resolve.Unit) {
	*m = memo{unit: u, own: slices.Grow(m.own[:0], len(u.Terms))[:len(u.Terms)], list: m.list[:0]}
	clear(m.own)
}

func (m *memo) get(t term) (v value, known bool) {
	var at int32
	if t.unit == m.unit {
		at = m.own[t.id]
	} else {
		at = m.foreign[t]
	}
	if at == 0 {
		return value{}, false
	}
	return m.list[at-1], true
}

// add returns the position in list of a term's value, which is nothing at first.
func (m *memo) add(t term) int {
	m.list = append(m.list, value{})
	switch at := int32(len(m.list)); {
	case t.unit == m.unit:
		m.own[t.id] = at
	case m.foreign == nil:
		m.foreign = map[term]int32{t: at}
	default:
		m.foreign[t] = at
	}
	return len(m.list) - 1
}
