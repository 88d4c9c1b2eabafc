package export

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"path"
	"strings"
)

const notebookEnding = ".ipynb"

// ipythonLine matches a line that only IPython understands, such as %time or !pip install.
var ipythonLine = lazyPattern(`(?m)^(%%?|!)[A-Za-z]`)

// NotebookOf returns the name of the notebook that an unpacked file was made
// from, such as maze.ipynb for maze.ipynb.py. Any other name is returned as it is.
func NotebookOf(name string) string {
	if stem := strings.TrimSuffix(name, path.Ext(name)); strings.EqualFold(path.Ext(stem), notebookEnding) {
		return stem
	}
	return name
}

// codeOf returns the code cells of a Jupyter notebook as one source file, and the ending for its name.
func codeOf(saved []byte) (code []byte, ending string, err error) {
	var notebook struct {
		Cells []struct {
			Type   string     `json:"cell_type"`
			Source cellSource `json:"source"`
		} `json:"cells"`
		Metadata struct {
			Language struct {
				Ending string `json:"file_extension"`
			} `json:"language_info"`
		} `json:"metadata"`
	}
	if json.Unmarshal(bytes.TrimPrefix(saved, []byte("\ufeff")), &notebook) != nil || notebook.Cells == nil {
		return nil, "", errors.New("it is not a whole notebook of format 4")
	}
	for _, cell := range notebook.Cells {
		if cell.Type == "code" {
			code = append(code, cell.Source+"\n"...)
		}
	}
	ending = cmp.Or(path.Ext(strings.ReplaceAll(notebook.Metadata.Language.Ending, `\`, "/")), ".py")
	if ending == ".py" {
		code = ipythonLine().ReplaceAll(code, []byte("# $0"))
	}
	return code, ending, nil
}

// A cellSource is saved as one string, or as a list of its lines.
type cellSource string

func (s *cellSource) UnmarshalJSON(saved []byte) error {
	var lines []string
	if json.Unmarshal(saved, &lines) != nil {
		return json.Unmarshal(saved, (*string)(s))
	}
	*s = cellSource(strings.Join(lines, ""))
	return nil
}
