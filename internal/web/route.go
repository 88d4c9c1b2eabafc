package web

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"

	"github.com/clew/clew/text"
)

// A refusal is an error of the request or the server. Any other error is one of
// the puzzle, and is an answer like any other: it is sent with status 200.
type refusal struct {
	status  int
	message string
}

func (r *refusal) Error() string { return r.message }

func badRequest(format string, args ...any) error {
	return &refusal{http.StatusBadRequest, fmt.Sprintf(format, args...)}
}

func tooLarge(format string, args ...any) error {
	return &refusal{http.StatusRequestEntityTooLarge, fmt.Sprintf(format, args...)}
}

// A remark is an error or a warning, with its place in the text if it has one.
type remark struct {
	Message string `json:"message"`
	Line    int    `json:"line,omitempty"`
	Column  int    `json:"column,omitempty"`
}

func remarkOf(err error) *remark {
	if placed, ok := errors.AsType[*text.Error](err); ok {
		return &remark{placed.Message, placed.Line, placed.Column}
	}
	return &remark{Message: text.Escape(err.Error())}
}

// route makes a handler of work, with JSON both ways and under the gate's limits.
func route[Request, Reply any](g *gate, work func(job, Request) (Reply, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		leave, err := g.admit()
		if err != nil {
			writeError(w, err)
			return
		}
		defer leave()

		var request Request
		var reply Reply
		decoder := json.NewDecoder(http.MaxBytesReader(w, r.Body, g.body))
		decoder.DisallowUnknownFields()
		if err = g.unreadable(decoder.Decode(&request)); err == nil {
			err = g.run(r.Context(), func(j job) (err error) {
				reply, err = work(j, request)
				return err
			})
		}
		if err != nil {
			writeError(w, err)
			return
		}
		writeJSON(w, http.StatusOK, reply)
	}
}

// unreadable explains an error in reading the body of a request.
func (l limits) unreadable(err error) error {
	switch _, tooLong := errors.AsType[*http.MaxBytesError](err); {
	case err == nil:
		return nil
	case tooLong:
		return tooLarge("this input is past the workbench's limit of %d bytes a request; %s", l.body, useTheCommand)
	case errors.Is(err, os.ErrDeadlineExceeded):
		return &refusal{http.StatusRequestTimeout, fmt.Sprintf("the request did not arrive within the limit of %v", l.time)}
	}
	return badRequest("the request is not the JSON that this route takes: %v", err)
}

func writeError(w http.ResponseWriter, err error) {
	status := http.StatusOK
	if r, ok := errors.AsType[*refusal](err); ok {
		status = r.status
	}
	writeJSON(w, status, map[string]*remark{"error": remarkOf(err)})
}

func writeJSON[T any](w http.ResponseWriter, status int, reply T) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	e := json.NewEncoder(w)
	e.SetEscapeHTML(false) // the type and nosniff keep it from being taken for a page
	_ = e.Encode(reply)    // it fails only if the browser has gone
}
