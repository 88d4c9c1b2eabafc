package judge

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/clew/clew/internal/words"
)

// A Language says how source files become a program that runs.
type Language struct {
	Name    string
	StartUp time.Duration // is added to the time limit of each run

	endings    []string
	toolchains []toolchain       // the first that is installed and works is used
	support    map[string]string // files that are put beside the sources
	env        []string
	// sample is a right program that does nothing. Tools that fail on it are at fault themselves.
	sample string
	// newer, if not nil, is a way of writing programs that only the newer tools know.
	newer *feature
	// onlyUTF8 has a file that is not in UTF-8 converted from Windows-1252.
	onlyUTF8 bool
	// mainPattern, if set, is a regular expression for the files at which a program can begin.
	mainPattern string
	// fileName, if not nil, returns the name that a lone source file must have.
	fileName func(name string, source []byte) string
	// entry, if not nil, gives {main} once the build is done. Otherwise it is the main source file.
	entry func(dir, mainFile string) (string, error)
}

// A feature is a part of a language that came late.
type feature struct {
	needs  string // says what it is, and which tools know it
	usedBy func(source []byte) bool
	sample string
}

// A toolchain is command lines, whose words are parted by spaces. They may hold these:
//
//	{dir}       the scratch folder, in which the build runs
//	{sources}   every source file
//	{includes}  a flag -I for each folder that has a header in it or below it
//	{main}      where the program begins
//	{stem}      the main file without its ending
//	{maindir}   its folder
//	{package}   the source files in that folder
//	{program}   the executable that the build writes
//	{printed}   what the build printed
type toolchain struct {
	build, run string
	// dialects are tried in turn as {dialect}, until the build succeeds.
	dialects []string
}

// BeginsAtFile reports whether a program is started from one file, which brings in the
// others by itself. If not, all its files are built together, and one has a main function.
func (l Language) BeginsAtFile() bool {
	return l.entry == nil && strings.Contains(l.toolchains[0].build+l.toolchains[0].run, "{main}")
}

// LanguageOf tells a file's language by its ending, in either case.
func LanguageOf(file string) (Language, bool) {
	for _, language := range Languages() {
		if slices.Contains(language.endings, strings.ToLower(filepath.Ext(file))) {
			return language, true
		}
	}
	return Language{}, false
}

// Ending returns the usual ending of a source file in l, such as ".py".
func (l Language) Ending() string { return l.endings[0] }

// Endings returns the usual ending of a source file in each language.
func Endings() []string {
	var endings []string
	for _, language := range Languages() {
		endings = append(endings, language.Ending())
	}
	return endings
}

// Installed returns an error unless the tools for l are on the PATH.
func (l Language) Installed() error {
	_, err := l.installed()
	return err
}

func (l Language) installed() (found []toolchain, err error) {
	var choices []string
	for _, t := range l.toolchains {
		absent := slices.DeleteFunc(t.tools(), func(tool string) bool {
			_, err := exec.LookPath(tool)
			return err == nil
		})
		if len(absent) == 0 {
			found = append(found, t)
		}
		choices = append(choices, strings.Join(absent, " with "))
	}
	if found == nil {
		return nil, fmt.Errorf("%s needs %s on the PATH", l.Name, words.List(choices, "or"))
	}
	return found, nil
}

// tools returns the programs that must be installed.
func (t toolchain) tools() []string {
	build, _, _ := strings.Cut(t.build, " ")
	run, _, _ := strings.Cut(t.run, " ")
	if run == build || strings.HasPrefix(run, "{") {
		return []string{build}
	}
	return []string{build, run}
}
