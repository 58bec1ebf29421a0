"""A small agent service on its own model, which speaks Chat Completions.

usage: deployed_agent.py PORT BASE_URL MODEL
"""

import json
import os
import sys
import urllib.request
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

PORT, BASE_URL, MODEL = sys.argv[1:]
REVISION = "2026-07-28"


def post(url: str, token: str, body: Any, headers: dict[str, str]) -> Any:
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json", **headers}
    with urllib.request.urlopen(urllib.request.Request(url, json.dumps(body).encode(), headers)) as response:
        return json.load(response)


def mcp(server: dict[str, str], method: str, **params: Any) -> Any:
    meta = {"io.modelcontextprotocol/protocolVersion": REVISION, "io.modelcontextprotocol/clientCapabilities": {}}
    request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": {**params, "_meta": meta}}
    return post(server["url"], server["token"], request, {"MCP-Protocol-Version": REVISION})["result"]


conversations: dict[str, list[Any]] = {}


def answer(turn: Any) -> str:
    messages = conversations.setdefault(turn["episode"], [{"role": "system", "content": turn["system"] or ""}])
    messages.append({"role": "user", "content": turn["message"]})
    tools = [
        {
            "type": "function",
            "function": {"name": tool["name"], "description": tool["description"], "parameters": tool["inputSchema"]},
        }
        for tool in mcp(turn["mcp"], "tools/list")["tools"]
    ]
    while True:
        request = {"model": MODEL, "messages": messages, "tools": tools}
        reply = post(f"{BASE_URL}/chat/completions", os.environ.get("OPENAI_API_KEY", "none"), request, {})
        message = reply["choices"][0]["message"]
        messages.append(message)
        if not message.get("tool_calls"):
            return message["content"] or ""
        for call in message["tool_calls"]:
            name, arguments = call["function"]["name"], json.loads(call["function"]["arguments"] or "{}")
            result = mcp(turn["mcp"], "tools/call", name=name, arguments=arguments)
            messages.append({"role": "tool", "tool_call_id": call["id"], "content": result["content"][0]["text"]})


class Handler(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        turn = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        body = json.dumps({"reply": answer(turn)}).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


server = ThreadingHTTPServer(("127.0.0.1", int(PORT)), Handler)
print(f"http://127.0.0.1:{server.server_port}/turn", flush=True)
server.serve_forever()
