package export

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// The limits of one submission, with its archives unpacked.
const (
	maxBytes = 100 << 20
	maxFiles = 10_000
	maxDepth = 3 // of archives within each other
)

// Contents tell what came of unpacking a submission.
type Contents struct {
	// Files are the names of those that were written, sorted, with slashes.
	Files []string
	// Unread has a sentence for each file that was left out, and may have held the program.
	Unread []string
}

type unpacker struct {
	Contents
	dir   string
	bytes uint64
	files int
}

// Unpack writes the submission into an empty folder. A zip archive becomes a folder of
// the same name, and a notebook becomes source code: see [NotebookOf].
// An error means that the folder could not be written, or that ctx ended.
func (s *Submission) Unpack(ctx context.Context, dir string) (Contents, error) {
	u := &unpacker{dir: dir}
	err := u.unpack(ctx, "", slices.Clone(s.files), 0)
	slices.Sort(u.Files)
	return u.Contents, err
}

// unpack takes the smallest files first, so that a video cannot use up the limit before the program has its turn.
func (u *unpacker) unpack(ctx context.Context, folder string, files []file, depth int) error {
	slices.SortStableFunc(files, func(a, b file) int { return cmp.Compare(a.size, b.size) })
	for _, f := range files {
		if strings.HasSuffix(f.name, "/") {
			continue
		}
		name := folder + f.name
		if u.files == maxFiles {
			u.skip(name, fmt.Errorf("the submission is past the limit of %d files", maxFiles))
			break
		}
		u.files++
		content, err := u.read(f)
		if err != nil {
			u.skip(name, err)
			continue
		}
		if err := cmp.Or(ctx.Err(), u.place(ctx, name, f.mode, content, depth)); err != nil {
			return err
		}
	}
	return nil
}

func (u *unpacker) skip(name string, cause error) {
	if pathErr, ok := errors.AsType[*fs.PathError](cause); ok {
		cause = pathErr.Err
	}
	u.Unread = append(u.Unread, fmt.Sprintf("%s was not read: %v", name, cause))
}

// read trusts a file's size, since package zip refuses an entry that runs past it.
func (u *unpacker) read(f file) ([]byte, error) {
	switch {
	case !filepath.IsLocal(f.name):
		return nil, errors.New("its name leads out of the folder")
	case f.size > maxBytes-u.bytes:
		return nil, fmt.Errorf("the submission is past the limit of %d MiB", maxBytes>>20)
	}
	u.bytes += f.size
	r, err := f.open()
	if err != nil {
		return nil, err
	}
	defer r.Close() //nolint:errcheck // it was only read
	return io.ReadAll(r)
}

// place writes a file, or what it holds.
func (u *unpacker) place(ctx context.Context, name string, mode fs.FileMode, content []byte, depth int) error {
	var unreadable error
	switch strings.ToLower(path.Ext(name)) {
	case ".zip":
		archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
		if err == nil && depth < maxDepth {
			return u.unpack(ctx, name+"/", listArchive(archive.File), depth+1)
		}
		unreadable = cmp.Or(err, fmt.Errorf("it is past the limit of %d archives within each other", maxDepth))
	case ".rar", ".7z", ".tar", ".gz", ".tgz", ".xz", ".bz2":
		unreadable = errors.New("only zip archives are unpacked")
	case notebookEnding:
		var ending string
		content, ending, unreadable = codeOf(content)
		name += ending
	}
	if unreadable != nil {
		u.skip(name, unreadable)
		return nil
	}
	return u.write(path.Clean(name), mode, content)
}

// write tells a name that cannot be used, which affects one file, from a full disk.
func (u *unpacker) write(name string, mode fs.FileMode, content []byte) error {
	const readWrite, execute = 0o666, 0o111
	target := filepath.Join(u.dir, name)
	_ = os.MkdirAll(filepath.Dir(target), 0o777) // if it fails, so does the next line
	f, err := os.OpenFile(target, os.O_WRONLY|os.O_CREATE|os.O_EXCL, readWrite|mode&execute)
	if err != nil {
		u.skip(name, err)
		return nil
	}
	u.Files = append(u.Files, name)
	_, err = f.Write(content)
	return cmp.Or(err, f.Close())
}
