"""Pydantic AI: its MCP toolset in an Agent."""

from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from typing import Any

from fastmcp.client.transports import ClientTransport
from pydantic_ai import Agent, BinaryContent
from pydantic_ai.mcp import MCPToolset
from pydantic_ai.messages import ModelMessage, ModelResponse, RetryPromptPart, TextPart, ToolCallPart, ToolReturnPart
from pydantic_ai.models.function import AgentInfo, FunctionModel
from pydantic_core import to_jsonable_python

from application import OPTIONS
from fastmcp_client import closing, handler_arguments, set_deadline, transport_for
from framework import NEGOTIATION, PROMPT, REVISIONS, ProgressRelay, seen_by_model
from host import Operations, Sdk, serve
from protocol import Json, Order


class Script:
    """A model that calls the tool once, whatever comes of it, and keeps what it is told."""

    def __init__(self, order: Order) -> None:
        self._order = order
        self.seen: Json = {}

    async def respond(self, messages: list[ModelMessage], _: AgentInfo) -> ModelResponse:
        for part in messages[-1].parts:
            if isinstance(part, RetryPromptPart):
                self.seen = seen_by_model([part.model_response()], is_error=True)
            elif isinstance(part, ToolReturnPart):
                text = part.model_response_str(wrap_if_error=False)
                self.seen = seen_by_model([text], is_error=part.outcome != "success")
        return ModelResponse(
            [TextPart("done") if self.seen else ToolCallPart(self._order.name, self._order.args or {})]
        )


class Requests:
    def __init__(self, transport: ClientTransport, connect: Order) -> None:
        self._progress = ProgressRelay()
        self.toolset = MCPToolset[None](
            transport,
            init_timeout=connect.timeout,
            progress_handler=self._progress.report,
            **handler_arguments(connect),
        )

    async def call(self, order: Order) -> Json:
        self._progress.watch(order)
        set_deadline(self.toolset.client, order)
        script = Script(order)
        await Agent(FunctionModel(script.respond), toolsets=[self.toolset]).run(PROMPT)
        return script.seen

    async def list(self, order: Order) -> Json:
        set_deadline(self.toolset.client, order)
        methods: dict[str, Callable[[], Awaitable[Sequence[Any]]]] = {
            "tools": self.toolset.list_tools,
            "resources": self.toolset.list_resources,
            "templates": self.toolset.list_resource_templates,
            "prompts": self.toolset.list_prompts,
        }
        return {"items": [item.name for item in await methods[order.kind]()]}

    async def read(self, order: Order) -> Json:
        set_deadline(self.toolset.client, order)
        value = await self.toolset.read_resource(order.uri)
        parts = value if isinstance(value, list) else [value]
        contents = [{"blob": part.base64} if isinstance(part, BinaryContent) else {"text": part} for part in parts]
        return {"contents": contents}

    async def prompt(self, order: Order) -> Json:
        set_deadline(self.toolset.client, order)
        result = await self.toolset.get_prompt(order.name, order.args)
        return {"messages": [{"role": message.role, "content": _block(message.content)} for message in result.messages]}


def _block(content: object) -> object:
    text = getattr(content, "content", content)
    return {"type": "text", "text": text} if isinstance(text, str) else to_jsonable_python(content, bytes_mode="base64")


@asynccontextmanager
async def connect(order: Order) -> AsyncIterator[Operations]:
    async with transport_for(order) as transport:
        to = Requests(transport, order)
        async with closing(to.toolset.client), to.toolset:
            yield {"call": to.call, "list": to.list, "read": to.read, "prompt": to.prompt}


serve(Sdk("pydantic-ai-slim", REVISIONS, [*OPTIONS, *NEGOTIATION], connect, agent=True))
