package ruletest

import (
	"cmp"
	"context"
	"errors"
	"reflect"
	"sync"

	"github.com/mcpmatrix/mcp-matrix/internal/subject"
	"github.com/mcpmatrix/mcp-matrix/results"
)

const (
	methodListen       = "subscriptions/listen"
	methodAcknowledged = "notifications/subscriptions/acknowledged"
)

func (c *client) listen(t *task, filter object) error {
	opened, ended := make(chan struct{}), make(chan error, 1)
	open := sync.OnceFunc(func() { close(opened) })
	p := c.start(request{method: methodListen, params: object{"notifications": filter}, notified: func(m message) {
		if m.Method != methodAcknowledged {
			c.tell(object{"event": subject.Notification, "id": t.ID, "method": m.Method, "params": m.Params})
		} else if !c.breaks("listen-check-ack") || reflect.DeepEqual(m.Params["notifications"], filter) {
			open()
		}
	}})
	go func() {
		_, err := c.await(t.ctx, p)
		err = cmp.Or(err, errors.New("the subscription has ended"))
		c.report(results.Callback, err)
		ended <- err
	}()
	select {
	case <-opened:
		return nil
	case err := <-ended:
		return cmp.Or(context.Cause(t.ctx), err)
	}
}

// subscriber finds the subscription that a notification is for.
func (c *client) subscriber(id any, m message) *call {
	if c.stdio && c.breaks("listen-correlate") && m.Method != methodAcknowledged {
		c.mu.Lock()
		defer c.mu.Unlock()
		return c.oldest(methodListen)
	}
	return c.inFlight(id)
}
