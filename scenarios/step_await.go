package scenarios

// VerbAwait waits for an earlier background step.
const VerbAwait Verb = "await"

func awaitStep() stepKind {
	return stepKind{
		verb:     VerbAwait,
		keys:     []string{"timeout", "expect"},
		read:     readBackgroundTarget,
		take:     func(driver Driver, step Step) { driver.Await(step.Target) },
		internal: true,
		schema:   `{"description": "Waits for this background step.", "allOf": [{"$ref": "#/definitions/text"}]}`,
	}
}
