package server

import (
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
)

// policy lets the page use its own files and routes, and the pixels that a
// picture carries inside itself.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; " +
	"frame-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// sandboxPolicy is for the frame in which the browser runs a learner's program.
// It leaves the frame no origin. The frame's own policy takes away the network.
const sandboxPolicy = "sandbox allow-scripts; frame-ancestors 'self'"

// guard keeps other sites out. One whose name has been pointed at this machine
// shows in Host, and one that merely sends a request shows in Origin.
func guard(hostName string, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", policy)
		h.Set("Cross-Origin-Opener-Policy", "same-origin")
		h.Set("Cross-Origin-Resource-Policy", "same-origin")
		h.Set("Referrer-Policy", "same-origin")
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Cache-Control", "no-cache")
		switch origin := r.Header.Get("Origin"); {
		case !isOwnHost(r, hostName):
			refuse(w, http.StatusForbidden, "refused the foreign Host %q; use the address that clew serve printed", r.Host)
		case origin != "" && !strings.EqualFold(origin, "http://"+r.Host):
			refuse(w, http.StatusForbidden, "refused the foreign Origin %q; only the workbench's own page may ask", origin)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// isOwnHost overlooks the port, which a tunnel may change.
func isOwnHost(r *http.Request, hostName string) bool {
	host := (&url.URL{Host: r.Host}).Hostname()
	if host != "" && strings.EqualFold(host, hostName) || strings.EqualFold(host, "localhost") {
		return true
	}
	ip, err := netip.ParseAddr(host)
	if err != nil {
		return false
	}
	local, ok := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	return ip.IsLoopback() || ok && local.AddrPort().Addr().Unmap() == ip.Unmap()
}
