package grade

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/clew/clew/internal/export"
	"github.com/clew/clew/internal/judge"
	"github.com/clew/clew/internal/tester"
)

// A folder is a submission that has been unpacked.
type folder struct {
	dir   string
	files []string
	// doubts are sentences about where else the program might be.
	doubts []string
}

// A candidate is one way in which a folder could be a program.
type candidate struct {
	name        string // of the file as the student knows it, or of the command
	dir, main   string // main is the file at which it begins
	language    string
	fingerprint string
	// fileSets are the files to build it from. The first set that builds is used.
	fileSets [][]string
	command  []string // is run in place of a build
	// isGuess says that only the teacher's flag or command takes it for a program.
	isGuess bool

	tester *tester.Tester
	err    error // of starting it
	build  build // unless it is a command
}

// FilePlaceholder stands, in a teacher's command, for each text file of a submission in turn.
const FilePlaceholder = "{file}"

// maxCandidates bounds the builds of one submission.
const maxCandidates = 20

// findCandidates returns each program that f could hold, the likeliest first. It may add files and doubts to f.
func (g *Grader) findCandidates(f *folder) []*candidate {
	languages := judge.Languages()
	hasPreferred := g.Language != nil && len(f.filesIn(*g.Language)) > 0
	if hasPreferred {
		languages = []judge.Language{*g.Language}
	}
	var all []*candidate
	for _, language := range languages {
		all = append(all, f.candidatesIn(language)...)
	}
	if g.Language != nil && !hasPreferred {
		all = append(all, f.renamedTo(*g.Language)...)
	}
	slices.SortStableFunc(all, func(a, b *candidate) int { return cmp.Compare(rank(a.name), rank(b.name)) })
	all = append(f.commands(g.Command), all...)

	if other := where(f.files, isOtherLanguage); len(other) > 0 {
		f.doubts = append(f.doubts, other[0]+" is in a language that clew cannot build")
	}
	if len(all) > maxCandidates {
		f.doubts = append(f.doubts, fmt.Sprintf("only the first %d possible programs were tried", maxCandidates))
		all = all[:maxCandidates]
	}
	return all
}

// These are compiled on first use, to keep them out of every command's start-up.
var (
	// asideWord matches test_maze.py, old/maze.c and MazeTest.java, but not contest.py or gold.c.
	asideWord = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i:(^|[^a-z])(tests?|old|backup|copy)([^a-z]|$))|(Tests?|Old)[^a-z]`)
	})
	mainFunction = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\b[Mm]ain\s*\(`) })
)

// The ranks of a file's name as the start of a program.
const (
	usualName = iota // such as main.py
	plainName
	asideName // a test or an older version
)

func rank(name string) int {
	stem, _, _ := strings.Cut(strings.ToLower(path.Base(name)), ".")
	switch {
	case asideWord().MatchString(name):
		return asideName
	case slices.Contains([]string{"main", "__main__", "solution", "solve", "index"}, stem):
		return usualName
	}
	return plainName
}

func isOtherLanguage(name string) bool {
	endings := ".clj .dart .erl .ex .f90 .fs .hs .jl .lisp .lua .m .ml .nim .pl .r .rkt .scala .scm .swift .vb .zig"
	return slices.Contains(strings.Fields(endings), strings.ToLower(path.Ext(name)))
}

func isSource(name string) bool {
	_, is := judge.LanguageOf(name)
	return is
}

func where(names []string, keep func(name string) bool) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !keep(name) })
}

func (f *folder) filesIn(language judge.Language) []string {
	return where(f.files, func(name string) bool {
		l, _ := judge.LanguageOf(name)
		return l.Name == language.Name
	})
}

func (f *folder) read(name string) []byte {
	content, _ := os.ReadFile(filepath.Join(f.dir, name)) // we have just written it, and a build would report the fault
	return content
}

