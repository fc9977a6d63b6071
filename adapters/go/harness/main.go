// Command harness drives the Go SDK's client on the runner's orders, as docs/adapters.md describes.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"log"
	"os"
	"sync"
	"time"
)

type harness struct {
	out     *output
	clients sync.Map // name → *client
	pending sync.Map // order id → context.CancelFunc
}

func main() {
	h := &harness{out: &output{encoder: json.NewEncoder(os.Stdout)}}
	h.out.send(hello())
	for orders := json.NewDecoder(os.Stdin); ; {
		var o order
		err := orders.Decode(&o)
		var mistyped *json.UnmarshalTypeError
		switch {
		case err == nil:
			h.start(o)
		case errors.As(err, &mistyped):
			h.out.send(failure(o.ID, broken(err.Error())))
		case errors.Is(err, io.EOF):
			return
		default:
			log.Fatalf("reading an order: %v", err)
		}
	}
}

// start registers the order before the next is read, so that a cancel right behind it finds its target.
func (h *harness) start(o order) {
	ctx, cancel := context.WithTimeout(context.Background(), milliseconds(o.TimeoutMs))
	h.pending.Store(o.ID, cancel)
	go func() {
		result, err := h.perform(ctx, o)
		h.pending.Delete(o.ID)
		cancel()
		h.out.send(reply(o.ID, result, err))
	}()
}

func (h *harness) perform(ctx context.Context, o order) (any, error) {
	switch o.Op {
	case "alive":
		return nil, nil
	case "cancel":
		if cancel, ok := h.pending.Load(o.Target); ok {
			cancel.(context.CancelFunc)()
		}
		return nil, nil
	case "connect":
		c, err := connect(ctx, o, h.out)
		if err == nil {
			h.clients.Store(o.Client, c)
		}
		return nil, err
	case "close":
		if c, ok := h.clients.LoadAndDelete(o.Client); ok {
			return nil, c.(*client).close()
		}
		return nil, nil
	}
	c, ok := h.clients.Load(o.Client)
	if !ok {
		return nil, broken("unknown client " + o.Client)
	}
	return c.(*client).perform(ctx, o)
}

func milliseconds(n float64) time.Duration { return time.Duration(n * float64(time.Millisecond)) }
