package ruletest

import (
	"context"
	"math"
	"time"
)

// cached is the result of an earlier read.
type cached struct {
	result object
	since  time.Time
	ttlMs  float64
}

func (c *client) read(ctx context.Context, uri string) (object, error) {
	const method = "resources/read"
	key := method + " " + uri
	if c.breaks("cache-key") {
		key = method
	}
	c.mu.Lock()
	entry, found := c.cache[key]
	c.mu.Unlock()
	if found && float64(time.Since(entry.since).Milliseconds()) < entry.ttlMs {
		return entry.result, nil
	}
	result, retried, err := c.converse(ctx, request{method: method, params: object{"uri": uri}})
	if err == nil && (!retried || c.breaks("cache-key")) {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.cache[key] = cached{result: result, since: time.Now(), ttlMs: c.lifetime(at[float64](result, "ttlMs"))}
	}
	if ttlMs := at[float64](result, "ttlMs"); ttlMs > 0 && c.breaks("no-ttl-polling") {
		time.AfterFunc(time.Duration(ttlMs)*time.Millisecond, func() {
			_, _ = c.exchange(c.life, request{method: method, params: object{"uri": uri}})
		})
	}
	return result, err
}

func (c *client) lifetime(ttlMs float64) float64 {
	if ttlMs < 0 && c.breaks("bad-ttl") || ttlMs > 0 && c.breaks("ttl-expiry") {
		return math.Inf(1)
	}
	return ttlMs
}
