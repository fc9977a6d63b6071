//go:build !sdk_1_0

package main

import (
	"context"
	"errors"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
)

func errorCode(err error) (code int64, ok bool) {
	var rpc *jsonrpc.Error
	if !errors.As(err, &rpc) {
		return 0, false
	}
	return rpc.Code, true
}

func connectContext(ctx context.Context) (_ context.Context, connected func() bool) {
	return ctx, func() bool { return true }
}
