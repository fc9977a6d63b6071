package main

import (
	"context"
	"fmt"
	"iter"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

func (c *client) perform(ctx context.Context, o order) (any, error) {
	switch o.Op {
	case "call":
		return c.call(ctx, o)
	case "list":
		items, err := c.list(ctx, o.Kind, o.Pages == "all")
		return object{"items": items}, err
	case "read":
		return c.session.ReadResource(ctx, &mcp.ReadResourceParams{URI: o.URI})
	case "prompt":
		params := &mcp.GetPromptParams{Name: o.Name}
		if err := o.decodeArgs(&params.Arguments); err != nil {
			return nil, err
		}
		return c.session.GetPrompt(ctx, params)
	case "listen":
		return nil, c.listen(ctx, o)
	case "complete":
		return c.complete(ctx, o)
	case "page":
		return c.session.ListTools(ctx, &mcp.ListToolsParams{Cursor: o.Name})
	case "add-root":
		c.sdk.AddRoots(&mcp.Root{URI: o.URI})
		return nil, nil
	case "delay-answers":
		c.answerDelay.Store(int64(milliseconds(o.TimeoutMs)))
		return nil, nil
	case "ping":
		return nil, c.session.Ping(ctx, nil)
	}
	return nil, broken("unknown op " + o.Op)
}

func (c *client) call(ctx context.Context, o order) (any, error) {
	args := object{}
	if err := o.decodeArgs(&args); err != nil {
		return nil, err
	}
	params := &mcp.CallToolParams{Name: o.Name, Arguments: args}
	if o.Progress {
		token := fmt.Sprint("call-", o.ID)
		c.calls.Store(token, o.ID)
		params.Meta = mcp.Meta{"progressToken": token}
	}
	return c.session.CallTool(ctx, params)
}

func (c *client) list(ctx context.Context, kind string, all bool) ([]string, error) {
	s := c.session
	switch kind {
	case "tools":
		items := s.Tools(ctx, nil)
		if !all {
			items = onePage(ctx, s.ListTools, func(page *mcp.ListToolsResult) []*mcp.Tool { return page.Tools })
		}
		return names(items, func(item *mcp.Tool) string { return item.Name })
	case "resources":
		items := s.Resources(ctx, nil)
		if !all {
			items = onePage(ctx, s.ListResources, func(page *mcp.ListResourcesResult) []*mcp.Resource { return page.Resources })
		}
		return names(items, func(item *mcp.Resource) string { return item.Name })
	case "prompts":
		items := s.Prompts(ctx, nil)
		if !all {
			items = onePage(ctx, s.ListPrompts, func(page *mcp.ListPromptsResult) []*mcp.Prompt { return page.Prompts })
		}
		return names(items, func(item *mcp.Prompt) string { return item.Name })
	case "templates":
		items := s.ResourceTemplates(ctx, nil)
		if !all {
			items = onePage(ctx, s.ListResourceTemplates, func(page *mcp.ListResourceTemplatesResult) []*mcp.ResourceTemplate {
				return page.ResourceTemplates
			})
		}
		return names(items, func(item *mcp.ResourceTemplate) string { return item.Name })
	}
	return nil, broken("unknown kind " + kind)
}

// onePage gives a single list request the shape of the SDK's iterators.
func onePage[Params, Page, Item any](
	ctx context.Context, request func(context.Context, *Params) (Page, error), items func(Page) []*Item,
) iter.Seq2[*Item, error] {
	return func(yield func(*Item, error) bool) {
		page, err := request(ctx, nil)
		if err != nil {
			yield(nil, err)
			return
		}
		for _, item := range items(page) {
			if !yield(item, nil) {
				return
			}
		}
	}
}

func names[Item any](items iter.Seq2[*Item, error], name func(*Item) string) ([]string, error) {
	found := []string{}
	for item, err := range items {
		switch {
		case err != nil:
			return nil, err
		case item == nil: // a null in the list, which the SDK passed on
			found = append(found, "")
		default:
			found = append(found, name(item))
		}
	}
	return found, nil
}

// listen maps a filter to the SDK's two kinds of stream: one for list changes, opened by Connect, and one a resource.
func (c *client) listen(ctx context.Context, o order) error {
	var filter struct {
		ToolsListChanged, PromptsListChanged, ResourcesListChanged bool
		ResourceSubscriptions                                      []string
	}
	if err := o.decodeArgs(&filter); err != nil {
		return err
	}
	if c.session.InitializeResult().ProtocolVersion < "2026-07-28" {
		return unsupported("the SDK sends subscriptions/listen only on 2026-07-28")
	}
	if filter.ToolsListChanged || filter.PromptsListChanged || filter.ResourcesListChanged {
		if !c.options.Notifications || c.listensToLists.Swap(true) {
			return unsupported("the SDK listens for list changes only once, as it connects")
		}
		if err := c.awaitListen(ctx); err != nil {
			return err
		}
	}
	for _, uri := range filter.ResourceSubscriptions {
		if err := c.session.Subscribe(ctx, &mcp.SubscribeParams{URI: uri}); err != nil {
			return err
		}
		if err := c.awaitListen(ctx); err != nil {
			return err
		}
	}
	return nil
}

func (c *client) awaitListen(ctx context.Context) error {
	select {
	case err := <-c.listenOpened:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}
