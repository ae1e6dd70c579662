package server

import (
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"strings"

	"github.com/huarong/huarong/internal/app"
	"github.com/huarong/huarong/internal/i18n/message"
)

// The player's own picture is shown from a blob: address.
const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; " +
	"img-src 'self' blob: data:; connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// guard keeps other sites out. The Host check stops a site that has pointed its name at this machine
// (DNS rebinding), and the Origin check stops one that posts here from the user's browser.
func guard(at *Endpoint, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentSecurityPolicy)
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("Referrer-Policy", "same-origin")
		header.Set("X-Content-Type-Options", "nosniff")

		host, origin := hostname(r.Host), r.Header.Get("Origin")
		switch {
		case !at.allowsHost(host) || origin != "" && origin != "http://"+r.Host:
			fail(w, http.StatusForbidden, message.New("errors.server.foreign"))
		case !at.authorize(w, r):
			askForToken(w, r)
		case isLoopback(host) && isLoopback(hostname(r.RemoteAddr)):
			next.ServeHTTP(w, r)
		default:
			next.ServeHTTP(w, r.WithContext(app.AsGuest(r.Context())))
		}
	})
}

// allowsHost accepts any IP address on the network: DNS rebinding works only with a host name.
func (at *Endpoint) allowsHost(host string) bool {
	if isLoopback(host) || at.host != "" && strings.EqualFold(host, at.host) {
		return true
	}
	if at.token == "" {
		return false
	}
	if _, err := netip.ParseAddr(host); err == nil {
		return true
	}
	machine, err := os.Hostname()
	return err == nil && strings.EqualFold(strings.TrimSuffix(host, ".local"), strings.TrimSuffix(machine, ".local"))
}

func hostname(address string) string { return (&url.URL{Host: address}).Hostname() }

func isLoopback(host string) bool {
	ip, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || err == nil && ip.IsLoopback()
}
