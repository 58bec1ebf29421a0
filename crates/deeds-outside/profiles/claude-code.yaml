# Tested with 2.1.358.
install: npm install -g @anthropic-ai/claude-code
version: [claude, --version]
command: [claude, --print]
resume: [claude, --print, --continue]
args:
  - --model
  - $DEEDS_MODEL
  - --append-system-prompt
  - $DEEDS_SYSTEM
  - --mcp-config
  - /home/agent/.claude/mcp.json
  - --strict-mcp-config
  - --dangerously-skip-permissions
env:
  ANTHROPIC_BASE_URL: $DEEDS_GATEWAY
  ANTHROPIC_API_KEY: $DEEDS_TOKEN
  API_TIMEOUT_MS: 3600000
  MCP_TIMEOUT: 120000
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1
  ENABLE_TOOL_SEARCH: false
files:
  .claude/mcp.json:
    mcpServers:
      env: {type: http, url: $DEEDS_MCP_URL, headers: {Authorization: Bearer $DEEDS_TOKEN}}
  .claude/settings.json:
    # Files in the sandbox have a fixed date, and an old session would be deleted.
    cleanupPeriodDays: 36500
    skipWebFetchPreflight: true
skills: .claude/skills
memory: .claude/CLAUDE.md
