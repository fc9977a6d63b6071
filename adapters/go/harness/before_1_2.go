//go:build sdk_1_0

package main

import "context"

// Releases 1.0 and 1.1 keep the type of a JSON-RPC error private, so an application cannot ask for its code.
func errorCode(error) (code int64, ok bool) { return 0, false }

// connectContext ends with ctx, but only until connected is called. These releases go on using the context of Connect
// for every GET and for the DELETE.
func connectContext(ctx context.Context) (_ context.Context, connected func() bool) {
	lasting, cancel := context.WithCancel(context.WithoutCancel(ctx))
	return lasting, context.AfterFunc(ctx, cancel)
}
