package export

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// How the platforms name what is at the top of an export:
//
//	Moodle            First Last_4711_assignsubmission_file/main.py    (older ones end the folder in _)
//	                  First Last_4711_assignsubmission_file_main.py    (without folders)
//	Canvas            lastfirst_4711_90210_main.py                     (the second number is the file's)
//	                  lastfirst_LATE_4711_text.html, anon_7Qx2a_90210_main.py
//	GitHub Classroom  maze-submissions/maze-login/main.py
var (
	moodleName    = lazyPattern(`^(.+?)(?:_([^_]+))?_assignsubmission_[a-z]+_?(.*)$`)
	canvasName    = lazyPattern(`^(?:(.*?)_)??(?:LATE_|late_)?(\d+|anon_[0-9A-Za-z]+)_(?:[1-9]\d*_(.+)|((?:text|link)\.html))$`)
	canvasVersion = lazyPattern(`-\d+$`)
)

const (
	canvasExport    = "submissions" // what Canvas calls its archive
	classroomSuffix = "-submissions"
)

// lazyPattern compiles a regular expression on first use, to keep it out of every command's start-up.
func lazyPattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// An owner tells one submission from the others.
type owner struct {
	student, id string
	entry       string // if the export names no student
	isCanvas    bool
}

// A naming returns whose a file is, the name of that submission, and the file's name within it.
type naming func(name string) (who owner, submission, ownName string)

// namingOf returns the naming of an export. Entries that no platform named may stand among the others.
func namingOf(exportName string, files []file) naming {
	isCanvas := isCanvasExport(exportName, files)
	assignment, isClassroom := strings.CutSuffix(exportName, classroomSuffix)
	return func(name string) (owner, string, string) {
		top, below, inFolder := strings.Cut(name, "/")
		if m := moodleName().FindStringSubmatch(top); m != nil {
			return owner{student: m[1], id: m[2]}, strings.TrimSuffix(top, m[3]), cmp.Or(below, m[3])
		}
		if m := canvasName().FindStringSubmatch(top); m != nil && isCanvas && !inFolder {
			return owner{student: m[1], id: m[2], isCanvas: true}, strings.TrimPrefix(m[1]+"_"+m[2], "_"), m[3] + m[4]
		}
		who := owner{entry: top}
		if login, ok := strings.CutPrefix(top, assignment+"-"); ok && isClassroom && inFolder {
			who.student = login
		}
		return who, top, cmp.Or(below, top)
	}
}

// isCanvasExport asks for more than Canvas's pattern, which lab_1_2_a.py and
// lab_1_2_b.py fit too: there must be two students, or Canvas's name for the export.
func isCanvasExport(exportName string, files []file) bool {
	students := map[string]bool{}
	for _, f := range files {
		if m := canvasName().FindStringSubmatch(f.name); m != nil && !strings.Contains(f.name, "/") {
			students[cmp.Or(m[1], m[2])] = true
		}
	}
	return len(students) > 1 || strings.HasPrefix(exportName, canvasExport)
}

func isNamedByPlatform(top string) bool {
	return moodleName().MatchString(top) || canvasName().MatchString(top)
}

// dropVersions undoes Canvas's renaming of a Main.java that is handed in again
// to Main-1.java, unless two files would then share a name.
func dropVersions(files []file) {
	original := func(name string) string {
		stem := strings.TrimSuffix(name, path.Ext(name))
		return canvasVersion().ReplaceAllString(stem, "") + path.Ext(name)
	}
	uses := map[string]int{}
	for _, f := range files {
		uses[original(f.name)]++
	}
	for i, f := range files {
		if uses[original(f.name)] == 1 {
			files[i].name = original(f.name)
		}
	}
}

// unwrap takes away one folder that holds the whole class, and returns the name
// of the export and its files. A folder on disk may be the work of a class of
// one, so it is taken away only if a platform named it or its contents.
func unwrap(exportName string, files []file, isArchive bool) (string, []file) {
	if len(files) == 0 {
		return exportName, files
	}
	folder, _, _ := strings.Cut(files[0].name, "/")
	var inside []file
	for _, f := range files {
		name, isInside := strings.CutPrefix(f.name, folder+"/")
		if !isInside {
			return exportName, files
		}
		if name != "" {
			f.name = name
			inside = append(inside, f)
		}
	}
	isExport := strings.HasSuffix(folder, classroomSuffix) || isCanvasExport(folder, inside) ||
		slices.ContainsFunc(inside, func(f file) bool { return moodleName().MatchString(f.name) })
	if isExport || isArchive && !moodleName().MatchString(folder) {
		return folder, inside
	}
	return exportName, files
}
