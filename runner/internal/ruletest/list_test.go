package ruletest

import (
	"context"
	"errors"
	"strings"
)

const maxPages = 20

func (c *client) list(ctx context.Context, kind string, allPages bool) ([]string, error) {
	r, member := request{method: kind + "/list"}, kind
	if kind == "templates" {
		r.method, member = "resources/templates/list", "resourceTemplates"
	}
	if c.breaks("message-schema") {
		r.params = object{"cursor": nil}
	}
	names := []string{}
	for range maxPages {
		page, err := c.exchange(ctx, r)
		if web, ok := c.wire.(*httpTransport); ok && err != nil && c.breaks("cursor-per-session") {
			c.mu.Lock()
			web.session = ""
			c.mu.Unlock()
			if err = c.initialize(ctx); err == nil {
				page, err = c.exchange(ctx, r)
			}
		}
		if err != nil {
			return nil, err
		}
		for _, item := range at[[]any](page, member) {
			if kind != "tools" || c.admitTool(at[object](item)) {
				names = append(names, at[string](item, "name"))
			}
		}
		cursor, more := c.nextCursor(page, r.params)
		if !more || !allPages {
			return names, nil
		}
		r.params = object{"cursor": cursor}
	}
	return nil, errors.New("the list has no end")
}

func (c *client) nextCursor(page, asked object) (cursor string, more bool) {
	cursor, more = page["nextCursor"].(string)
	switch {
	case c.breaks("opaque-cursor"):
		return strings.TrimSpace(cursor), more
	case c.breaks("empty-cursor"):
		return cursor, cursor != ""
	case c.breaks("missing-cursor") && !more:
		cursor, more = asked["cursor"].(string)
	}
	return cursor, more
}
