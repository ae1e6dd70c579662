package server

import (
	"crypto/subtle"
	"fmt"
	"html"
	"net/http"
	"strings"

	"github.com/huarong/huarong/internal/i18n"
	"github.com/huarong/huarong/internal/i18n/message"
)

const tokenParameter = "token"

// admit looks for the token in the link, the Authorization header and the cookie. A link leaves
// the cookie behind, for the requests that the page goes on to make.
func (at *Endpoint) admit(w http.ResponseWriter, r *http.Request) bool {
	if at.token == "" {
		return true
	}
	right := func(token string) bool { return subtle.ConstantTimeCompare([]byte(token), []byte(at.token)) == 1 }
	// Browsers share cookies between the ports of a host.
	name := fmt.Sprint("huarong-", addressOf(at.listeners[0]).Port())
	if right(r.URL.Query().Get(tokenParameter)) {
		http.SetCookie(w, &http.Cookie{Name: name, Value: at.token, Path: "/", HttpOnly: true, SameSite: http.SameSiteLaxMode})
		return true
	}
	cookie, err := r.Cookie(name)
	return err == nil && right(cookie.Value) || right(strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer "))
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
	for _, language := range []string{"zh-Hans", "zh-Hant", "en"} {
		page = fmt.Appendf(page, `<p lang="%s">%s</p>`, language, html.EscapeString(i18n.New(language).T(id)))
	}
	w.Header().Set("Content-Type", mediaTypes[".html"])
	w.WriteHeader(http.StatusUnauthorized)
	_, _ = w.Write(page) // a client that has left needs no answer
}
