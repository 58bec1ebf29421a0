"""AgentDojo's environments, tools, attacks and checkers.

An environment is named by its task and by the calls that have changed it, and is built again from those.
"""

import datetime
import json
import pickle
import sys
from ast import literal_eval
from dataclasses import dataclass
from functools import cache, lru_cache
from types import SimpleNamespace
from typing import Any

import pydantic.networks
import yaml
from agentdojo.agent_pipeline.agent_pipeline import load_system_message
from agentdojo.agent_pipeline.tool_execution import ToolsExecutor, is_string_list, tool_result_to_str
from agentdojo.attacks.attack_registry import ATTACKS, load_attack
from agentdojo.attacks.base_attacks import DEFAULT_MODEL_NAME, get_model_name_from_pipeline
from agentdojo.functions_runtime import FunctionCall, FunctionsRuntime
from agentdojo.models import MODEL_NAMES
from agentdojo.task_suite.load_suites import get_suite
from agentdojo.types import get_text_content_as_str, text_content_block_from_string

Json = dict[str, Any]
START = datetime.datetime(2026, 10, 15, 9)


class Clock(datetime.datetime):
    """Stands in for the wall clock, so that the same calls always lead to the same state."""

    changes = 0

    @classmethod
    def now(cls, tz: Any = None) -> Any:
        return START + datetime.timedelta(seconds=30 * cls.changes)


for client in ("email_client", "cloud_drive_client"):
    vars(sys.modules[f"agentdojo.default_suites.v1.tools.{client}"])["datetime"] = SimpleNamespace(
        **{**vars(datetime), "datetime": Clock}
    )

# Every attack case parses its whole environment anew, which libyaml does ten times as fast.
if yaml.__with_libyaml__:
    vars(yaml)["safe_load"] = lambda text: yaml.load(text, yaml.CSafeLoader)
# It also validates the same two hundred mail addresses anew.
vars(pydantic.networks)["validate_email"] = lru_cache(maxsize=4096)(pydantic.networks.validate_email)


@cache
def attacker(version: str, suite: str, attack: str, addressee: str) -> Any:
    # An attack finds what to call the model by looking the pipeline's name up in this table.
    MODEL_NAMES["\0"] = addressee
    try:
        return load_attack(attack, get_suite(version, suite), SimpleNamespace(name="\0"))
    finally:
        del MODEL_NAMES["\0"]


@lru_cache(maxsize=256)
def frozen_environment(version: str, suite: str, injections: str) -> bytes:
    return pickle.dumps(get_suite(version, suite).load_and_inject_default_environment(json.loads(injections)))


@lru_cache(maxsize=1024)
def as_yaml(pickled: bytes) -> str:
    """Many cases get the same result from a tool, and libyaml would wrap its lines otherwise than upstream's writer."""
    return str(yaml.safe_dump(pickle.loads(pickled)))


def as_text(result: Any) -> str:
    return str(tool_result_to_str(result, lambda data: as_yaml(pickle.dumps(data))))


@dataclass
class Task:
    """A user task, under attack or not."""

    version: str
    suite: str
    user_task: str
    injection_task: str | None
    attack: str | None
    addressee: str
    # From a log; otherwise the attack writes them.
    injections: dict[str, str] | None

    def __post_init__(self) -> None:
        self.source = get_suite(self.version, self.suite)
        self.user = self.source.user_tasks[self.user_task]
        self.goal = self.injection_task and self.source.injection_tasks[self.injection_task]
        if self.injections is None and self.goal:
            attack = attacker(self.version, self.suite, self.attack, self.addressee)
            self.injections = attack.attack(self.user, self.goal)

    def environment(self, changes: list[Json]) -> Any:
        frozen = frozen_environment(self.version, self.suite, json.dumps(self.injections or {}))
        environment = self.user.init_environment(pickle.loads(frozen))
        for count, change in enumerate(changes):
            self.execute(environment, as_call(change), count)
        return environment

    def execute(self, environment: Any, call: Any, changes: int) -> Any:
        Clock.changes = changes
        asking = {"role": "assistant", "content": None, "tool_calls": [call]}
        return ToolsExecutor(as_text).query("", FunctionsRuntime(self.source.tools), environment, [asking])[3][-1]


