package scenarios

import "cmp"

// VerbPrompt gets a prompt.
const VerbPrompt Verb = "prompt"

// PromptName is the prompt that the fault server always offers.
const PromptName = "greeting"

func promptStep() stepKind {
	return stepKind{
		verb:    VerbPrompt,
		bare:    true,
		keys:    []string{"args", "timeout", "progress", "background", "expect"},
		read:    func(_ stepReader, step *Step, _, value *node) { step.Target = cmp.Or(value.Name(), PromptName) },
		order:   orderWithArgs,
		methods: sends("prompts/get"),
		schema: `{"description": "Gets this prompt, or the server's own.", "if": {"enum": [null, true]},
			"else": {"$ref": "#/definitions/text"}}`,
	}
}
