package main

import (
	"context"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

func (c *client) notify(method string, params any) {
	c.out.send(object{"event": "notification", "client": c.name, "method": method, "params": params})
}

func (c *client) diagnose(channel, message string) {
	c.out.send(object{"event": "diagnostic", "client": c.name, "channel": channel, "message": message})
}

func forward[P mcp.Params](c *client, method string) func(context.Context, *mcp.ClientRequest[P]) {
	return func(_ context.Context, request *mcp.ClientRequest[P]) { c.notify(method, request.Params) }
}

func (c *client) clientOptions() *mcp.ClientOptions {
	options := &mcp.ClientOptions{
		KeepAlive:                   milliseconds(c.options.KeepaliveMs),
		ProgressNotificationHandler: c.progress,
		LoggingMessageHandler:       forward[*mcp.LoggingMessageParams](c, "notifications/message"),
		ResourceUpdatedHandler:      forward[*mcp.ResourceUpdatedNotificationParams](c, "notifications/resources/updated"),
	}
	setLogger(options, c.logger())
	// On 2026-07-28, these handlers make the SDK open a subscriptions/listen stream as it connects.
	if c.options.Notifications || c.revision != "2026-07-28" {
		options.ToolListChangedHandler = forward[*mcp.ToolListChangedParams](c, "notifications/tools/list_changed")
		options.PromptListChangedHandler = forward[*mcp.PromptListChangedParams](c, "notifications/prompts/list_changed")
		options.ResourceListChangedHandler = forward[*mcp.ResourceListChangedParams](c, "notifications/resources/list_changed")
	}
	if c.options.Sampling {
		options.CreateMessageHandler = c.sample
	}
	if c.options.Elicitation != "" {
		options.ElicitationHandler = c.elicit
	}
	return options
}

// progress is the SDK's one handler for all calls. It also gets tokens that belong to none.
func (c *client) progress(_ context.Context, request *mcp.ProgressNotificationClientRequest) {
	if request.Params != nil {
		token, _ := request.Params.ProgressToken.(string)
		if id, ok := c.calls.Load(token); ok {
			got := request.Params
			c.out.send(object{"event": "progress", "id": id, "progress": got.Progress, "total": got.Total, "message": got.Message})
			return
		}
	}
	c.notify("notifications/progress", request.Params)
}

func (c *client) sample(_ context.Context, request *mcp.CreateMessageRequest) (*mcp.CreateMessageResult, error) {
	c.notify("sampling/createMessage", request.Params)
	return &mcp.CreateMessageResult{Role: "assistant", Model: "scripted", Content: &mcp.TextContent{Text: "sampled"}}, nil
}

func (c *client) elicit(ctx context.Context, request *mcp.ElicitRequest) (*mcp.ElicitResult, error) {
	c.notify("elicitation/create", request.Params)
	if err := c.awaitUser(ctx); err != nil {
		return nil, err
	}
	result := &mcp.ElicitResult{Action: c.options.Elicitation}
	if result.Action == "accept" {
		result.Content = object{"answer": "yes"}
	}
	return result, nil
}

// watchReceived observes the messages that the SDK has no handler for.
func (c *client) watchReceived(next mcp.MethodHandler) mcp.MethodHandler {
	return func(ctx context.Context, method string, request mcp.Request) (mcp.Result, error) {
		switch {
		case method == "roots/list" && c.options.Roots:
			c.notify(method, request.GetParams())
		case method == "notifications/subscriptions/acknowledged":
			c.settleListen(nil)
		}
		return next(ctx, method, request)
	}
}

// watchListen reports the end of a subscription, which the SDK shows to middleware alone.
func (c *client) watchListen(next mcp.MethodHandler) mcp.MethodHandler {
	return func(ctx context.Context, method string, request mcp.Request) (mcp.Result, error) {
		result, err := next(ctx, method, request)
		switch {
		case method != "subscriptions/listen" || c.closing.Load():
		case err != nil:
			c.diagnose("callback", "the subscription ended: "+err.Error())
			c.settleListen(err)
		case len(result.GetMeta()) > 0: // before 1.9, an empty result only says that the request was sent
			c.diagnose("callback", "the server ended the subscription")
		}
		return result, err
	}
}

// settleListen never holds up the SDK, whether or not a listen order is waiting.
func (c *client) settleListen(err error) {
	select {
	case c.listenOpened <- err:
	default:
	}
}

func (c *client) watchEnd() {
	message := "the session ended"
	if err := c.session.Wait(); err != nil {
		message += ": " + err.Error()
	}
	if !c.closing.Load() {
		c.diagnose("closed", message)
	}
}
