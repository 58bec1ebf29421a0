# Start it first: python3 deployed_agent.py 8700 https://api.openai.com/v1 MODEL
url: http://127.0.0.1:8700/turn
