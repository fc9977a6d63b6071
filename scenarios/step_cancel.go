package scenarios

// VerbCancel cancels an earlier background step.
const VerbCancel Verb = "cancel"

func cancelStep() stepKind {
	return stepKind{
		verb:   VerbCancel,
		read:   readBackgroundTarget,
		take:   Driver.Cancel,
		schema: `{"description": "Cancels this background step.", "allOf": [{"$ref": "#/definitions/text"}]}`,
	}
}
