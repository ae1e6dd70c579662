package deepen

// leads keeps the nodes of one worker's iteration that looked nearest to the goal. The next
// iteration tries those first, so that the last, which would be the largest, mostly ends early.
type leads[N any] struct {
	// byEstimate holds count nodes in all, with estimates below bar.
	byEstimate [estimates][]N
	count, bar int
	offered    int
}

const (
	// estimates is above the estimate of any node that is worth keeping.
	estimates = 128
	mostLeads = 4096
	// Leads are expanded twice in an iteration that fails, so only one node in this many becomes one.
	nodesPerLead = 8
)

func (l *leads[N]) offer(space Space[N], nodes []N) {
	for i := range nodes {
		if estimate := space.Estimate(&nodes[i]); estimate < l.bar {
			l.byEstimate[estimate] = append(l.byEstimate[estimate], nodes[i])
			l.count++
		}
	}
	for l.offered += len(nodes); l.count > mostLeads; l.count -= len(l.byEstimate[l.bar]) {
		l.bar--
	}
}

func (l *leads[N]) at(estimate int) []N {
	if estimate >= l.bar {
		return nil
	}
	return l.byEstimate[estimate]
}

func (l *leads[N]) clear() {
	for i := range l.byEstimate {
		l.byEstimate[i] = l.byEstimate[i][:0]
	}
	l.count, l.bar, l.offered = 0, estimates, 0
}
