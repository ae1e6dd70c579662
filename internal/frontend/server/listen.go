package server

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"net"
	"net/netip"
	"strconv"
	"strings"

	"github.com/huarong/huarong/internal/i18n/message"
)

// DefaultAddress keeps one port from run to run, since a browser keeps its data by port.
const DefaultAddress = "127.0.0.1:8145"

const (
	portsToTry = 20
	loopback   = "127.0.0.1"
)

// Endpoint is where a server can be reached.
type Endpoint struct {
	// The first listener is the one asked for. The last can always be reached on loopback.
	listeners []net.Listener
	host      string
	// token is empty if only this computer can connect.
	token string
}

// Listen binds HOST:PORT. If the port is taken it moves on to the next ones, and then to any.
// An address that other computers can reach gets a new token.
func Listen(ctx context.Context, address string) (*Endpoint, error) {
	host, portText, err := net.SplitHostPort(address)
	port, portErr := strconv.ParseUint(portText, 10, 16)
	if cmp.Or(err, portErr) != nil {
		return nil, message.New("errors.server.address", "Address", message.Quote(address))
	}
	if strings.EqualFold(host, "localhost") {
		host = loopback
	}
	listener, err := listenFromPort(ctx, host, int(port))
	if err != nil {
		return nil, message.New("errors.server.bind", "Address", message.Quote(address), "Cause", err.Error())
	}
	at, bound := &Endpoint{listeners: []net.Listener{listener}, host: host}, addressOf(listener)
	if bound.Addr().IsLoopback() {
		return at, nil
	}
	at.token = strings.ToLower(rand.Text())
	if !bound.Addr().IsUnspecified() {
		// The owner needs a loopback address too, since a request from any other counts as a guest's.
		own, err := listenFromPort(ctx, loopback, int(bound.Port()))
		if err != nil {
			_ = listener.Close()
			return nil, err
		}
		at.listeners = append(at.listeners, own)
	}
	return at, nil
}

func listenFromPort(ctx context.Context, host string, port int) (net.Listener, error) {
	var config net.ListenConfig
	for next := port; port != 0 && next < min(port+portsToTry, 1<<16); next++ {
		if listener, err := config.Listen(ctx, "tcp", net.JoinHostPort(host, fmt.Sprint(next))); err == nil {
			return listener, nil
		}
	}
	return config.Listen(ctx, "tcp", net.JoinHostPort(host, "0"))
}

func addressOf(listener net.Listener) netip.AddrPort {
	address := listener.Addr().(*net.TCPAddr).AddrPort()
	return netip.AddrPortFrom(address.Addr().Unmap(), address.Port())
}
