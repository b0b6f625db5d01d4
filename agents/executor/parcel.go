package executor

import (
	"archive/tar"
	"bytes"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strconv"
	"time"
)

//go:embed launch.sh
var launchScript string

// bootstrap unpacks a parcel and starts launch.sh. Any login shell passes it on
// unchanged between single quotes: it has none, and no backslash, line end or "!".
func bootstrap(size int64) string {
	return fmt.Sprintf(`d=$(mktemp -d) || exit; head -c %d | tar -xof - -C "$d" && sh "$d/launch.sh" "$d"; s=$?; chmod -R u+rwx "$d" 2>/dev/null; rm -rf "$d"; exit $s`, size)
}

// pack writes the work as a tar file, which the caller must close and remove.
func pack(ctx context.Context, work Work, id string) (parcel *os.File, size int64, err error) {
	if parcel, err = os.CreateTemp("", "lintel-parcel-"); err != nil {
		return nil, 0, err
	}
	_ = os.Remove(parcel.Name()) // where an open file can go, not even a crash leaves it
	archive := tar.NewWriter(parcel)
	own := [][2]string{{"launch.sh", launchScript}, {"id", id}, {"run", work.Run}}
	for i, command := range work.Commands {
		own = append(own, [2]string{fmt.Sprintf("command-%03d", i), command})
	}
	for _, file := range own {
		err = errors.Join(err, archive.WriteHeader(&tar.Header{Name: file[0], Mode: 0o600, Size: int64(len(file[1])), ModTime: past()}))
		_, _ = io.WriteString(archive, file[1]) // Close reports a failed write
	}
	if err = errors.Join(err, addFiles(ctx, archive, work), archive.Close()); err == nil {
		if size, err = parcel.Seek(0, io.SeekCurrent); err == nil {
			_, err = parcel.Seek(0, io.SeekStart)
		}
	}
	if err != nil {
		_, _ = parcel.Close(), os.Remove(parcel.Name())
	}
	return parcel, size, err
}

// past is early enough that a far side whose clock is slow sees no file from the future.
func past() time.Time { return time.Now().Truncate(time.Hour).Add(-24 * time.Hour) }

// addFiles sends a link as a link, and so nothing from outside the folder.
func addFiles(ctx context.Context, archive *tar.Writer, work Work) error {
	root, err := os.OpenRoot(work.Dir)
	if err != nil {
		return err
	}
	defer func() { _ = root.Close() }()
	modified := past()
	err = archive.WriteHeader(&tar.Header{Name: "project/", Typeflag: tar.TypeDir, Mode: 0o755, ModTime: modified})
	for _, name := range work.Files {
		if err = errors.Join(err, context.Cause(ctx)); err != nil {
			return err
		}
		err = addFile(archive, root, name, &tar.Header{Name: "project/" + name, Mode: 0o644, ModTime: modified})
	}
	return err
}

func addFile(archive *tar.Writer, root *os.Root, name string, header *tar.Header) error {
	info, err := root.Lstat(name)
	switch {
	case errors.Is(err, fs.ErrNotExist): // deleted, and still in git's index
		return nil
	case err != nil:
		return err
	case info.Mode()&fs.ModeSymlink != 0:
		header.Typeflag = tar.TypeSymlink
		if header.Linkname, err = root.Readlink(name); err != nil {
			return err
		}
		return archive.WriteHeader(header)
	case !info.Mode().IsRegular(): // a submodule
		return nil
	case info.Mode()&0o100 != 0:
		header.Mode = 0o755
	}
	file, err := root.Open(name)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	header.Size = info.Size()
	if err := archive.WriteHeader(header); err != nil {
		return err
	}
	_, err = io.CopyN(archive, file, header.Size)
	return err
}

// verdictWriter passes output on, less the mark and status with which launch.sh ends it. The
// client's own exit status cannot tell a command that failed from a connection that did.
type verdictWriter struct {
	out  io.Writer
	mark []byte
	held []byte // what may be the start of the mark, or the mark and what follows
}

func (w *verdictWriter) Write(p []byte) (int, error) {
	w.held = append(w.held, p...)
	free := bytes.Index(w.held, w.mark)
	if free < 0 {
		for free = max(len(w.held)-len(w.mark), 0); !bytes.HasPrefix(w.mark, w.held[free:]); {
			free++
		}
	}
	_, _ = w.out.Write(w.held[:free]) // losing a log changes no result
	w.held = w.held[free:min(len(w.held), free+len(w.mark)+len("255\n"))]
	return len(p), nil
}

func (w *verdictWriter) verdict() (status int, ended bool) {
	rest, marked := bytes.CutPrefix(w.held, w.mark)
	if !marked {
		_, _ = w.out.Write(w.held)
	}
	number, _, whole := bytes.Cut(rest, []byte("\n"))
	status, err := strconv.Atoi(string(number))
	return status, marked && whole && err == nil
}
