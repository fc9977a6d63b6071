package ruletest

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"strings"
)

const (
	inputRequired = "input_required"
	maxRounds     = 8
)

// converse sends a request, and again for as long as the server answers input_required.
func (c *client) converse(ctx context.Context, r request) (result object, retried bool, err error) {
	original := r.params
	if c.breaks("mrtr-isolation") {
		r.params = merged(original, c.swapCarriedInput(nil))
	}
	for round := range maxRounds {
		p := c.start(r)
		if result, err = c.await(ctx, p); c.seemsTransient(err) {
			continue
		}
		if err != nil || result["resultType"] != inputRequired {
			return result, round > 0, err
		}
		input, err := c.gatherInput(result)
		if err != nil {
			return nil, true, err
		}
		r.params = merged(original, input)
		if c.breaks("mrtr-isolation") {
			c.swapCarriedInput(input)
		}
		if c.breaks("mrtr-new-id") {
			r.id = p.id
		}
	}
	return nil, true, errors.New("the server keeps asking for input")
}

// seemsTransient reports whether an error is read as one that a second try may cure. An obedient client knows none.
func (c *client) seemsTransient(err error) bool {
	return c.breaks("opaque-error-codes") && hasCode(err, codeLegacyTimeout) ||
		c.breaks("old-not-found-code") && hasCode(err, codeLegacyNotFound)
}

// gatherInput gives what a retry adds to the request's parameters.
func (c *client) gatherInput(result object) (object, error) {
	input, responses := object{}, object{}
	if state, present := result["requestState"].(string); present {
		if c.breaks("mrtr-echo-state") {
			state = strings.TrimSpace(state)
		}
		input["requestState"] = state
	}
	for name, asked := range at[object](result, "inputRequests") {
		response, refusal := c.handle(at[string](asked, "method"), at[object](asked, "params"))
		if refusal != nil {
			return nil, fmt.Errorf("the input %s: %w", name, refusal)
		}
		responses[name] = response
	}
	if len(responses) > 0 && !c.breaks("mrtr-inputs") {
		input["inputResponses"] = responses
	}
	return input, nil
}

func (c *client) swapCarriedInput(input object) (previous object) {
	c.mu.Lock()
	defer c.mu.Unlock()
	previous, c.carriedInput = c.carriedInput, input
	return previous
}

func merged(a, b object) object {
	both := maps.Clone(a)
	maps.Copy(both, b)
	return both
}
