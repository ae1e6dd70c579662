package app

import "context"

type guestKey struct{}

// AsGuest marks a call as coming from another device. A guest is a player of their own, and cannot quit.
func AsGuest(ctx context.Context) context.Context { return context.WithValue(ctx, guestKey{}, true) }

func isGuest(ctx context.Context) bool { return ctx.Value(guestKey{}) != nil }
