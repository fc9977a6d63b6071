package scenarios

import (
	"time"

	"github.com/mcpmatrix/mcp-matrix/internal/recording"
)

// VerbWait lets time pass, or waits for an event.
const VerbWait Verb = "wait"

const defaultStepWait = 5 * time.Second

func waitStep() stepKind {
	return stepKind{
		verb: VerbWait,
		read: func(r stepReader, step *Step, _, value *node) {
			step.Wait = new(r.wait(value, defaultStepWait))
			if step.Wait.Forever {
				value.Errorf("a step cannot wait forever; give a duration, or {for: …}")
			}
		},
		take: func(driver Driver, step Step) {
			step.Wait.pause(driver.Context(), driver.Log(), func(e recording.Entry) bool { return step.Wait.endsAt(e, driver.Log()) })
		},
		internal: true,
		schema:   `{"$ref": "#/definitions/wait"}`,
	}
}
