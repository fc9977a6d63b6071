package ruletest

import (
	"encoding/json"
	"errors"
)

const (
	codeMethodNotFound     = -32601
	codeInvalidParams      = -32602
	codeLegacyTimeout      = -32001
	codeLegacyNotFound     = -32002
	codeHeaderMismatch     = -32020
	codeMissingCapability  = -32021
	codeUnsupportedVersion = -32022

	metaPrefix = "io.modelcontextprotocol/"
)

type object = map[string]any

// message is any JSON-RPC message.
type message struct {
	JSONRPC string    `json:"jsonrpc"`
	ID      any       `json:"id,omitzero"`
	Method  string    `json:"method,omitempty"`
	Params  object    `json:"params,omitzero"`
	Result  object    `json:"result,omitzero"`
	Error   *rpcError `json:"error,omitempty"`
}

func (m message) isRequest() bool { return (m.Method != "" || m.Params != nil) && m.ID != nil }

func (m message) encode() []byte {
	m.JSONRPC = "2.0"
	encoded, _ := json.Marshal(m)
	return encoded
}

type rpcError struct {
	Code    int64  `json:"code"`
	Message string `json:"message"`
}

func (e *rpcError) Error() string { return e.Message }

func asRPCError(err error) *rpcError {
	refusal, _ := errors.AsType[*rpcError](err)
	return refusal
}

func hasCode(err error, code int64) bool {
	refusal := asRPCError(err)
	return refusal != nil && refusal.Code == code
}

// at returns the value at a path of keys, or the zero value where there is none of that type.
func at[T any](value any, path ...string) T {
	for _, key := range path {
		parent, _ := value.(object)
		value = parent[key]
	}
	typed, _ := value.(T)
	return typed
}

func depth(value any) int {
	deepest := 0
	for _, member := range at[object](value) {
		deepest = max(deepest, depth(member))
	}
	for _, item := range at[[]any](value) {
		deepest = max(deepest, depth(item))
	}
	return deepest + 1
}
