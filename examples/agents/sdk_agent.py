"""An agent on the OpenAI Agents SDK. It answers one turn, which it reads from its standard input."""

import asyncio
import os
import sys
from pathlib import Path

from agents import Agent, Runner, SQLiteSession
from agents.mcp import MCPServerStdio


async def main() -> None:
    async with MCPServerStdio({"command": os.environ["TOOLS"]}, client_session_timeout_seconds=120) as tools:
        agent = Agent(
            name="assistant", instructions=os.environ["SYSTEM"], model=os.environ["MODEL"], mcp_servers=[tools]
        )
        # The home lasts from turn to turn.
        session = SQLiteSession("conversation", Path.home() / "conversation.db")
        result = await Runner.run(agent, sys.stdin.read(), session=session, max_turns=100)
        print(result.final_output)


asyncio.run(main())
