package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/huarong/huarong/internal/i18n/message"
)

// exitStatus is the process's status. Returned as an error, it ends the program without a message.
type exitStatus int

const (
	statusDone exitStatus = iota
	statusUnsolvable
	statusBadInput
	statusLimit
	statusFault
)

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

func statusOf(err error) exitStatus {
	var status exitStatus
	reason, hasReason := errors.AsType[message.Message](err)
	switch {
	case err == nil:
		return statusDone
	case errors.As(err, &status):
		return status
	case hasReason && !reason.IsFault():
		return statusBadInput
	case errors.Is(err, context.Canceled), errors.Is(err, context.DeadlineExceeded):
		return statusLimit
	default:
		return statusFault
	}
}

// finish reports the error that ended a command, if it needs words, and gives the exit status.
func (c *console) finish(err error) int {
	switch {
	case err == nil, errors.As(err, new(exitStatus)):
	case errors.Is(err, context.Canceled):
		c.warn("cli.interrupted")
	default:
		c.warn("cli.error.prefix", "Error", c.Error(err))
	}
	if c.writeErr != nil {
		c.warn("cli.error.prefix", "Error", c.Error(c.writeErr))
		return int(statusFault)
	}
	return int(statusOf(err))
}
