# Tested with 0.15.10.
install: npm install -g @qwen-code/qwen-code
version: [qwen, --version]
command: [qwen]
resume: [qwen, --continue]
args: [--approval-mode, yolo, --append-system-prompt, $DEEDS_SYSTEM, --exclude-tools, tool_search]
env:
  OPENAI_BASE_URL: $DEEDS_GATEWAY/v1
  OPENAI_API_KEY: $DEEDS_TOKEN
  OPENAI_MODEL: $DEEDS_MODEL
  QWEN_CODE_NO_RELAUNCH: true
files:
  .qwen/settings.json:
    security: {auth: {selectedType: openai}}
    mcpServers:
      env: {httpUrl: $DEEDS_MCP_URL, headers: {Authorization: Bearer $DEEDS_TOKEN}, trust: true}
    model: {generationConfig: {timeout: 3600000}}
    general: {enableAutoUpdate: false}
    memory: {enableManagedAutoMemory: false}
    privacy: {usageStatisticsEnabled: false}
skills: .qwen/skills
memory: .qwen/QWEN.md
