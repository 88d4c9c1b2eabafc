package judge

import (
	"bytes"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// javaFileName returns the name that javac demands for a file with a public
// class. Of several, the least indented is taken to be the outer one.
func javaFileName(source []byte) string {
	public := regexp.MustCompile(`(?m)^([ \t]*)(?:import [^;\n]*; *)*(?:final\s+)?public\s+(?:final\s+|abstract\s+)?class\s+([\pL\pN_$]+)`)
	var name string
	indent := len(source)
	for _, match := range public.FindAllSubmatch(source, -1) {
		if len(match[1]) < indent {
			name, indent = string(match[2])+".java", len(match[1])
		}
	}
	return name
}

// javaMainClass returns the compiled class that has a main method. Of several, it takes the one that is named after mainFile.
func javaMainClass(dir, mainFile string) (string, error) {
	// The method's name and type, as a class file lists them: a tag, a length and the text.
	const name, descriptor = "\x01\x00\x04main", "\x01\x00\x16([Ljava/lang/String;)V"
	classes := os.DirFS(filepath.Join(dir, "classes"))
	var found []string
	err := fs.WalkDir(classes, ".", func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return nil // an empty source leaves no folder
		}
		class, err := fs.ReadFile(classes, file)
		if bytes.Contains(class, []byte(name)) && bytes.Contains(class, []byte(descriptor)) {
			found = append(found, file)
		}
		return err
	})
	if err != nil {
		return "", err
	}
	if len(found) == 0 {
		return "", &BuildError{"No class has the method main(String[])."}
	}
	named := strings.TrimSuffix(path.Base(mainFile), path.Ext(mainFile)) + ".class"
	if i := slices.IndexFunc(found, func(file string) bool { return path.Base(file) == named }); i >= 0 {
		found = found[i : i+1]
	}
	main, err := pickMain(found)
	return strings.ReplaceAll(strings.TrimSuffix(main, ".class"), "/", "."), err
}
