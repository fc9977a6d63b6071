"""The MCP adapter in langchain-mcp-adapters, which runs on mcp 1.x."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from langchain_mcp_adapters.client import MultiServerMCPClient
from langchain_mcp_adapters.sessions import Connection
from langchain_mcp_adapters.tools import load_mcp_tools

from application import Handlers
from framework import REVISIONS, set_deadline
from graph import Agent
from host import Operations, Sdk
from protocol import Order


def _connection(order: Order) -> Connection:
    callbacks = Handlers(order).callbacks()
    if order.transport == "stdio":
        return {
            "transport": "stdio",
            "command": order.command[0],
            "args": order.command[1:],
            "session_kwargs": callbacks,
        }
    headers = order.options.get("headers")
    return {"transport": "streamable_http", "url": order.url, "headers": headers, "session_kwargs": callbacks}


@asynccontextmanager
async def connect(order: Order) -> AsyncIterator[Operations]:
    # One session for the whole cell. With get_tools, each call would connect anew and leave nothing to recover.
    async with MultiServerMCPClient({"server": _connection(order)}).session("server") as session:
        agent = Agent(partial(load_mcp_tools, session), partial(set_deadline, session))
        yield {"call": agent.call, "list": agent.list}


SDK = Sdk("langgraph", REVISIONS, ["headers", "elicitation", "sampling", "roots"], connect, agent=True)
