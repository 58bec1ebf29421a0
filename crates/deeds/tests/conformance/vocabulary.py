"""Prints every finish reason and type of error that the SDKs know, by where it stands in a reply."""

import json
import typing

import botocore.session
from anthropic.types import StopReason
from anthropic.types.beta import BetaStopReason
from anthropic.types.shared import ErrorType
from google.genai import types as gemini
from openai.types.chat import chat_completion, chat_completion_chunk
from openai.types.responses import ResponseError, ResponseStatus
from openai.types.responses.response import IncompleteDetails


def words(*kinds):
    found = set()
    for kind in kinds:
        found |= {kind} if isinstance(kind, str) else set(words(*typing.get_args(kind)))
    return sorted(found)


def field(model, name):
    return model.model_fields[name].annotation


bedrock = botocore.session.get_session().get_service_model("bedrock-runtime")
known = {
    "chat finish": words(*(field(reply.Choice, "finish_reason") for reply in (chat_completion, chat_completion_chunk))),
    "responses status": words(ResponseStatus),
    "responses incomplete": words(field(IncompleteDetails, "reason")),
    "responses error": words(field(ResponseError, "code")),
    "messages stop": words(StopReason, BetaStopReason),
    "messages error": words(ErrorType),
    "bedrock error": [name for name in bedrock.shape_for("ResponseStream").members if name != "chunk"],
    "gemini finish": [reason.value for reason in gemini.FinishReason],
    "gemini block": [reason.value for reason in gemini.BlockedReason],
}
print(json.dumps(known))
