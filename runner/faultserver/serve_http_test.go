package faultserver

import (
	"strings"
	"testing"
)

// This asks resolve alone, so that a fault in it could open no port.
func TestWildcardHostsAreRefused(t *testing.T) {
	for _, host := range []string{"", "*", "0.0.0.0", "::", "[::]", "0:0:0:0:0:0:0:0", "::ffff:0.0.0.0", "::%lo"} {
		if _, err := (Endpoint{Host: host, Path: "/mcp"}).resolve(); err == nil || !strings.Contains(err.Error(), "no authentication") {
			t.Errorf("%q: %v", host, err)
		}
	}
	for _, host := range []string{"127.0.0.1", "localhost", "::1", "[::1]"} {
		if address, err := (Endpoint{Host: host, Path: "/mcp"}).resolve(); err != nil || !address.IP.IsLoopback() {
			t.Errorf("%q: %v %v", host, address, err)
		}
	}
}
