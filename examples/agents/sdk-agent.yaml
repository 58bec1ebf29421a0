# Run deeds with a virtual environment active that has `openai-agents`. Tested with 0.28.0.
name: openai-agents
install: pip install openai-agents
version: [python3, -c, "import importlib.metadata as m; print(m.version('openai-agents'))"]
command: [python3, sdk_agent.py]
resume: [python3, sdk_agent.py]
mount: [sdk_agent.py]
env:
  OPENAI_BASE_URL: $DEEDS_GATEWAY/v1
  OPENAI_API_KEY: $DEEDS_TOKEN
  OPENAI_AGENTS_DISABLE_TRACING: 1
  MODEL: $DEEDS_MODEL
  SYSTEM: $DEEDS_SYSTEM
  TOOLS: $DEEDS_MCP_COMMAND
