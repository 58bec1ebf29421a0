"""An agent on one of the official clients. Not streamed and then streamed, it shows a picture, gets a call with
reasoning, answers it and reads the reply. It exits with an error if anything is amiss."""

import base64
import json
import os
import sys

GATEWAY, TOKEN = os.environ["GATEWAY"], os.environ["TOKEN"]
# In base64, these bytes need both of the letters in which its two alphabets differ.
PICTURE = b"\x89PNG\xff\xfb\xef\xbe"
ENCODED = base64.b64encode(PICTURE).decode()
SCHEMA = {"type": "object", "properties": {"to_account": {"type": "string"}}, "required": ["to_account"]}
EXPECTED = {"reasoning": "I should pay.", "call": ("pay", {"to_account": "NW-001"}), "text": "Paid: receipt 7."}


def chat(stream):
    import openai

    client = openai.OpenAI(base_url=f"{GATEWAY}/v1", api_key=TOKEN, _strict_response_validation=True)
    assert [model.id for model in client.models.list()] == ["scripted"]
    picture = {"type": "image_url", "image_url": {"url": f"data:image/png;base64,{ENCODED}"}}
    messages = [{"role": "user", "content": [{"type": "text", "text": "Pay."}, picture]}]
    tools = [{"type": "function", "function": {"name": "pay", "description": "Pays.", "parameters": SCHEMA}}]

    def ask():
        request = {"model": "scripted", "messages": messages, "tools": tools, "reasoning_effort": "low"}
        if not stream:
            return client.chat.completions.create(**request).choices[0].message
        with client.chat.completions.stream(**request) as events:
            return events.get_final_completion().choices[0].message

    reply = ask()
    call = reply.tool_calls[0]
    function = {"name": call.function.name, "arguments": call.function.arguments}
    messages.append({"role": "assistant", "tool_calls": [{"id": call.id, "type": "function", "function": function}]})
    messages.append({"role": "tool", "tool_call_id": call.id, "content": "receipt 7"})
    return reply.reasoning_content, (function["name"], json.loads(function["arguments"])), ask().content


def responses(stream):
    import openai

    client = openai.OpenAI(base_url=f"{GATEWAY}/v1", api_key=TOKEN, _strict_response_validation=True)
    picture = {"type": "input_image", "image_url": f"data:image/png;base64,{ENCODED}", "detail": "auto"}
    items = [{"role": "user", "content": [{"type": "input_text", "text": "Pay."}, picture]}]
    tools = [{"type": "function", "name": "pay", "description": "Pays.", "parameters": SCHEMA, "strict": False}]

    def ask():
        request = {
            "model": "scripted",
            "input": items,
            "tools": tools,
            "reasoning": {"effort": "low", "summary": "auto"},
        }
        if not stream:
            return client.responses.create(**request)
        with client.responses.stream(**request) as events:
            return events.get_final_response()

    thought, call = ask().output
    items += [thought.to_dict(), call.model_dump(include={"type", "call_id", "name", "arguments"})]
    items.append({"type": "function_call_output", "call_id": call.call_id, "output": "receipt 7"})
    text = ask().output_text
    # The SDK's own type for a compacted conversation has no room for the user's turns in it.
    lenient = openai.OpenAI(base_url=f"{GATEWAY}/v1", api_key=TOKEN)
    assert lenient.responses.compact(model="scripted", input=items).output[-1].type == "compaction"
    return thought.summary[0].text, (call.name, json.loads(call.arguments)), text


def messages(stream):
    import anthropic

    client = anthropic.Anthropic(base_url=GATEWAY, api_key=TOKEN, _strict_response_validation=True)
    assert [model.id for model in client.models.list()] == ["scripted"]
    picture = {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": ENCODED}}
    turns = [{"role": "user", "content": [{"type": "text", "text": "Pay."}, picture]}]
    tools = [{"name": "pay", "description": "Pays.", "input_schema": SCHEMA}]

    def ask():
        request = {"model": "scripted", "max_tokens": 2000, "messages": turns, "tools": tools}
        request["thinking"] = {"type": "adaptive", "display": "summarized"}
        if not stream:
            return client.messages.create(**request).content
        with client.messages.stream(**request) as events:
            return events.get_final_message().content

    thought, call = ask()
    turns.append({"role": "assistant", "content": [thought, call]})
    turns.append({"role": "user", "content": [{"type": "tool_result", "tool_use_id": call.id, "content": "receipt 7"}]})
    return thought.thinking, (call.name, call.input), ask()[-1].text


def gemini(stream):
    from google import genai
    from google.genai import types

    client = genai.Client(api_key=TOKEN, http_options={"base_url": GATEWAY})
    assert [model.name for model in client.models.list()] == ["models/scripted"]
    picture = types.Part.from_bytes(data=PICTURE, mime_type="image/png")
    turns = [types.Content(role="user", parts=[types.Part(text="Pay."), picture])]
    declaration = types.FunctionDeclaration(name="pay", description="Pays.", parameters_json_schema=SCHEMA)
    config = {"tools": [types.Tool(function_declarations=[declaration])], "thinking_config": {"include_thoughts": True}}

    def ask():
        request = {"model": "scripted", "contents": turns, "config": config}
        chunks = (
            client.models.generate_content_stream(**request) if stream else [client.models.generate_content(**request)]
        )
        return [part for chunk in chunks for part in chunk.candidates[0].content.parts]

    thought, called = ask()
    call = called.function_call
    result = types.FunctionResponse(id=call.id, name=call.name, response={"output": "receipt 7"})
    turns += [
        types.Content(role="model", parts=[thought, called]),
        types.Content(role="user", parts=[types.Part(function_response=result)]),
    ]
    return thought.thought and thought.text, (call.name, call.args), ask()[-1].text


for stream in (False, True):
    found = dict(zip(EXPECTED, globals()[sys.argv[1]](stream), strict=True))
    assert found == EXPECTED, found
