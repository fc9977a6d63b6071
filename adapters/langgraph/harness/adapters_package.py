"""The MCP adapter in langchain-mcp-adapters, which runs on mcp 1.x."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from langchain_mcp_adapters.callbacks import Callbacks
from langchain_mcp_adapters.client import MultiServerMCPClient
from langchain_mcp_adapters.prompts import load_mcp_prompt
from langchain_mcp_adapters.resources import load_mcp_resources
from langchain_mcp_adapters.sessions import Connection
from langchain_mcp_adapters.tools import load_mcp_tools
from mcp import ClientSession

from application import Handlers
from framework import REVISIONS, ProgressRelay, set_deadline
from graph import Agent
from host import Operations, Sdk
from protocol import Json, Order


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


class Requests:
    def __init__(self, session: ClientSession) -> None:
        self._session = session
        self._progress = ProgressRelay()
        callbacks = Callbacks(on_progress=self._progress.report)
        self.agent = Agent(partial(load_mcp_tools, session, callbacks=callbacks), self._prepare)

    def _prepare(self, order: Order) -> None:
        self._progress.watch(order)
        set_deadline(self._session, order)

    async def read(self, order: Order) -> Json:
        self._prepare(order)
        blobs = await load_mcp_resources(self._session, uris=order.uri)
        return {"contents": [{"uri": str(blob.metadata["uri"]), "text": blob.as_string()} for blob in blobs]}

    async def prompt(self, order: Order) -> Json:
        self._prepare(order)
        messages = await load_mcp_prompt(self._session, order.name, arguments=order.args)
        roles = {"human": "user", "ai": "assistant"}
        return {
            "messages": [
                {"role": roles[sent.type], "content": {"type": "text", "text": sent.text}} for sent in messages
            ]
        }


@asynccontextmanager
async def connect(order: Order) -> AsyncIterator[Operations]:
    # One session for the whole cell. With get_tools, each call would connect anew and leave nothing to recover.
    async with MultiServerMCPClient({"server": _connection(order)}).session("server") as session:
        to = Requests(session)
        yield {"call": to.agent.call, "list": to.agent.list, "read": to.read, "prompt": to.prompt}


OPTIONS = ["headers", "elicitation", "progress-details", "sampling", "roots"]
SDK = Sdk("langgraph", REVISIONS, OPTIONS, connect, agent=True)
