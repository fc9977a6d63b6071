"""The MCP adapter in langchain.mcp, which runs on mcp 2.x."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastmcp.client import Client
from langchain_core._api import suppress_langchain_beta_warning

from application import OPTIONS
from fastmcp_client import closing, handler_arguments, set_deadline, transport_for
from framework import NEGOTIATION, REVISIONS, ProgressRelay
from graph import Agent
from host import Operations, Sdk
from protocol import Order, UnsupportedError

with suppress_langchain_beta_warning():
    from langchain.mcp import MCPAdapter

_ADAPTER_TIMEOUT_SECONDS = 300
"""What the adapter gives a client that it builds itself. Handlers need one that the application built."""


@asynccontextmanager
async def connect(order: Order) -> AsyncIterator[Operations]:
    progress = ProgressRelay()
    handlers = {"progress_handler": progress.report, **handler_arguments(order)}
    async with transport_for(order) as transport:
        adapter = MCPAdapter(Client(transport, timeout=_ADAPTER_TIMEOUT_SECONDS, **handlers))
        client = adapter.client
        if not isinstance(client, Client):
            raise TypeError("the adapter turned one client into a group")

        def prepare(request: Order) -> None:
            # To turn elicitation into interrupts, the adapter calls the session itself, with no progress token.
            if request.progress and client.protocol_version == "2026-07-28" and "elicitation" not in order.options:
                raise UnsupportedError("the MCP adapter asks for no progress on 2026-07-28")
            progress.watch(request)
            set_deadline(client, request)

        async with closing(client), adapter:
            agent = Agent(adapter.list_tools, prepare)
            yield {"call": agent.call, "list": agent.list}


SDK = Sdk("langgraph", REVISIONS, [*OPTIONS, *NEGOTIATION], connect, agent=True)
