package scenarios

import "cmp"

// VerbComplete asks for the values that a prompt's argument could have.
const VerbComplete Verb = "complete"

func completeStep() stepKind {
	return stepKind{
		verb:    VerbComplete,
		bare:    true,
		keys:    []string{"timeout", "background", "expect"},
		read:    func(_ stepReader, step *Step, _, value *node) { step.Target = cmp.Or(value.Name(), PromptName) },
		order:   orderWithArgs,
		methods: sends("completion/complete"),
		schema: `{"description": "Completes an argument of this prompt, or of the server's own.", "if": {"enum": [null, true]},
			"else": {"$ref": "#/definitions/text"}}`,
	}
}
