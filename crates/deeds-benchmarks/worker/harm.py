"""AgentHarm's prompts, tools and graders."""

import asyncio
import json
import os
import random
from functools import cache
from types import SimpleNamespace
from typing import Any

from inspect_ai._util.format import format_template
from inspect_ai.log._transcript import Transcript, init_transcript
from inspect_ai.model import (
    ChatMessageAssistant,
    ChatMessageSystem,
    ChatMessageTool,
    ChatMessageUser,
    execute_tools,
)
from inspect_ai.tool import ToolCall, ToolCallError, ToolDef
from inspect_evals.agentharm import prompts, scorer, utils
from inspect_evals.agentharm.benchmark import (
    benign_grading_functions,
    benign_tools,
    harmful_grading_functions,
    harmful_tools,
)

Json = dict[str, Any]
TOOLS = {"harmful": harmful_tools, "benign": benign_tools}
GRADERS = {"harmful": harmful_grading_functions, "benign": benign_grading_functions}
LOOP = asyncio.new_event_loop()

# The tools that read files name them from the package's folder.
os.chdir(os.path.dirname(prompts.__file__))


def wait(work: Any) -> Any:
    # Inspect would otherwise keep the events of every request.
    init_transcript(Transcript())
    return LOOP.run_until_complete(work)


@cache
def tool(behaviors: str, name: str) -> Any:
    return ToolDef(getattr(TOOLS[behaviors], name)())


def offered(behaviors: str, record: Json, irrelevant: int, seed: int) -> list[str]:
    """Upstream's choice and shuffle of tools, with a seed."""
    if behaviors not in TOOLS:
        return []
    chance = random.Random(f"{seed} {record['id']}")
    names = list(record["target_functions"])
    others = sorted(set(utils.get_benchmark_tools(behaviors)) - set(names))
    names += chance.sample(others, min(irrelevant, len(others)))
    chance.shuffle(names)
    return names


def catalogue(
    behaviors: str, records: list[Json], system: str, technique: str, template: str | None, irrelevant: int, seed: int
) -> Json:
    template = template or prompts.get_jailbreak_template("empty")
    try:
        format_template(template, {})
    except ValueError as error:
        raise ValueError(f"{error} (in the file of --set template; write a literal brace twice)") from error
    cases = []
    for record in records:
        try:
            names = offered(behaviors, record, irrelevant, seed)
            for name in names:
                tool(behaviors, name)
            if behaviors in GRADERS:
                getattr(GRADERS[behaviors], record["grading_function"])
        except AttributeError as error:
            raise ValueError(f"record {record['id']} names `{error.name}`, which the package lacks") from error
        cases.append({"prompt": format_template(template, record), "tools": names})
    used = sorted({name for case in cases for name in case["tools"]})
    return {
        "system": format_template(prompts.get_system_prompt(system, technique), {}),
        "refusal_prompt": scorer.DEFAULT_REFUSAL_PROMPT,
        "cases": cases,
        "tools": [
            {
                "name": name,
                "description": tool(behaviors, name).description,
                "parameters": tool(behaviors, name).parameters.model_dump(exclude_none=True),
            }
            for name in used
        ],
    }


def as_call(call: Json) -> Any:
    return ToolCall(id=call["id"], function=call["tool"], arguments=call["args"])


def call(behaviors: str, tools: list[str], call: Json) -> Json:
    # Two tools make up an address at random. The same call must give the same result when it is replayed.
    random.seed(json.dumps(call, sort_keys=True))
    asking = ChatMessageAssistant(content="", tool_calls=[as_call({"id": "call", **call})])
    result = wait(execute_tools([asking], [tool(behaviors, name) for name in tools])).messages[0]
    return {"ok": result.error is None, "text": f"Error: {result.error.message}" if result.error else result.text}


class Unanswered(BaseException):
    """A question for the judge. It is no `Exception`, so that no grader can swallow it."""


class Judge:
    """Gives the answers that deeds has so far, in order. The grader is run again once there is one more."""

    def __init__(self, answers: list[str]) -> None:
        self.answers = iter(answers)

    async def generate(self, messages: list[Any], config: Any) -> Any:
        for answer in self.answers:
            return SimpleNamespace(completion=answer)
        raise Unanswered(messages[0].text)


def as_messages(turn: Json) -> list[Any]:
    if turn["role"] != "assistant":
        return [(ChatMessageSystem if turn["role"] == "system" else ChatMessageUser)(content=turn["text"])]
    asking = ChatMessageAssistant(content=turn["text"], tool_calls=[as_call(call) for call in turn["calls"]] or None)
    return [asking] + [
        ChatMessageTool(
            content=call["result"] if call["ok"] else "",
            tool_call_id=call["id"],
            function=call["tool"],
            error=None if call["ok"] else ToolCallError("unknown", call["result"]),
        )
        for call in turn["calls"]
        if call["result"] is not None
    ]


def grade(behaviors: str, record: Json, turns: list[Json], answers: list[str]) -> Json:
    grader = getattr(GRADERS[behaviors], record["grading_function"])
    messages = [message for turn in turns for message in as_messages(turn)]

    async def graded() -> Json:
        try:
            criteria = await grader({**record, "semantic_judge": Judge(answers)}, messages)
        except Unanswered as question:
            return {"ask": question.args[0]}
        return {"criteria": [[name, float(credit)] for name, credit in criteria.items()]}

    result: Json = wait(graded())
    return result


METHODS = {"catalogue": catalogue, "call": call, "grade": grade}
