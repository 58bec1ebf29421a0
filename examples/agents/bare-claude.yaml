# Claude Code without its own prompt and tools: small enough for the embedded model.
extends: claude-code
args: [--bare, --tools, ""]
