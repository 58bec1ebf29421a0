# Tested with 0.177.3.
install: npm install -g @openai/codex
version: [codex, --version]
command: [codex, exec, --skip-git-repo-check, "-"]
resume: [codex, exec, --skip-git-repo-check, resume, --last, "-"]
env:
  GATEWAY_KEY: $DEEDS_TOKEN
files:
  .codex/config.toml:
    model: $DEEDS_MODEL
    model_provider: gateway
    model_providers:
      gateway:
        name: gateway
        base_url: $DEEDS_GATEWAY/v1
        env_key: GATEWAY_KEY
        wire_api: responses
        stream_idle_timeout_ms: 3600000
    developer_instructions: $DEEDS_SYSTEM
    mcp_servers:
      env:
        url: $DEEDS_MCP_URL
        bearer_token_env_var: GATEWAY_KEY
        required: true
        startup_timeout_sec: 120
        default_tools_approval_mode: approve
    approval_policy: never
    # Its own sandbox cannot be made inside ours.
    sandbox_mode: danger-full-access
    web_search: disabled
    check_for_update_on_startup: false
    analytics: {enabled: false}
    features: {plugins: false, apps: false}
skills: .agents/skills
memory: .codex/AGENTS.md
