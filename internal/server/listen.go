package server

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"net/netip"
	"strconv"
	"strings"

	"github.com/huarong/huarong/internal/i18n/message"
)

// DefaultAddress keeps one port from run to run, since a browser keeps its data by port.
const DefaultAddress = "127.0.0.1:8145"

const portsToTry = 20

// Listen binds a loopback address, HOST:PORT. If the port is taken it moves on to the next ones,
// and then to any.
func Listen(ctx context.Context, address string) (net.Listener, error) {
	host, portText, err := net.SplitHostPort(address)
	port, portErr := strconv.ParseUint(portText, 10, 16)
	if cmp.Or(err, portErr) != nil {
		return nil, message.New("errors.server.address", "Address", message.Quote(address))
	}
	if !isLoopback(host) {
		return nil, message.New("errors.server.loopback", "Address", message.Quote(address))
	}
	if strings.EqualFold(host, "localhost") {
		host = "127.0.0.1"
	}
	var config net.ListenConfig
	for next := port; port != 0 && next < min(port+portsToTry, 1<<16); next++ {
		if listener, err := config.Listen(ctx, "tcp", net.JoinHostPort(host, fmt.Sprint(next))); err == nil {
			return listener, nil
		}
	}
	return config.Listen(ctx, "tcp", net.JoinHostPort(host, "0"))
}

// Link is where a browser finds the page.
func Link(listener net.Listener) string { return "http://" + listener.Addr().String() + "/" }

func isLoopback(host string) bool {
	ip, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || err == nil && ip.IsLoopback()
}
