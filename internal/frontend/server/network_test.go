package server

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"

	"github.com/huarong/huarong/internal/app"
)

func TestTheNetworkNeedsTheToken(t *testing.T) {
	s, other := startAt(t, "0.0.0.0:0"), startAt(t, ":0")
	token := s.at.token
	if len(token) < 26 || token == other.at.token || !strings.HasSuffix(s.at.OwnLink(), "/?token="+token) {
		t.Fatalf("the links are %s and %s", s.at.OwnLink(), other.at.OwnLink())
	}
	page := s.send(t.Context(), http.MethodGet, "?token="+token, "")
	cookie, _, _ := strings.Cut(page.header.Get("Set-Cookie"), ";")
	bearer := "Bearer " + token
	for name, c := range map[string]struct {
		got    reply
		status int
	}{
		"the link":        {page, 200},
		"its cookie":      {s.call("hello", "", "Cookie", cookie), 200},
		"a header":        {s.call("hello", "", "Authorization", bearer), 200},
		"a query":         {s.call("hello?token="+token, ""), 200},
		"a number":        {s.call("hello", "", "Authorization", bearer, "Host", "192.168.1.9:1"), 200},
		"no token":        {s.call("scores.export", ""), 401},
		"no page":         {s.send(t.Context(), http.MethodGet, "", ""), 401},
		"no script":       {s.send(t.Context(), http.MethodGet, "assets/app.js", ""), 401},
		"a part":          {s.call("quit?token="+token[:25], ""), 401},
		"another's":       {other.call("quit", "", "Cookie", cookie, "Authorization", bearer), 401},
		"a foreign name":  {s.call("hello", "", "Cookie", cookie, "Host", "other.test"), 403},
		"a foreign page":  {s.call("hello", "", "Cookie", cookie, "Origin", "http://other.test"), 403},
		"a guest's quit":  {s.call("quit", "", "Cookie", cookie, "Host", "192.168.1.9:1"), 403},
		"an empty cookie": {s.call("quit", "", "Cookie", strings.TrimSuffix(cookie, token)), 401},
	} {
		if c.got.status != c.status || c.status != 200 && strings.Contains(fmt.Sprint(c.got), token) {
			t.Errorf("%s: %+v, want %d", name, c.got, c.status)
		}
	}
	if got := s.call("quit", "", "Cookie", cookie); got.status != 200 || s.wait() != nil {
		t.Errorf("the owner's quit: %+v", got)
	}
}

func TestGuestsArePlayersOfTheirOwn(t *testing.T) {
	mux := http.NewServeMux()
	mux.Handle("/api/v1/{operation}", newAPI(t.Context(), app.New(app.Config{Quit: func() { t.Error("a guest quit") }})))
	at := startAt(t, "0.0.0.0:0").at
	call := func(from, operation, body string) (hello app.Hello) {
		// A guest may claim any Host.
		request := httptest.NewRequest(http.MethodPost, "http://localhost/api/v1/"+operation+"?token="+at.token, strings.NewReader(body))
		request.RemoteAddr = from + ":50000"
		response := httptest.NewRecorder()
		guard(at, mux).ServeHTTP(response, request)
		if err := json.Unmarshal(response.Body.Bytes(), &hello); err != nil {
			t.Fatal(err)
		}
		return hello
	}
	first, owner, second := call("192.168.1.2", "hello", ""), call(loopback, "hello", ""), call("192.168.1.3", "hello", `{"player":"gone"}`)
	if first.Player == owner.Player || first.Player == second.Player || first.CanQuit || !owner.CanQuit || len(owner.Players) != 1 {
		t.Errorf("first %+v\nowner %+v\nsecond %+v", first, owner, second)
	}
	call("192.168.1.2", "quit", "")
	call("192.168.1.2", "player.rename", fmt.Sprintf(`{"player":%q,"name":"Ann"}`, first.Player.ID))
	if again := call("192.168.1.2", "hello", fmt.Sprintf(`{"player":%q}`, first.Player.ID)); again.Player.Name != "Ann" {
		t.Errorf("the guest came back as %+v", again.Player)
	}
	if again := call(loopback, "hello", ""); again.Player != owner.Player || len(again.Players) != 2 {
		t.Errorf("the owner became %+v, among %+v", again.Player, again.Players)
	}
}

func TestTheHomeNetworkComesFirst(t *testing.T) {
	var addresses []netip.Addr
	for text := range strings.FieldsSeq("fd00::2 172.17.0.1 100.64.0.5 10.8.0.2 192.168.1.9") {
		addresses = append(addresses, netip.MustParseAddr(text))
	}
	if got := fmt.Sprint(likeliestFirst(addresses)); got != "[192.168.1.9 10.8.0.2 172.17.0.1 100.64.0.5]" {
		t.Error(got)
	}
}
