//go:build !amd64

package steps

// prefetch is only a hint, so elsewhere the words are fetched when they are read.
func prefetch(*outcome, int) {}
