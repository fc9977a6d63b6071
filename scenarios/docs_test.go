package scenarios_test

import (
	"testing"

	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

func examples(t *testing.T) []*scenarios.Scenario { return nil }
