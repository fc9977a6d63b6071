"""The OpenAI Agents SDK: its MCP server classes under a Runner."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from agents import Agent, Runner, ToolCallOutputItem, set_tracing_disabled
from agents.mcp import MCPServerStdio, MCPServerStreamableHttp, MCPServerStreamableHttpParams, MCPToolCustomDataContext
from agents.testing import ScriptedModel, assistant_message, function_call
from mcp import types

from application import Handlers
from framework import NEGOTIATION, PROMPT, REVISIONS, seen_by_model, set_deadline
from host import Operations, Sdk, serve
from protocol import Json, Order, UnsupportedError, plain

Server = MCPServerStdio | MCPServerStreamableHttp


def note_success(context: MCPToolCustomDataContext) -> Json:
    """The model is given errors as plain text, with no flag. This runs only for results that the server sent."""
    return {"succeeded": not context.is_error}


class Requests:
    def __init__(self, server: Server) -> None:
        self._server = server

    async def call(self, order: Order) -> Json:
        if order.progress:
            raise UnsupportedError("the framework has no handler for a tool's progress")
        set_deadline(self._server.session, order)
        request = function_call(order.name, order.args or {}, call_id=f"call-{order.id}")
        model = ScriptedModel([[request], [assistant_message("done")]])
        run = await Runner.run(Agent(name="agent", model=model, mcp_servers=[self._server]), PROMPT)
        [item] = [item for item in run.new_items if isinstance(item, ToolCallOutputItem)]
        parts = item.output if isinstance(item.output, list) else [item.output]
        texts = [str(part.get("text", part) if isinstance(part, dict) else part) for part in parts]
        return seen_by_model(texts, is_error=not (item.custom_data or {}).get("succeeded"))

    async def list(self, order: Order) -> Json:
        set_deadline(self._server.session, order)
        if order.kind == "tools":
            return {"items": [tool.name for tool in await self._server.list_tools()]}
        if order.kind == "prompts":
            return {"items": [prompt.name for prompt in (await self._server.list_prompts()).prompts]}
        if order.pages == "all":
            raise UnsupportedError(f"the framework has no iterator over pages of {order.kind}")
        if order.kind == "resources":
            return {"items": [resource.name for resource in (await self._server.list_resources()).resources]}
        templates = plain(await self._server.list_resource_templates())["resourceTemplates"]
        return {"items": [template["name"] for template in templates]}

    async def read(self, order: Order) -> types.ReadResourceResult:
        set_deadline(self._server.session, order)
        return await self._server.read_resource(order.uri)

    async def prompt(self, order: Order) -> types.GetPromptResult:
        set_deadline(self._server.session, order)
        return await self._server.get_prompt(order.name, order.args)


def new_server(order: Order) -> Server:
    settings: Json = {
        "client_session_timeout_seconds": order.timeout,
        "message_handler": Handlers(order).receive,
        "custom_data_extractor": note_success,
    }
    if order.transport == "stdio":
        return MCPServerStdio({"command": order.command[0], "args": order.command[1:]}, **settings)
    params: MCPServerStreamableHttpParams = {"url": order.url}
    if "headers" in order.options:
        params["headers"] = order.options["headers"]
    return MCPServerStreamableHttp(params, **settings)


@asynccontextmanager
async def connect(order: Order) -> AsyncIterator[Operations]:
    server = new_server(order)
    async with server:
        to = Requests(server)
        yield {"call": to.call, "list": to.list, "read": to.read, "prompt": to.prompt}


set_tracing_disabled(disabled=True)
serve(Sdk("openai-agents", REVISIONS, ["headers", *NEGOTIATION], connect, agent=True))
