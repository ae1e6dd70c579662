package steps

// prefetch asks the processor for the words of some outcomes, without waiting for them.
//
//go:noescape
func prefetch(first *outcome, count int)
