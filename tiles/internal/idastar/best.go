package idastar

// bestNodes keeps the nodes of one worker's iteration that looked nearest to the goal. The next
// iteration tries those first, so that the last, which would be the largest, mostly ends early.
type bestNodes[N any] struct {
	// byEstimate holds count nodes in all, with estimates below cutoff.
	byEstimate    [estimateLimit][]N
	count, cutoff int
	offered       int
}

const (
	// estimateLimit is above the estimate of any node that is worth keeping.
	estimateLimit = 128
	maxBestNodes  = 4096
	// Best nodes are expanded twice in an iteration that fails, so one is used for every so many nodes expanded.
	expandedPerBestNode = 8
)

func (b *bestNodes[N]) offer(space Space[N], nodes []N) {
	for i := range nodes {
		if estimate := space.Estimate(&nodes[i]); estimate < b.cutoff {
			b.byEstimate[estimate] = append(b.byEstimate[estimate], nodes[i])
			b.count++
		}
	}
	b.offered += len(nodes)
	for b.count > maxBestNodes {
		b.cutoff--
		b.count -= len(b.byEstimate[b.cutoff])
	}
}

func (b *bestNodes[N]) at(estimate int) []N {
	if estimate >= b.cutoff {
		return nil
	}
	return b.byEstimate[estimate]
}

func (b *bestNodes[N]) clear() {
	for i := range b.byEstimate {
		b.byEstimate[i] = b.byEstimate[i][:0]
	}
	b.count, b.cutoff, b.offered = 0, estimateLimit, 0
}
