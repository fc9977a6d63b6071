package scenarios

// VerbPing sends the protocol's ping.
const VerbPing Verb = "ping"

func pingStep() stepKind {
	return stepKind{
		verb:    VerbPing,
		bare:    true,
		keys:    []string{"timeout", "progress", "background", "expect"},
		read:    func(_ stepReader, step *Step, _, value *node) { takesNoValue(step, value) },
		methods: sends("ping"),
		schema:  `{"description": "The protocol's ping.", "allOf": [{"$ref": "#/definitions/nothing"}]}`,
	}
}
