package yamlfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"syscall"
	"unicode/utf8"

	"lintel/internal/finding"
	"lintel/internal/source"
)

// Read returns the text of a file of at most limit bytes, with its byte order
// mark if it has one. A file that is absent is no problem: found is false. One that
// is marked as of a later format is. With a problem, text is as much as could be read.
func Read(folder fs.FS, name string, limit int64) (text []byte, found bool, problems []finding.Finding) {
	info, err := fs.Stat(folder, name)
	switch {
	case Absent(err):
		return nil, false, nil
	case err != nil:
	case !info.Mode().IsRegular():
		err = errors.New("it is not a regular file")
	default:
		text, err = readUpTo(folder, name, limit)
	}
	if err != nil {
		return text, true, []finding.Finding{Unreadable(name, err)}
	}
	if at, bad := firstNonText(source.TrimBOM(text), name); bad {
		return text, true, []finding.Finding{Invalid(at, "this file is not UTF-8 text; save it as UTF-8")}
	}
	return text, true, markedNewer(name, text)
}

func readUpTo(folder fs.FS, name string, limit int64) ([]byte, error) {
	file, err := folder.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	text, err := io.ReadAll(io.LimitReader(file, limit+1))
	if int64(len(text)) > limit {
		err = fmt.Errorf("it is larger than %d KB", limit>>10)
	}
	return text, err
}

// Absent reports whether err says that there is no such file.
func Absent(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

// Unreadable is the finding for a file or folder that could not be opened.
func Unreadable(name string, err error) finding.Finding {
	if withPath, ok := errors.AsType[*fs.PathError](err); ok {
		err = withPath.Err
	}
	return Invalid(source.Location{File: name}, "%s cannot be read: %v", name, err)
}

// Invalid makes a design-invalid finding.
func Invalid(at source.Location, format string, args ...any) finding.Finding {
	return finding.Finding{Code: finding.DesignInvalid, Severity: finding.Error, At: at, Message: fmt.Sprintf(format, args...)}
}

func firstNonText(text []byte, name string) (source.Location, bool) {
	if utf8.Valid(text) && bytes.IndexByte(text, 0) < 0 {
		return source.Location{}, false
	}
	offset := uint32(bytes.IndexFunc(text, func(r rune) bool { return r == 0 || r == utf8.RuneError }))
	return source.NewIndex(text).Locate(name, source.Span{Start: offset, End: offset + 1}), true
}

// Failure words a problem as an error, with its file and line.
func Failure(problem finding.Finding) error {
	return fmt.Errorf("%s:%d: %s", problem.At.File, problem.At.Start.Line+1, problem.Message)
}
