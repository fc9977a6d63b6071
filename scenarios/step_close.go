package scenarios

// VerbClose closes the client.
const VerbClose Verb = "close"

func closeStep() stepKind {
	return stepKind{
		verb: VerbClose,
		bare: true,
		keys: []string{"timeout", "background", "expect"},
		read: func(r stepReader, step *Step, n, value *node) {
			takesNoValue(step, value)
			r.checkConnected(n)
			r.earlier.closed |= r.variants
		},
		take:   Driver.Close,
		schema: `{"$ref": "#/definitions/nothing"}`,
	}
}
