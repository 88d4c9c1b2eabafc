// Package server puts the workbench on HTTP, behind a guard and within limits.
package server

import (
	"context"
	"errors"
	"net"
	"net/http"
	"path"
	"time"

	"github.com/clew/clew/internal/workbench"
)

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
	q, mux := newQueue(l), http.NewServeMux()
	mux.HandleFunc("GET /api/v1/catalog", func(w http.ResponseWriter, _ *http.Request) { send(w, workbench.Catalog()) })
	for name, route := range workbench.Routes() {
		mux.Handle("POST /api/v1/"+name, q.handler(route))
	}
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
	content, err := workbench.PageFile(name)
	if err != nil {
		refuse(w, http.StatusNotFound, "there is no page %q; the workbench is at /", name)
		return
	}
	if name == "sandbox.html" {
		w.Header().Set("Content-Security-Policy", sandboxPolicy)
	}
	types := map[string]string{".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
	w.Header().Set("Content-Type", types[path.Ext(name)]+"; charset=utf-8")
	_, _ = w.Write(content) // it fails only if the browser has gone
}

func send(w http.ResponseWriter, reply workbench.Reply) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(reply.Status)
	_, _ = w.Write(reply.Body) // it fails only if the browser has gone
}

func refuse(w http.ResponseWriter, status int, format string, args ...any) {
	send(w, workbench.Refuse(status, format, args...))
}
