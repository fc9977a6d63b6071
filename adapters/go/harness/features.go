package main

import (
	"context"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

func (c *client) complete(ctx context.Context, o order) (any, error) {
	return c.session.Complete(ctx, &mcp.CompleteParams{
		Ref:      &mcp.CompleteReference{Type: "ref/prompt", Name: o.Name},
		Argument: mcp.CompleteParamsArgument{Name: "name", Value: "A"},
	})
}

// awaitUser takes as long as a delay-answers order said, unless the SDK ends the request first.
func (c *client) awaitUser(ctx context.Context) error {
	delay := time.Duration(c.answerDelay.Load())
	if delay == 0 {
		return nil
	}
	select {
	case <-time.After(delay):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
