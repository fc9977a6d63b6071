package clientschema

func (v version) implementation() shape {
	return object(fields{
		"name": text, "version": text, "title?": v.since(june2025, text),
		"description?": v.since(november2025, text), "websiteUrl?": v.since(november2025, text), "icons?": v.since(november2025, icons),
	})
}

var icons = listOf(object(fields{"src": text, "mimeType?": text, "sizes?": listOf(text), "theme?": word("light", "dark")}))

func (v version) capabilities() shape {
	newer := v.since(november2025, anyObject)
	tasks := object(fields{"list?": anyObject, "cancel?": anyObject, "requests?": object(fields{
		"sampling?":    object(fields{"createMessage?": anyObject}),
		"elicitation?": object(fields{"create?": anyObject}),
	})})
	return object(fields{
		"roots?":        object(fields{"listChanged?": v.legacy(boolean)}),
		"sampling?":     object(fields{"context?": newer, "tools?": newer}),
		"elicitation?":  v.since(june2025, object(fields{"form?": newer, "url?": newer})),
		"tasks?":        v.since(november2025, v.legacy(tasks)),
		"experimental?": mapOf(anyObject),
		"extensions?":   v.since(july2026, mapOf(anyObject)),
	})
}

func (v version) roots() shape {
	root := object(fields{"uri": text, "name?": text, "_meta?": v.since(june2025, anyObject)})
	return object(fields{"roots": listOf(root), "_meta?": v.legacy(anyObject)})
}

func (v version) elicited() shape {
	return object(fields{
		"action":   word("accept", "decline", "cancel"),
		"content?": mapOf(either(scalar, number, v.since(november2025, listOf(text)))),
		"_meta?":   v.legacy(anyObject),
	})
}

// block is a piece of content of one type.
func (v version) block(kind string, own fields) shape {
	annotations := object(fields{"audience?": listOf(role), "priority?": fraction, "lastModified?": v.since(june2025, text)})
	return object(fields{"type": word(kind), "annotations?": annotations, "_meta?": v.since(june2025, anyObject)}, own)
}

func (v version) media() shape {
	encoded := fields{"data": text, "mimeType": text}
	return either(v.block("text", fields{"text": text}), v.block("image", encoded), v.since(march2025, v.block("audio", encoded)))
}

func (v version) toolContent() shape {
	link := fields{"uri": text, "name": text, "title?": text, "description?": text, "mimeType?": text, "size?": integer, "icons?": icons}
	stored := fields{"uri": text, "mimeType?": text, "_meta?": anyObject}
	embedded := fields{"resource": either(object(stored, fields{"text": text}), object(stored, fields{"blob": text}))}
	return either(v.media(), v.block("resource_link", link), v.block("resource", embedded))
}

func (v version) sampled() shape {
	content := v.media()
	if v >= november2025 {
		use := object(fields{"type": word("tool_use"), "id": text, "name": text, "input": anyObject, "_meta?": anyObject})
		result := object(fields{
			"type": word("tool_result"), "toolUseId": text, "content": listOf(v.toolContent()), "isError?": boolean,
			"structuredContent?": v.legacy(anyObject), "_meta?": anyObject,
		})
		one := either(content, use, result)
		content = either(one, listOf(one))
	}
	return object(fields{"role": role, "model": text, "content": content, "stopReason?": text, "_meta?": anyObject})
}
