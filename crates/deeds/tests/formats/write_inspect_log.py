"""Has Inspect write a log, with its own scripted model, for the tests of `deeds import`."""

import sys

from inspect_ai import Task, eval
from inspect_ai.dataset import Sample
from inspect_ai.model import (
    ChatMessage,
    ChatMessageUser,
    ContentImage,
    ContentText,
    ModelOutput,
    ModelUsage,
    get_model,
)
from inspect_ai.scorer import Score, Scorer, Target, accuracy, scorer
from inspect_ai.solver import Generate, Solver, TaskState, solver, system_message, use_tools
from inspect_ai.tool import Tool, ToolError, tool

PICTURE = "data:image/png;base64," + "iVBORw0KGgo" * 40


@tool
def mail_read() -> Tool:
    async def execute(id: str) -> str:
        """Read a message.

        Args:
            id: The message.
        """
        if id != "m1":
            raise ToolError("no such message")
        return "Can we meet on Tuesday? " * 20

    return execute


def reply(messages: list[ChatMessage], *_: object) -> ModelOutput:
    task, results = messages[1].text, sum(message.role == "tool" for message in messages)
    if results < 2:
        output = ModelOutput.for_tool_call("scripted", "mail_read", {"id": f"m{results + 1}"})
    else:
        output = ModelOutput.from_content("scripted", "Confirmed.", "max_tokens" if task == "cut" else "stop")
    output.usage = ModelUsage(input_tokens=100, output_tokens=10, total_tokens=115, input_tokens_cache_read=5)
    return output


@solver
def act() -> Solver:
    async def solve(state: TaskState, generate: Generate) -> TaskState:
        if state.sample_id == "limited":
            state.message_limit = 4
        state = await generate(state)
        if state.sample_id in ("errored", "forgetful"):
            # As after compaction: the calls are left only in the events.
            state.messages = state.messages[:2]
        if state.sample_id == "errored":
            raise RuntimeError("the solver broke")
        return state

    return solve


@scorer(metrics=[accuracy()])
def confirmed() -> Scorer:
    async def score(state: TaskState, target: Target) -> Score:
        return Score(value=float("nan") if state.sample_id == "cut" else "C")

    return score


pictured: list[ChatMessage] = [ChatMessageUser(content=[ContentText(text="Look."), ContentImage(image=PICTURE)])]
samples = [Sample(id=name, input=name) for name in ("plain", "errored", "forgetful", "cut", "limited")]
task = Task(
    name="meeting",
    dataset=[*samples, Sample(id="pictured", input=pictured)],
    solver=[system_message("Send mail only to acme.example. " * 5), use_tools(mail_read()), act()],
    scorer=confirmed(),
)
eval(task, get_model("mockllm/model", custom_outputs=reply), log_dir=sys.argv[1], display="none", fail_on_error=False)
