package workbench

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/text"
)

// A Reply is JSON, with the status that HTTP would give it.
type Reply struct {
	Status int
	Body   []byte
}

const (
	statusOK         = 200
	statusBadRequest = 400
	statusTooLarge   = 413
)

func newReply[T any](status int, result T) Reply {
	var body bytes.Buffer
	e := json.NewEncoder(&body)
	e.SetEscapeHTML(false) // it is never served as a page
	_ = e.Encode(result)   // every result can be encoded, and a Buffer cannot fail
	return Reply{status, body.Bytes()}
}

// Refuse returns the reply to a request that is not answered.
func Refuse(status int, format string, args ...any) Reply {
	return failure(&refusal{status, fmt.Sprintf(format, args...)})
}

// A refusal is a fault of the request. Any other error is one of the puzzle,
// and is an answer like any other: it is sent with status 200.
type refusal struct {
	status  int
	message string
}

func (r *refusal) Error() string { return r.message }

func badRequest(format string, args ...any) error {
	return &refusal{statusBadRequest, fmt.Sprintf(format, args...)}
}

func tooLarge(format string, args ...any) error {
	return &refusal{statusTooLarge, fmt.Sprintf(format, args...)}
}

func failure(err error) Reply {
	status := statusOK
	if r, ok := errors.AsType[*refusal](err); ok {
		status = r.status
	}
	return newReply(status, map[string]*remark{"error": remarkOf(err)})
}

// A remark is an error or a warning, with its place in the text if it has one.
type remark struct {
	Message string `json:"message"`
	Line    int    `json:"line,omitempty"`
	Column  int    `json:"column,omitempty"`
	// Fields are those of the form that are at fault.
	Fields []string `json:"fields,omitempty"`
	// Where the message ends in flags, Fault is the part before them and Remedy the same advice for the page.
	Fault  string       `json:"fault,omitempty"`
	Remedy *kind.Remedy `json:"remedy,omitempty"`
}

func remarkOf(err error) *remark {
	if placed, ok := errors.AsType[*text.Error](err); ok {
		r := &remark{Message: placed.Message, Line: placed.Line, Column: placed.Column}
		if remedy, ok := errors.AsType[*kind.Remedy](err); ok {
			r.Fault, r.Remedy = strings.TrimSuffix(r.Message, "; "+remedy.Error()), remedy
		}
		return r
	}
	r := &remark{Message: text.Escape(err.Error())}
	if fault, ok := errors.AsType[*generatorError](err); ok {
		r.Fields = fault.fields
	}
	return r
}
