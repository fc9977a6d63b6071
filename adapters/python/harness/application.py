"""What an application gives a client of any major version: handlers for the server's messages."""

import asyncio
from typing import Any

from mcp import types
from pydantic import BaseModel

from protocol import Json, Order, UnsupportedError, diagnostic, explain, notification, plain

OPTIONS = ["headers", "stderr", "elicitation", "progress-details", "sampling", "roots"]

_REPORTED = (
    "notifications/tools/list_changed",
    "notifications/prompts/list_changed",
    "notifications/resources/list_changed",
    "notifications/resources/updated",
    "notifications/message",
)


class Handlers:
    def __init__(self, connect: Order) -> None:
        self._client = connect.client
        self._options = connect.options
        self._answer_delay: float | None = None
        self.subscriptions: set[object] = set()
        """Ids of the open subscriptions. Each reports its own events, of which the message handler gets a copy."""

    def callbacks(self) -> dict[str, Any]:
        """Keyword arguments for the SDK's client. A callback's presence declares its capability."""
        optional = {
            "elicitation": ("elicitation_callback", self.elicit),
            "sampling": ("sampling_callback", self.sample),
            "roots": ("list_roots_callback", self.list_roots),
        }
        chosen = [callback for option, callback in optional.items() if self._options.get(option)]
        return {"message_handler": self.receive, **dict(chosen)}

    async def receive(self, message: object) -> None:
        if isinstance(message, Exception):
            diagnostic(self._client, "callback", explain(message))
        elif isinstance(message, BaseModel) and (sent := plain(message)).get("method") in _REPORTED:
            params = sent.get("params", {})
            subscription = params.get("_meta", {}).get("io.modelcontextprotocol/subscriptionId")
            if not (isinstance(subscription, str) and subscription in self.subscriptions):
                notification(self._client, sent["method"], params)

    async def elicit(self, _: object, params: BaseModel) -> types.ElicitResult:
        notification(self._client, "elicitation/create", params)
        if self._answer_delay:
            await asyncio.sleep(self._answer_delay)
        action = self._options["elicitation"]
        return types.ElicitResult(action=action, content={"answer": "yes"} if action == "accept" else None)

    async def delay_answers(self, order: Order) -> None:
        self._answer_delay = order.timeout

    async def sample(self, _: object, params: BaseModel) -> types.CreateMessageResult:
        notification(self._client, "sampling/createMessage", params)
        content = types.TextContent(type="text", text="sampled")
        return types.CreateMessageResult(role="assistant", model="scripted", content=content)

    async def list_roots(self, _: object) -> types.ListRootsResult:
        notification(self._client, "roots/list", None)
        return types.ListRootsResult.model_validate({"roots": [{"uri": "file:///workspace"}]})


async def list_page(client: Any, order: Order) -> Json:
    """Lists through 1.x's ClientSession or 2.x's Client, which name these methods alike."""
    if order.pages == "all":
        raise UnsupportedError("the SDK has no iterator over pages")
    method, key = {
        "tools": (client.list_tools, "tools"),
        "resources": (client.list_resources, "resources"),
        "templates": (client.list_resource_templates, "resourceTemplates"),
        "prompts": (client.list_prompts, "prompts"),
    }[order.kind]
    return {"items": [item["name"] for item in plain(await method())[key]]}


async def tools_at_cursor(client: Any, order: Order) -> Json:
    async with asyncio.timeout(order.timeout):
        return plain(await client.list_tools(cursor=order.name))


async def complete(client: Any, order: Order) -> Json:
    """Completes through 1.x's ClientSession or 2.x's Client."""
    prompt = types.PromptReference(type="ref/prompt", name=order.name)
    async with asyncio.timeout(order.timeout):
        return plain(await client.complete(prompt, {"name": "name", "value": "A"}))
