// Command client connects to the URL that the conformance suite gives it, lists the tools and calls one.
package main

import (
	"context"
	"errors"
	"log"
	"os"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

func main() {
	if err := run(context.Background(), os.Args[len(os.Args)-1]); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, url string) error {
	client := mcp.NewClient(&mcp.Implementation{Name: "bench", Version: "1"}, nil)
	session, err := client.Connect(ctx, &mcp.StreamableClientTransport{Endpoint: url}, nil)
	if err != nil {
		return err
	}
	if _, err = session.ListTools(ctx, nil); err == nil {
		_, err = session.CallTool(ctx, &mcp.CallToolParams{Name: "add_numbers", Arguments: map[string]int{"a": 2, "b": 3}})
	}
	return errors.Join(err, session.Close())
}
