// Package web is the browser workbench: one page, and the routes that it asks.
//
// The server keeps nothing between requests. Each carries the whole input, and
// package kinds does the work, so neither this package nor the page knows a rule.
package web

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"net"
	"net/http"
	"path"
	"time"
)

//go:embed page
var page embed.FS

// Serve answers on l until ctx ends. Beside the loopback names and its own
// address it answers to the given host name, which may be empty.
func Serve(ctx context.Context, l net.Listener, hostName string) error {
	limits := usualLimits()
	server := &http.Server{
		Handler:        newHandler(hostName, limits),
		ReadTimeout:    limits.time,
		WriteTimeout:   3 * limits.time, // to read, to work, and to write
		IdleTimeout:    time.Minute,
		MaxHeaderBytes: 64 << 10,
		BaseContext:    func(net.Listener) context.Context { return ctx },
	}
	stopped := make(chan error, 1)
	go func() { stopped <- server.Serve(l) }()
	select {
	case err := <-stopped:
		return err
	case <-ctx.Done():
	}
	// Requests end with ctx. What is left may be a connection that a browser opened in advance.
	grace, cancel := context.WithTimeout(context.Background(), 250*time.Millisecond)
	defer cancel()
	if err := server.Shutdown(grace); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close()
}

func newHandler(hostName string, l limits) http.Handler {
	g := newGate(l)
	mux := http.NewServeMux()
	mux.HandleFunc("GET /api/v1/catalog", l.serveCatalog)
	mux.Handle("POST /api/v1/decode", route(g, job.decode))
	mux.Handle("POST /api/v1/generate", route(g, job.generate))
	mux.Handle("POST /api/v1/solve", route(g, job.solve))
	mux.Handle("POST /api/v1/draw", route(g, job.draw))
	mux.Handle("POST /api/v1/edit", route(g, job.edit))
	mux.Handle("POST /api/v1/download", route(g, job.download))
	mux.HandleFunc("GET /{$}", servePage)
	mux.HandleFunc("GET /{file}", servePage)
	return guard(hostName, mux)
}

// servePage names the types itself, since package mime would read the system's tables.
func servePage(w http.ResponseWriter, r *http.Request) {
	name := r.PathValue("file")
	if name == "" {
		name = "index.html"
	}
	content, err := page.ReadFile("page/" + name)
	if err != nil {
		writeError(w, &refusal{http.StatusNotFound, fmt.Sprintf("there is no page %q; the workbench is at /", name)})
		return
	}
	types := map[string]string{".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
	w.Header().Set("Content-Type", types[path.Ext(name)]+"; charset=utf-8")
	_, _ = w.Write(content) // it fails only if the browser has gone
}
