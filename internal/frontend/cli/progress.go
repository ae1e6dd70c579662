package cli

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	"github.com/charmbracelet/x/ansi"
)

const (
	barWidth       = 24
	redrawInterval = 100 * time.Millisecond
)

// progress is a bar on stderr. It draws only on a terminal, and not for work that ends at once.
// It is safe for concurrent use.
type progress struct {
	mu    sync.Mutex
	out   io.Writer // nil when there is no terminal
	label string
	next  time.Time
	drawn bool
}

func (c *console) progress(label string) *progress {
	p := &progress{label: label, next: time.Now().Add(2 * redrawInterval)}
	if takesANSI(c.stderr) {
		p.out = c.stderr
	}
	return p
}

// Update shows how much is done.
func (p *progress) Update(done, total int64) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.out == nil || time.Now().Before(p.next) {
		return
	}
	p.next, p.drawn = time.Now().Add(redrawInterval), true
	share := min(1, max(0, float64(done)/float64(max(1, total))))
	filled := int(share * barWidth)
	bar := strings.Repeat("█", filled) + strings.Repeat("░", barWidth-filled)
	_, _ = fmt.Fprintf(p.out, "\r%s %s %3.0f%%%s", p.label, bar, share*100, ansi.EraseLineRight)
}

// Done takes the bar off the screen.
func (p *progress) Done() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.drawn {
		_, _ = fmt.Fprint(p.out, "\r", ansi.EraseLineRight)
	}
	p.out, p.drawn = nil, false
}
