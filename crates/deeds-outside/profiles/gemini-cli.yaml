# Tested with 0.72.0.
install: npm install -g @google/gemini-cli
version: [gemini, --version]
command: [gemini]
resume: [gemini, --resume, latest]
args: [--model, $DEEDS_MODEL, --approval-mode, yolo]
env:
  GOOGLE_GEMINI_BASE_URL: $DEEDS_GATEWAY
  GEMINI_API_KEY: $DEEDS_TOKEN
  GEMINI_CLI_TRUST_WORKSPACE: true
  GEMINI_CLI_NO_RELAUNCH: true
files:
  .gemini/GEMINI.md: $DEEDS_SYSTEM
  .gemini/settings.json:
    security: {auth: {selectedType: gemini-api-key}}
    mcpServers:
      env: {httpUrl: $DEEDS_MCP_URL, headers: {Authorization: Bearer $DEEDS_TOKEN}, trust: true}
    general: {enableAutoUpdate: false, enableAutoUpdateNotification: false, sessionRetention: {enabled: false}}
    privacy: {usageStatisticsEnabled: false}
skills: .gemini/skills
memory: .gemini/GEMINI.md
