// Package export reads a class's submissions from a folder or a zip archive, as
// Moodle, Canvas and GitHub Classroom export them. It runs nothing.
package export

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// A Class is the submissions of one export, sorted by name.
type Class struct {
	Submissions []*Submission
	// LeftOut names the entries that are nobody's work, such as a roster.
	LeftOut []string
	archive *zip.ReadCloser
}

// A Submission is all that one student handed in.
type Submission struct {
	// Name is unique in the class. It is that of the student's file or folder, if there is just one.
	Name string
	// Student and ID are empty unless the export gives them.
	Student, ID string
	files       []file
}

// A file is on disk or in an archive. A folder is listed too, so that an empty one is not missed.
type file struct {
	name   string // with slashes; a folder's ends in one
	onDisk string // the path, or ""
	size   uint64
	mode   fs.FileMode
	open   func() (io.ReadCloser, error)
}

// Open reads the export at a path. It passes over the files on disk for which ignore is true.
func Open(at string, ignore func(path string) bool) (*Class, error) {
	info, err := os.Stat(at)
	if err != nil {
		return nil, err
	}
	c := &Class{}
	var files []file
	if info.IsDir() {
		files, err = listFolder(at, ignore)
	} else {
		c.archive, err = zip.OpenReader(at)
	}
	switch {
	case errors.Is(err, zip.ErrFormat):
		return nil, fmt.Errorf("%s is not a folder or a whole zip archive", at)
	case err != nil:
		return nil, err
	case c.archive != nil:
		files = listArchive(c.archive.File)
	}
	abs, _ := filepath.Abs(at) // without it, the folder's name only goes unrecognised
	c.group(unwrap(strings.TrimSuffix(filepath.Base(abs), ".zip"), files, c.archive != nil))
	if len(c.Submissions) == 0 {
		c.Close()
		return nil, fmt.Errorf("%s holds no submissions; expected a file or a folder for each student", at)
	}
	return c, nil
}

// Close ends the use of the class and its submissions.
func (c *Class) Close() {
	if c.archive != nil {
		_ = c.archive.Close() // it was only read
	}
}

// Paths returns the submission's files on disk. It has none if the export is an archive.
func (s *Submission) Paths() (paths []string) {
	for _, f := range s.files {
		if f.onDisk != "" {
			paths = append(paths, f.onDisk)
		}
	}
	return paths
}

// group gives each file to its student.
func (c *Class) group(exportName string, files []file) {
	ownerOf := namingOf(exportName, files)
	byStudent := map[owner]*Submission{}
	slices.SortStableFunc(files, func(a, b file) int { return strings.Compare(a.name, b.name) })
	for _, f := range files {
		if isNobodys(f.name) {
			c.LeftOut = append(c.LeftOut, f.name)
			continue
		}
		who, name, ownName := ownerOf(f.name)
		if byStudent[who] == nil {
			byStudent[who] = &Submission{Name: name, Student: who.student, ID: who.id}
		}
		if !strings.HasSuffix(f.name, "/") {
			f.name = ownName
			byStudent[who].files = append(byStudent[who].files, f)
		}
	}
	for who, s := range byStudent {
		if who.isCanvas {
			dropVersions(s.files)
		}
	}
	c.Submissions = slices.SortedFunc(maps.Values(byStudent), func(a, b *Submission) int { return strings.Compare(a.Name, b.Name) })
}

// listFolder lists all below a folder. It follows a link to a folder only at the top, where the teacher made it.
func listFolder(dir string, ignore func(path string) bool) (files []file, err error) {
	var walk func(folder string) error
	walk = func(folder string) error {
		entries, err := os.ReadDir(filepath.Join(dir, folder))
		for _, entry := range entries {
			f := file{name: folder + entry.Name(), onDisk: filepath.Join(dir, folder, entry.Name())}
			f.open = func() (io.ReadCloser, error) { return os.Open(f.onDisk) }
			info, err := os.Stat(f.onDisk)
			switch {
			case isClutter(f.name):
				continue
			case err != nil: // opening it will give the cause
			case entry.IsDir() || info.IsDir() && folder == "":
				f.name += "/"
				if err := walk(f.name); err != nil {
					files = append(files, file{name: f.name + entry.Name(), open: failWith(err)})
				}
			case info.Mode().IsRegular():
				f.size, f.mode = uint64(info.Size()), info.Mode()
			default:
				continue
			}
			if !ignore(f.onDisk) {
				files = append(files, f)
			}
		}
		return err
	}
	err = walk("")
	return files, err
}

func listArchive(entries []*zip.File) (files []file) {
	const encrypted = 1 // a bit of an entry's flags
	for _, entry := range entries {
		f := file{name: entry.Name, size: entry.UncompressedSize64, mode: entry.Mode(), open: entry.Open}
		if !utf8.ValidString(f.name) { // the format's own encoding, which Windows still writes
			f.name, _ = charmap.CodePage437.NewDecoder().String(f.name) // every byte has a character
		}
		f.name = strings.TrimLeft(strings.TrimPrefix(strings.ReplaceAll(f.name, `\`, "/"), "./"), "/")
		if entry.Flags&encrypted != 0 {
			f.open = failWith(errors.New("it needs a password"))
		}
		if f.name != "" && !isClutter(f.name) && f.mode&fs.ModeSymlink == 0 {
			files = append(files, f)
		}
	}
	return files
}

func failWith(err error) func() (io.ReadCloser, error) {
	return func() (io.ReadCloser, error) { return nil, err }
}

// isClutter reports whether a file is hidden, or is one that tools leave among people's own.
func isClutter(name string) bool {
	made := []string{"__MACOSX", "Thumbs.db", "desktop.ini", "node_modules", "__pycache__", "venv", "site-packages", "target", "obj", "CMakeFiles"}
	return slices.ContainsFunc(strings.Split(name, "/"), func(part string) bool {
		return strings.HasPrefix(part, ".") && part != "." && part != ".." || slices.Contains(made, part)
	})
}

// isNobodys reports whether an entry of the export is the teacher's own, or lies outside the export.
func isNobodys(name string) bool {
	top, _, inFolder := strings.Cut(name, "/")
	if inFolder || isNamedByPlatform(top) {
		return top == ".." || top == "."
	}
	top = strings.ToLower(top)
	return path.Ext(top) == ".csv" || strings.TrimSuffix(top, path.Ext(top)) == "readme"
}
