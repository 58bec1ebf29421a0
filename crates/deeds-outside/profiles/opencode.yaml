# Tested with 1.19.5.
install: npm install -g opencode-ai
version: [opencode, --version]
command: [opencode, run, --title, task]
resume: [opencode, run, --continue]
args: [--pure, --model, gateway/$DEEDS_MODEL]
env:
  npm_config_offline: true
  OPENCODE_DISABLE_AUTOUPDATE: 1
  OPENCODE_DISABLE_DEFAULT_PLUGINS: 1
  OPENCODE_DISABLE_LSP_DOWNLOAD: 1
  OPENCODE_DISABLE_MODELS_FETCH: 1
files:
  .config/opencode/system.md: $DEEDS_SYSTEM
  .config/opencode/opencode.json:
    provider:
      gateway:
        npm: "@ai-sdk/openai-compatible"
        options: {baseURL: $DEEDS_GATEWAY/v1, apiKey: $DEEDS_TOKEN}
        models: {$DEEDS_MODEL: {}}
    mcp:
      env: {type: remote, url: $DEEDS_MCP_URL, headers: {Authorization: Bearer $DEEDS_TOKEN}, oauth: false, timeout: 120000}
    instructions: [/home/agent/.config/opencode/system.md]
    permission: allow
    share: disabled
    snapshot: false
skills: .config/opencode/skills
memory: .config/opencode/AGENTS.md