// candidatesIn returns a candidate for each file at which a program in the language could begin.
func (f *folder) candidatesIn(language judge.Language) (all []*candidate) {
	sources := f.filesIn(language)
	others := where(f.files, func(name string) bool { return !isSource(name) })
	mains, helpers := sources, sources
	if !language.BeginsAtFile() {
		hasMain := func(name string) bool { return mainFunction().Match(f.read(name)) }
		mains, helpers = where(sources, hasMain), where(sources, func(name string) bool { return !hasMain(name) })
	}
	if len(mains) == 0 && len(sources) > 0 { // C# needs no main function
		mains = likeliest(sources)[:1]
	}
	current := where(helpers, func(name string) bool { return rank(name) != asideName })
	headers := where(others, func(name string) bool { return slices.Contains([]string{".h", ".hh", ".hpp"}, path.Ext(name)) })
	for _, main := range likeliest(mains) {
		beside := where(helpers, func(name string) bool { return path.Dir(name) == path.Dir(main) && rank(path.Base(name)) != asideName })
		// Try it with all helpers but tests and older versions, then with those beside it, then alone, and last with every file.
		sets := [][]string{current, beside, nil, sources}
		if language.BeginsAtFile() { // the files that it does not use do no harm
			sets = [][]string{sources}
		}
		c := &candidate{name: export.NotebookOf(main), dir: f.dir, main: main, language: language.Name}
		c.fingerprint = f.fingerprint(union([]string{main}, current, headers))
		for _, set := range sets {
			set = union([]string{main}, set, others)
			if !slices.ContainsFunc(c.fileSets, func(earlier []string) bool { return slices.Equal(earlier, set) }) {
				c.fileSets = append(c.fileSets, set)
			}
		}
		all = append(all, c)
	}
	return all
}

func union(sets ...[]string) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(sets...))))
}

// likeliest sorts names by rank. It keeps one more than can be tried, to show that there were too many.
func likeliest(names []string) []string {
	names = slices.SortedStableFunc(slices.Values(names), func(a, b string) int { return cmp.Compare(rank(a), rank(b)) })
	return names[:min(len(names), maxCandidates+1)]
}

// textFiles returns the files that could be source code, whatever their names.
func (f *folder) textFiles() []string {
	documents := []string{".md", ".html", ".pdf", ".rtf", ".csv", ".json", ".xml", ".in", ".out", ".ans"}
	return where(f.files, func(name string) bool {
		return !slices.Contains(documents, strings.ToLower(path.Ext(name))) && !bytes.Contains(f.read(name), []byte{0})
	})
}

// renamedTo returns a candidate for each text file that is in no known language, under a name in the given one.
func (f *folder) renamedTo(language judge.Language) (all []*candidate) {
	for _, name := range likeliest(where(f.textFiles(), func(name string) bool { return !isSource(name) })) {
		renamed := name + language.Ending()
		if err := os.WriteFile(filepath.Join(f.dir, renamed), f.read(name), 0o666); err != nil {
			f.doubts = append(f.doubts, err.Error())
			continue
		}
		all = append(all, &candidate{
			name: name, dir: f.dir, main: renamed, language: language.Name, fileSets: [][]string{{renamed}},
			fingerprint: f.fingerprint([]string{name}), isGuess: true,
		})
	}
	return all
}

// commands returns the candidates that a teacher's command gives.
func (f *folder) commands(command []string) (all []*candidate) {
	if command == nil {
		return nil
	}
	if !strings.Contains(strings.Join(command, " "), FilePlaceholder) {
		return []*candidate{{name: strings.Join(command, " "), dir: f.dir, command: command, fingerprint: f.fingerprint(f.textFiles()), isGuess: true}}
	}
	for _, name := range likeliest(f.textFiles()) {
		c := &candidate{name: name, dir: f.dir, fingerprint: f.fingerprint([]string{name}), isGuess: true}
		for _, word := range command {
			c.command = append(c.command, strings.ReplaceAll(word, FilePlaceholder, filepath.Join(f.dir, name)))
		}
		all = append(all, c)
	}
	return all
}

// fingerprint is the same for files that differ only in their names, their line ends
// and blank space at their two ends. It is empty if they hold nothing else.
func (f *folder) fingerprint(names []string) string {
	var sums []string
	for _, name := range names {
		content := bytes.Trim(bytes.ReplaceAll(f.read(name), []byte("\r"), nil), "\ufeff \t\n")
		if len(content) > 0 {
			sums = append(sums, fmt.Sprintf("%x", sha256.Sum256(content)))
		}
	}
	slices.Sort(sums)
	return strings.Join(sums, " ")
}
