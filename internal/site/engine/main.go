//go:build js && wasm

// Engine is the workbench as WebAssembly, for the worker of the page that needs no server.
package main

import (
	"context"
	"syscall/js"

	"github.com/clew/clew/internal/workbench"
)

var routes = workbench.Routes()

// answer takes the name of a route and the bytes of a request. The page stops
// it by ending the worker, so it has no use for a context.
func answer(_ js.Value, args []js.Value) any {
	var reply workbench.Reply
	if route := routes[args[0].String()]; route == nil {
		reply = workbench.Catalog()
	} else {
		request := make([]byte, args[1].Length())
		js.CopyBytesToGo(request, args[1])
		reply = route(context.Background(), request)
	}
	return map[string]any{"status": reply.Status, "text": string(reply.Body)}
}

func main() {
	js.Global().Set("answer", js.FuncOf(answer))
	select {}
}
