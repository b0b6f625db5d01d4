package cache

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"time"
)

// A pack is its entries' data, then a row for each, then how many rows there
// are. Each row's checksum covers its key and its data.
const (
	packSuffix = ".pack"
	rowSize    = len(Key{}) + 8 + 4 + 4
	countSize  = 4
)

type pack struct {
	file *os.File
	path string
	size int64
}

type entry struct {
	Key      Key
	offset   int64
	size     uint32
	checksum uint32
	pack     *pack
	used     bool // guarded by Cache.mu
}

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

func checksum(key Key, data []byte) uint32 {
	return crc32.Update(crc32.Checksum(key[:], castagnoli), castagnoli, data)
}

func openPack(path string) (*pack, []entry) {
	file, err := os.Open(path)
	if err != nil {
		return nil, nil
	}
	p := &pack{file: file, path: path}
	entries, err := p.readRows()
	if err != nil {
		_ = file.Close()
		return nil, nil
	}
	return p, entries
}

var errDamaged = errors.New("damaged pack")

func (p *pack) readRows() ([]entry, error) {
	info, err := p.file.Stat()
	if err != nil {
		return nil, err
	}
	p.size = info.Size()
	var tail [countSize]byte
	if _, err := p.file.ReadAt(tail[:], p.size-countSize); err != nil {
		return nil, err
	}
	count := int64(binary.LittleEndian.Uint32(tail[:]))
	dataSize := p.size - countSize - count*int64(rowSize)
	if dataSize < 0 {
		return nil, errDamaged
	}
	rows := make([]byte, count*int64(rowSize))
	if _, err := p.file.ReadAt(rows, dataSize); err != nil {
		return nil, err
	}
	entries := make([]entry, count)
	for i := range entries {
		row := rows[i*rowSize:]
		numbers := row[len(Key{}):]
		e := entry{
			Key: Key(row), offset: int64(binary.LittleEndian.Uint64(numbers)),
			size: binary.LittleEndian.Uint32(numbers[8:]), checksum: binary.LittleEndian.Uint32(numbers[12:]), pack: p,
		}
		if e.offset < 0 || e.offset > dataSize-int64(e.size) {
			return nil, errDamaged
		}
		entries[i] = e
	}
	return entries, nil
}

func (e *entry) read() []byte {
	data := make([]byte, e.size)
	if _, err := e.pack.file.ReadAt(data, e.offset); err != nil || checksum(e.Key, data) != e.checksum {
		return nil
	}
	return data
}

// writePack stores entries under a new name in dir. Names sort by age, so a later entry replaces a damaged one.
func writePack(dir string, entries map[Key][]byte) (path string, err error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", err
	}
	file, err := os.CreateTemp(dir, fmt.Sprintf("%016x-", time.Now().UnixNano()))
	if err != nil {
		return "", err
	}
	defer func() { _ = os.Remove(file.Name()) }()
	out, rows, offset := bufio.NewWriterSize(file, 1<<18), []byte(nil), 0
	for key, data := range entries {
		rows = binary.LittleEndian.AppendUint64(append(rows, key[:]...), uint64(offset))
		rows = binary.LittleEndian.AppendUint32(rows, uint32(len(data)))
		rows = binary.LittleEndian.AppendUint32(rows, checksum(key, data))
		_, _ = out.Write(data) // Flush reports any failure
		offset += len(data)
	}
	_, _ = out.Write(binary.LittleEndian.AppendUint32(rows, uint32(len(entries))))
	if err := errors.Join(out.Flush(), file.Close()); err != nil {
		return "", err
	}
	path = file.Name() + packSuffix
	return path, os.Rename(file.Name(), path)
}
