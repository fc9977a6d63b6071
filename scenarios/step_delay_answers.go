package scenarios

// VerbDelayAnswers makes the application take this long over each later elicitation, as a user would.
const VerbDelayAnswers Verb = "delay-answers"

func delayAnswersStep() stepKind {
	return stepKind{
		verb: VerbDelayAnswers,
		keys: []string{"expect"},
		// The order needs no deadline, so its timeoutMs carries the delay.
		read:   func(_ stepReader, step *Step, _, value *node) { step.Timeout = value.Positive(DefaultTimeout) },
		schema: `{"description": "How long each later elicitation takes to answer.", "allOf": [{"$ref": "#/definitions/duration"}]}`,
	}
}
