package server

import (
	"crypto/subtle"
	"fmt"
	"html"
	"net/http"
	"strings"

	"github.com/huarong/huarong/internal/i18n"
	"github.com/huarong/huarong/internal/i18n/catalogue"
	"github.com/huarong/huarong/internal/i18n/message"
)

const tokenParameter = "token"

// authorize looks for the token in the link, the Authorization header and the cookie. A token in the
// link sets the cookie, which the page's later requests then carry.
func (at *Endpoint) authorize(w http.ResponseWriter, r *http.Request) bool {
	if at.token == "" {
		return true
	}
	matches := func(token string) bool { return subtle.ConstantTimeCompare([]byte(token), []byte(at.token)) == 1 }
	// Browsers share cookies between the ports of a host.
	name := fmt.Sprint("huarong-", addressOf(at.listeners[0]).Port())
	if matches(r.URL.Query().Get(tokenParameter)) {
		http.SetCookie(w, &http.Cookie{Name: name, Value: at.token, Path: "/", HttpOnly: true, SameSite: http.SameSiteLaxMode})
		return true
	}
	cookie, err := r.Cookie(name)
	return err == nil && matches(cookie.Value) || matches(strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer "))
}

// askForToken answers a program in JSON, and a person in every language, since theirs is not known yet.
func askForToken(w http.ResponseWriter, r *http.Request) {
	const id = "errors.server.token"
	w.Header().Set("WWW-Authenticate", "Bearer")
	if strings.HasPrefix(r.URL.Path, "/api/") {
		fail(w, http.StatusUnauthorized, message.New(id))
		return
	}
	page := []byte(`<!doctype html><meta name="viewport" content="width=device-width"><title>Huarong Dao</title>`)
	for _, language := range catalogue.Languages {
		page = fmt.Appendf(page, `<p lang="%s">%s</p>`, language, html.EscapeString(i18n.New(language).T(id)))
	}
	w.Header().Set("Content-Type", mediaTypes[".html"])
	w.WriteHeader(http.StatusUnauthorized)
	_, _ = w.Write(page) // a client that has left needs no answer
}
