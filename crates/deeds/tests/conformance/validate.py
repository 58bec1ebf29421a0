"""Checks requests against the SDKs' own types, and prints a line for each that does not fit.

Each line of the input is `[path, body]`. An unknown key is a mistake, as it is to the servers.
"""

import collections.abc
import functools
import json
import sys
import types
import typing

import typing_extensions
from anthropic.types import message_create_params
from google.genai import types as gemini
from openai.types.chat import completion_create_params
from openai.types.responses import response_compact_params, response_create_params


@functools.cache
def fields_of(kind):
    hints = typing_extensions.get_type_hints(kind, include_extras=True)
    required = {name for name, hint in hints.items() if typing.get_origin(hint) is typing_extensions.Required}
    return typing_extensions.get_type_hints(kind), required


def mistakes(value, kind, place):
    origin, args = typing.get_origin(kind), typing.get_args(kind)
    if kind in (object, typing.Any):
        return []
    if isinstance(kind, typing_extensions.TypeAliasType):
        return mistakes(value, kind.__value__, place)
    if origin is typing.Annotated:
        return mistakes(value, args[0], place)
    if origin in (typing.Union, types.UnionType):
        each = [mistakes(value, one, place) for one in args]
        return [] if [] in each else max(each, key=lambda found: (-len(found), len(found[0])))
    if origin is typing.Literal:
        return [] if value in args else [f"{place}: {value!r} is none of {args[:6]}"]
    if typing_extensions.is_typeddict(kind) and isinstance(value, dict):
        hints, required = fields_of(kind)
        found = [f"{place}.{name}: missing" for name in required - value.keys()]
        found += [f"{place}.{name}: unknown" for name in value.keys() - hints.keys()]
        return found + [
            m for name in value.keys() & hints.keys() for m in mistakes(value[name], hints[name], f"{place}.{name}")
        ]
    if origin in (dict, collections.abc.Mapping) and isinstance(value, dict):
        return [m for name, inner in value.items() for m in mistakes(inner, args[1], f"{place}.{name}")]
    if len(args) == 1 and isinstance(value, list):
        return [m for at, item in enumerate(value) for m in mistakes(item, args[0], f"{place}[{at}]")]
    is_plain = kind in (str, int, float, bool, type(None))
    if is_plain and (type(value) is kind or (kind is float and type(value) is int)):
        return []
    return [f"{place}: {str(value)[:40]!r} is no {getattr(kind, '__name__', kind)}"] * 9


def gemini_mistakes(body):
    kinds = {
        "contents": gemini.Content,
        "systemInstruction": gemini.Content,
        "tools": gemini.Tool,
        "toolConfig": gemini.ToolConfig,
        "generationConfig": gemini.GenerationConfig,
    }
    try:
        for name, value in body.items():
            for one in value if isinstance(value, list) else [value]:
                kinds[name].model_validate_json(json.dumps(one))
    except (KeyError, ValueError) as error:
        return [str(error).replace("\n", " ")]
    return []


def check(path, body):
    if path.endswith("/chat/completions"):
        # OpenAI sends no reasoning here. It goes back only to a server that does.
        for message in body["messages"]:
            message.pop("reasoning_content", None)
        return mistakes(body, completion_create_params.CompletionCreateParams, "")
    if path.endswith("/responses"):
        return mistakes(body, response_create_params.ResponseCreateParams, "")
    if path.endswith("/responses/compact"):
        return mistakes(body, response_compact_params.ResponseCompactParams, "")
    if path.endswith("/messages"):
        # The SDK describes a later version of the API, which lacks only these of what we send.
        rest = {name: value for name, value in body.items() if name not in ("temperature", "top_p")}
        return mistakes(rest, message_create_params.MessageCreateParams, "")
    return gemini_mistakes(body)


for line in sys.stdin:
    path, body = json.loads(line)
    for mistake in sorted(set(check(path, body))):
        print(path, mistake)
