// Package workbench is the browser's page, and turns each of its requests into a reply.
//
// It keeps nothing between requests but the state of a program's test. Each other
// request carries the whole input, and the kinds do the work, so neither this package
// nor the page knows a rule. How requests arrive is not its business: nothing
// below it uses the network or runs a program.
package workbench

import (
	"bytes"
	"context"
	"embed"
	"encoding/json"
	"io/fs"
)

//go:embed page
var page embed.FS

// PageFile returns a file of the page, which begins at index.html.
func PageFile(name string) ([]byte, error) { return fs.ReadFile(page, "page/"+name) }

// A Route answers one kind of request, which is JSON. It gives up soon after ctx ends.
type Route func(ctx context.Context, request []byte) Reply

// Routes returns every route that takes a request, by name. [Catalog] takes none.
// Call it once: the tests in progress belong to the result.
func Routes() map[string]Route {
	return map[string]Route{
		"decode":   route(decode),
		"generate": route(generate),
		"solve":    route(solve),
		"draw":     route(draw),
		"edit":     route(edit),
		"download": route(download),
		"level":    route(findLevel),
		"position": route(findPosition),
		"test":     route(new(tests).advance),
		"case":     route(findCase),
	}
}

func route[Request, Result any](work func(context.Context, Request) (Result, error)) Route {
	return func(ctx context.Context, body []byte) Reply {
		var request Request
		decoder := json.NewDecoder(bytes.NewReader(body))
		decoder.DisallowUnknownFields()
		if err := decoder.Decode(&request); err != nil {
			return failure(badRequest("the request is not the JSON that this route takes: %v", err))
		}
		result, err := work(ctx, request)
		if err != nil {
			return failure(err)
		}
		return newReply(statusOK, result)
	}
}
