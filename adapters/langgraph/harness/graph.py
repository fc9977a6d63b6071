"""A scripted model and a ToolNode in a compiled graph, over the tools of either MCP adapter."""

from collections.abc import Awaitable, Callable

from langchain_core.language_models import GenericFakeChatModel
from langchain_core.messages import AIMessage, HumanMessage, ToolMessage
from langchain_core.tools import BaseTool
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition

from framework import PROMPT, seen_by_model
from protocol import Json, Order, UnsupportedError


class RunInterruptedError(Exception):
    """The graph stopped to ask a person, so the model got no result."""


class Agent:
    """Loads the tools when it first needs them. `prepare` sets the MCP adapter up for an order."""

    def __init__(self, load_tools: Callable[[], Awaitable[list[BaseTool]]], prepare: Callable[[Order], None]) -> None:
        self._load_tools = load_tools
        self._prepare = prepare
        self._tools: list[BaseTool] | None = None

    async def list(self, order: Order) -> Json:
        if order.kind != "tools":
            raise UnsupportedError(f"the MCP adapter does not list {order.kind}")
        self._prepare(order)
        self._tools = await self._load_tools()
        return {"items": [tool.name for tool in self._tools]}

    async def call(self, order: Order) -> Json:
        self._prepare(order)
        if self._tools is None:
            self._tools = await self._load_tools()
        state = await _run(ToolNode(self._tools), order)
        for message in state["messages"]:
            if isinstance(message, ToolMessage):
                texts = [block["text"] if block["type"] == "text" else str(block) for block in message.content_blocks]
                return seen_by_model(texts, is_error=message.status == "error")
        raise RunInterruptedError(state.get("__interrupt__"))


async def _run(tools: ToolNode, order: Order) -> Json:
    request = AIMessage("", tool_calls=[{"id": f"call-{order.id}", "name": order.name, "args": order.args or {}}])
    model = GenericFakeChatModel(messages=iter([request, "done"]))

    async def ask_model(state: MessagesState) -> MessagesState:
        return {"messages": [await model.ainvoke(state["messages"])]}

    graph = StateGraph(MessagesState).add_node("model", ask_model).add_node("tools", tools)
    graph.add_edge(START, "model").add_conditional_edges("model", tools_condition).add_edge("tools", "model")
    return await graph.compile().ainvoke({"messages": [HumanMessage(PROMPT)]})
