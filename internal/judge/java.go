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

// javaFileName returns the name that javac demands for a file with a public class. Of several,
// the least indented is taken to be the outer one. A file with no class at all gives its name to one.
func javaFileName(name string, source []byte) string {
	if !regexp.MustCompile(`^[\pL_][\pL\pN_]*\.java$`).MatchString(name) {
		name = "Main.java"
	}
	public := regexp.MustCompile(`(?m)^([ \t]*)(?:import [^;\n]*; *)*(?:final\s+)?public\s+(?:final\s+|abstract\s+)?class\s+([\pL\pN_$]+)`)
	indent := len(source)
	for _, match := range public.FindAllSubmatch(source, -1) {
		if len(match[1]) < indent {
			name, indent = string(match[2])+".java", len(match[1])
		}
	}
	return name
}

// usesJava25 reports whether a source has a main method of the short kind, or uses the class IO.
func usesJava25(source []byte) bool {
	has := func(pattern string) bool { return regexp.MustCompile(pattern).Match(source) }
	return has(`void\s+main\s*\(`) && !has(`(public\s+static|static\s+public)[\w\s]+void\s+main\s*\(\s*\w`) || has(`\bIO\.(print|readln)`)
}

// javaMainClass returns the compiled class that has a main method. Of several, it takes the one that is named after mainFile.
func javaMainClass(dir, mainFile string) (string, error) {
	// The method's name and its usual type, as a class file lists them: a tag, a length and the text.
	const name, usualType = "\x01\x00\x04main", "\x01\x00\x16([Ljava/lang/String;)V"
	classes := os.DirFS(filepath.Join(dir, "classes"))
	// A class that is declared within main lists the method too, so outer classes come first.
	var outer, nested, withoutArguments []string
	err := fs.WalkDir(classes, ".", func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return nil // an empty source leaves no folder
		}
		class, err := fs.ReadFile(classes, file)
		switch isNested := strings.Contains(file, "$"); {
		case !bytes.Contains(class, []byte(name)):
		case !isNested && bytes.Contains(class, []byte(usualType)):
			outer = append(outer, file)
		case bytes.Contains(class, []byte(usualType)):
			nested = append(nested, file)
		case !isNested:
			withoutArguments = append(withoutArguments, file)
		}
		return err
	})
	if err != nil {
		return "", err
	}
	found := outer
	if len(found) == 0 {
		found = slices.Concat(withoutArguments, nested)
	}
	if len(found) == 0 {
		return "", &BuildError{"No class has the method main."}
	}
	named := strings.TrimSuffix(path.Base(mainFile), path.Ext(mainFile)) + ".class"
	if i := slices.IndexFunc(found, func(file string) bool { return path.Base(file) == named }); i >= 0 {
		found = found[i : i+1]
	}
	main, err := pickMain(found)
	return strings.ReplaceAll(strings.TrimSuffix(main, ".class"), "/", "."), err
}
