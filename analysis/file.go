package analysis

import (
	"bytes"
	"crypto/sha1" //nolint:gosec // git's name for a content, not a secret
	"encoding/hex"
	"fmt"
	"strconv"
	"time"
	"unicode/utf8"

	"github.com/cespare/xxhash/v2"

	"lintel/analysis/cache"
	"lintel/analysis/facts"
	"lintel/analysis/lang"
	"lintel/analysis/services"
	"lintel/analysis/syntax"
	"lintel/analysis/terms"
	"lintel/internal/source"
)

// MaxFileSize is the largest file that is parsed.
const MaxFileSize = 4 << 20

const tooLarge = "larger than 4 MB"

// file is one version of a source file or manifest. It never changes.
type file struct {
	identity
	facts    *facts.Facts
	manifest []byte
	skipped  string
	drift    *drift
	stamp    stamp
}

// blobID is the name that git gives a content.
type blobID [sha1.Size]byte

// identity recognises a content in the forms that git and editors give it.
type identity struct {
	blob   blobID
	lfBlob blobID // with CRLF as LF, which is how git may have stored it
	plain  uint64 // without a byte order mark as well, which is how an editor may hold it
}

// stamp lets a rescan skip a file. The zero value matches none.
type stamp struct {
	size     int64
	modified time.Time
}

func identify(text []byte) identity {
	id := identity{blob: hashBlob(text)}
	id.lfBlob = id.blob
	if bytes.Contains(text, []byte("\r\n")) {
		text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
		id.lfBlob = hashBlob(text)
	}
	id.plain = xxhash.Sum64(bytes.TrimSuffix(source.TrimBOM(text), []byte("\n")))
	return id
}

func hashBlob(text []byte) (id blobID) {
	hash := sha1.New() //nolint:gosec // as above
	hash.Write([]byte("blob " + strconv.Itoa(len(text)) + "\x00"))
	hash.Write(text)
	hash.Sum(id[:0])
	return id
}

// parseBlobID reads an object id. In a SHA-256 repository none is ours.
func parseBlobID(text string) (id blobID, ok bool) {
	if len(text) != hex.EncodedLen(len(id)) {
		return id, false
	}
	_, err := hex.Decode(id[:], []byte(text))
	return id, err == nil
}

func cacheKey(blob blobID, dialect *lang.Dialect) (key cache.Key) {
	copy(key[copy(key[:], blob[:]):], dialect.Name)
	return key
}

// extractor turns text into files, one at a time.
type extractor struct {
	parser   *syntax.Parser
	builder  facts.Builder
	recorder terms.Recorder
	cache    *cache.Cache // nil for text that is not worth keeping
}

func (x *extractor) close() {
	if x.parser != nil {
		x.parser.Close()
	}
}

func (x *extractor) file(path string, text []byte, id identity) *file {
	f := &file{identity: id}
	_, dialect := DialectOf(path)
	switch {
	case len(text) > MaxFileSize:
		f.skipped = tooLarge
	case dialect == nil:
		f.manifest = append([]byte{}, abridgeManifest(path, source.TrimBOM(text))...)
		f.skipped = manifestFault(path, f.manifest)
	case bytes.HasPrefix(text, []byte("\xff\xfe")) || bytes.HasPrefix(text, []byte("\xfe\xff")):
		f.skipped = "encoded as UTF-16; save it as UTF-8"
	case isBinary(text):
		f.skipped = "binary"
	case bytes.IndexByte(text, '\n') < 0 && bytes.IndexByte(bytes.TrimSpace(text), '\r') >= 0:
		f.skipped = "its lines end in CR alone; save it with LF or CRLF"
	default:
		if f.facts = x.cached(id.blob, dialect); f.facts == nil {
			x.parse(f, dialect, source.TrimBOM(text))
		}
	}
	return f
}

// isBinary is git's own test, except that lines of UTF-8 may hold a NUL, as a string literal can.
func isBinary(text []byte) bool {
	nul := bytes.IndexByte(text[:min(len(text), 8000)], 0)
	return nul >= 0 && (bytes.IndexByte(text[:nul], '\n') < 0 || !utf8.Valid(text))
}

func (x *extractor) cached(blob blobID, dialect *lang.Dialect) *facts.Facts {
	if x.cache == nil {
		return nil
	}
	found, _ := facts.Decode(x.cache.Get(cacheKey(blob, dialect)))
	return found
}

func (x *extractor) parse(f *file, dialect *lang.Dialect, text []byte) {
	if x.parser == nil {
		x.parser = syntax.NewParser()
	}
	tree, err := x.parser.Parse(dialect.Grammar, text)
	if err != nil {
		f.skipped = err.Error()
		return
	}
	x.extract(f, dialect, tree)
}

func (x *extractor) extract(f *file, dialect *lang.Dialect, tree *syntax.Tree) {
	defer func() {
		if cause := recover(); cause != nil { // our own fault costs one file, visibly
			f.skipped = fmt.Sprintf("Lintel failed to read it: %v", cause)
		}
	}()
	var stored []byte
	wiring := func() { x.recorder.Record(&x.builder, dialect.Name, tree.Root(), services.Vocabulary) }
	if f.facts, stored = dialect.Facts(&x.builder, tree, wiring); x.cache != nil {
		x.cache.Put(cacheKey(f.blob, dialect), stored)
	}
}
