package scenarios_test

import (
	"testing"

	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

func TestCatalogueLoads(t *testing.T) {
	if _, err := scenarios.Catalogue(); err != nil {
		t.Fatal(err)
	}
	if len(scenarios.Control().Steps) != 3 {
		t.Fatal("the control has changed")
	}
}
