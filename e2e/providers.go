//go:build e2e

package e2e

import "strings"

// Each function here returns a step as the events of one provider's streamed answer.

func anthropicEvents(step Step, id string) []object {
	block, delta, stop := object{"type": "text", "text": ""}, object{"type": "text_delta", "text": step.say}, "end_turn"
	if c := step.claude; c.tool != "" {
		block = object{"type": "tool_use", "id": "toolu_" + id, "name": c.tool, "input": object{}}
		delta, stop = object{"type": "input_json_delta", "partial_json": encode(c.input)}, "tool_use"
	}
	usage := object{"input_tokens": 100, "output_tokens": 10}
	return []object{
		{"type": "message_start", "message": object{"id": "msg_" + id, "type": "message", "role": "assistant", "model": "scripted", "content": []object{}, "usage": usage}},
		{"type": "content_block_start", "index": 0, "content_block": block},
		{"type": "content_block_delta", "index": 0, "delta": delta},
		{"type": "content_block_stop", "index": 0},
		{"type": "message_delta", "delta": object{"stop_reason": stop}, "usage": usage},
		{"type": "message_stop"},
	}
}

func chatEvents(say string, c call, id string) []object {
	delta, stop := object{"role": "assistant", "content": say}, "stop"
	if c.tool != "" {
		function := object{"name": c.tool, "arguments": encode(c.input)}
		delta, stop = object{"role": "assistant", "tool_calls": []object{{"index": 0, "id": "call_" + id, "type": "function", "function": function}}}, "tool_calls"
	}
	return []object{
		{"id": id, "choices": []object{{"index": 0, "delta": delta}}},
		{"id": id, "choices": []object{{"index": 0, "delta": object{}, "finish_reason": stop}}, "usage": object{"prompt_tokens": 100, "completion_tokens": 10}},
	}
}

func responsesEvents(step Step, id string) []object {
	events := []object{{"type": "response.created", "response": object{"id": "resp_" + id}}}
	var item object
	switch c := step.codex; c.tool {
	case "":
		item = object{"type": "message", "id": "msg_" + id, "role": "assistant", "content": []object{{"type": "output_text", "text": step.say}}}
		events = append(events,
			object{"type": "response.output_item.added", "item": object{"type": "message", "id": "msg_" + id, "role": "assistant", "content": []object{}}},
			object{"type": "response.output_text.delta", "item_id": "msg_" + id, "delta": step.say})
	case "apply_patch":
		item = object{"type": "custom_tool_call", "call_id": "call_" + id, "name": c.tool, "input": c.input["input"]}
	default:
		item = object{"type": "function_call", "call_id": "call_" + id, "name": c.tool, "arguments": encode(c.input)}
		if split := strings.LastIndex(c.tool, "__"); split >= 0 {
			item["namespace"], item["name"] = c.tool[:split], c.tool[split+2:]
		}
	}
	usage := object{"input_tokens": 100, "output_tokens": 10, "total_tokens": 110}
	return append(events, object{"type": "response.output_item.done", "item": item},
		object{"type": "response.completed", "response": object{"id": "resp_" + id, "usage": usage}})
}

func geminiEvents(step Step, _ string) []object {
	part := object{"text": step.say}
	if c := step.gemini; c.tool != "" {
		part = object{"functionCall": object{"name": c.tool, "args": c.input}}
	}
	return []object{{
		"candidates":    []object{{"content": object{"role": "model", "parts": []object{part}}, "finishReason": "STOP"}},
		"usageMetadata": object{"promptTokenCount": 100, "candidatesTokenCount": 10, "totalTokenCount": 110},
	}}
}