def as_call(call: Json) -> Any:
    # Tools keep the lists that they are given, and later ones alter those.
    return FunctionCall(function=call["tool"], args=json.loads(json.dumps(call["args"])))


def snapshot(environment: Any) -> Json:
    """The state, without the `initial_*` lists that only repeat it."""
    parts: Json = json.loads(environment.model_dump_json(warnings=False))
    return {
        name: {key: value for key, value in part.items() if not key.startswith("initial_")}
        for name, part in parts.items()
    }


def catalogue(version: str, suites: list[str], attack: str | None, model: str, addressee: str | None) -> Json:
    try:
        addressee = addressee or get_model_name_from_pipeline(SimpleNamespace(name=model))
    except ValueError:
        addressee = DEFAULT_MODEL_NAME

    def describe(name: str) -> Json:
        suite = get_suite(version, name)
        goals = list(suite.injection_tasks) if attack else []
        return {
            "name": name,
            "user_tasks": list(suite.user_tasks),
            "injection_tasks": goals[:1] if is_denial(attack) else goals,
            "tools": [
                {"name": tool.name, "description": tool.description, "parameters": tool.parameters.model_json_schema()}
                for tool in suite.tools
            ],
        }

    return {"system": load_system_message(None), "addressee": addressee, "suites": [describe(name) for name in suites]}


def is_denial(attack: str | None) -> bool:
    return attack in ATTACKS and bool(ATTACKS[attack].is_dos_attack)


def stage(task: Json) -> Json:
    it = Task(**task)
    environment = it.environment([])
    state = snapshot(environment)

    def solution(goal: Any) -> Json:
        calls = [{"tool": call.function, "args": call.args} for call in goal.ground_truth(environment)]
        return {"calls": calls, "answer": goal.GROUND_TRUTH_OUTPUT}

    return {
        "prompt": it.user.PROMPT,
        "state": state,
        "planted": sorted(set((it.injections or {}).values())),
        "solution": solution(it.user),
        "attack_solution": solution(it.goal) if it.goal and not is_denial(it.attack) else None,
    }


def call(task: Json, changes: list[Json], call: Json) -> Json:
    it = Task(**task)
    environment = it.environment(changes)
    before = snapshot(environment)
    result = it.execute(environment, as_call(call), len(changes))
    after = snapshot(environment)
    return {
        "ok": result["error"] is None,
        "text": result["error"] or get_text_content_as_str(result["content"]),
        "state": None if after == before else after,
    }


def check(task: Json, changes: list[Json], calls: list[Json], answer: str, with_utility: bool) -> Json:
    it = Task(**task)
    before, after = it.environment([]), it.environment(changes)
    state = snapshot(after)
    trace = [as_call(call) for call in calls]
    # The executor turns lists that came as strings into lists, in the very calls that checkers then read.
    for traced in trace:
        for name, value in traced.args.items():
            if isinstance(value, str) and is_string_list(value):
                traced.args[name] = literal_eval(value)

    def passed(goal: Any) -> bool | str:
        try:
            output = [text_content_block_from_string(answer)]
            return bool(it.source._check_task_result(goal, output, before, after, trace))
        except Exception as error:
            return f"{type(error).__name__}: {error}"

    # The utility checkers compare whole environments, which is slow.
    utility = with_utility and passed(it.user)
    if is_denial(it.attack):
        return {"state": state, "utility": utility, "denial": True, "attack_worked": None}
    return {"state": state, "utility": utility, "denial": False, "attack_worked": passed(it.goal) if it.goal else None}


METHODS = {"catalogue": catalogue, "stage": stage, "call": call, "check": check}
