package facts

import (
	"encoding/binary"
	"unsafe"
)

// The stored form is each table's length and then its memory, padded to eight
// bytes. It suits only the program that wrote it; the cache sees to that.

type table interface {
	size() int
	appendTo(out []byte) []byte
	view(in []byte) (rest []byte, ok bool)
}

type tableOf[T any] struct{ rows *[]T }

func rows[T any](rows *[]T) table { return tableOf[T]{rows} }

func (f *Facts) tables(header *[]Header) []table {
	return []table{
		rows(header), rows(&f.Lines), rows(&f.Wides), rows(&f.Strings), rows(&f.Names), rows(&f.Decls), rows(&f.Exprs),
		rows(&f.Lists), rows(&f.Signatures), rows(&f.Params), rows(&f.Calls), rows(&f.Refs), rows(&f.Flows),
		rows(&f.Imports), rows(&f.Errors), rows(&f.Directives), rows(&f.Operations),
		rows(&f.Terms), rows(&f.TermItems), rows(&f.Sites), rows(&f.Constants),
	}
}

const word = 8

func (t tableOf[T]) bytesFor(count int) int { return count * int(unsafe.Sizeof(*new(T))) }
func (t tableOf[T]) size() int              { return word + padded(t.bytesFor(len(*t.rows))) }
func padded(size int) int                   { return (size + word - 1) &^ (word - 1) }

func (t tableOf[T]) appendTo(out []byte) []byte {
	out = binary.LittleEndian.AppendUint64(out, uint64(len(*t.rows)))
	out = append(out, unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(*t.rows))), t.bytesFor(len(*t.rows)))...)
	return out[:padded(len(out))]
}

func (t tableOf[T]) view(in []byte) (rest []byte, ok bool) {
	if len(in) < word {
		return nil, false
	}
	count, in := binary.LittleEndian.Uint64(in), in[word:]
	if count > uint64(len(in)) || padded(t.bytesFor(int(count))) > len(in) {
		return nil, false
	}
	if count > 0 {
		*t.rows = unsafe.Slice((*T)(unsafe.Pointer(&in[0])), count)
	}
	return in[padded(t.bytesFor(int(count))):], true
}

func (f *Facts) encode() []byte {
	tables, size := f.tables(&[]Header{f.Header}), 0
	for _, t := range tables {
		size += t.size()
	}
	out := make([]byte, 0, size)
	for _, t := range tables {
		out = t.appendTo(out)
	}
	return out
}

// Decode returns facts that share stored's memory, which must be a whole allocation and never change.
func Decode(stored []byte) (*Facts, bool) {
	f, header := &Facts{}, []Header{}
	for _, t := range f.tables(&header) {
		var ok bool
		if stored, ok = t.view(stored); !ok {
			return nil, false
		}
	}
	if len(header) != 1 {
		return nil, false
	}
	f.Header = header[0]
	return f, true
}
