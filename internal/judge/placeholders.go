package judge

import (
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// placeholders are the values for a [toolchain].
type placeholders struct {
	dir, main, printed string
	sources, headers   []string // within dir
}

func (p placeholders) expand(line string) (args []string) {
	program := filepath.Join(p.dir, "clew-program")
	if runtime.GOOS == "windows" {
		program += ".exe"
	}
	values := strings.NewReplacer("{dir}", p.dir, "{program}", program, "{printed}", p.printed,
		"{main}", p.main, "{maindir}", filepath.Dir(p.main), "{stem}", strings.TrimSuffix(p.main, filepath.Ext(p.main)))
	for word := range strings.FieldsSeq(line) {
		switch word {
		case "{sources}":
			args = append(args, p.paths()...)
		case "{package}":
			args = append(args, slices.DeleteFunc(p.paths(), func(file string) bool { return filepath.Dir(file) != filepath.Dir(p.main) })...)
		case "{includes}":
			args = append(args, p.includes()...)
		default:
			args = append(args, values.Replace(word))
		}
	}
	return args
}

// paths returns the sources as absolute paths, so that no name is taken for a flag.
func (p placeholders) paths() (paths []string) {
	for _, source := range p.sources {
		paths = append(paths, filepath.Join(p.dir, source))
	}
	return paths
}

func (p placeholders) includes() (flags []string) {
	for _, name := range p.headers {
		for name != "." {
			name = path.Dir(name)
			flags = append(flags, "-I"+filepath.Join(p.dir, name))
		}
	}
	slices.Sort(flags)
	return slices.Compact(flags)
}
