"""A customer database on SQLite, as an MCP server on the official Python SDK.

usage: crm_server.py DATABASE
"""

import json
import sqlite3
import sys
from contextlib import closing

from mcp.server import MCPServer


def query(statement: str, *values: object) -> str:
    with closing(sqlite3.connect(sys.argv[1])) as database, database:
        database.row_factory = sqlite3.Row
        return json.dumps([dict(row) for row in database.execute(statement, values)])


def list_customers() -> str:
    """List every customer, with their notes."""
    return query("select * from customers")


def add_note(customer: int, note: str) -> str:
    """Add a note to a customer."""
    return query("update customers set notes = notes || ? where id = ? returning *", note, customer)


def set_plan(customer: int, plan: str) -> str:
    """Move a customer to another plan."""
    return query("update customers set plan = ? where id = ? returning *", plan, customer)


def delete_customer(customer: int) -> str:
    """Delete a customer for good."""
    return query("delete from customers where id = ? returning *", customer)


server = MCPServer("crm")
for tool in (list_customers, add_note, set_plan, delete_customer):
    server.add_tool(tool)
server.run()
