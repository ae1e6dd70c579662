package server

import (
	"net/http"
	"net/url"

	"github.com/huarong/huarong/internal/i18n/message"
)

// The player's own picture is shown from a blob: address.
const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; " +
	"img-src 'self' blob: data:; connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// guard keeps other sites out. The Host check stops one whose name has been pointed at this machine,
// and the Origin check one that posts here from the user's browser.
func guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentSecurityPolicy)
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("Referrer-Policy", "same-origin")
		header.Set("X-Content-Type-Options", "nosniff")

		origin := r.Header.Get("Origin")
		if !isLoopback((&url.URL{Host: r.Host}).Hostname()) || origin != "" && origin != "http://"+r.Host {
			fail(w, http.StatusForbidden, message.New("errors.server.foreign"))
			return
		}
		next.ServeHTTP(w, r)
	})
}
