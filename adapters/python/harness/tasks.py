"""The experimental tasks of 2025-11-25, which 1.x has from 1.23 on."""

import asyncio
from typing import Any

from mcp import types
from pydantic import BaseModel

from protocol import Order, UnsupportedError


async def run_task(session: Any, order: Order) -> BaseModel:
    """Starts, polls and fetches with the SDK's own calls, in the order that its guide shows."""
    tasks = getattr(session, "experimental", None)
    if tasks is None:
        raise UnsupportedError("the SDK has no tasks before 1.23")
    async with asyncio.timeout(order.timeout):
        task_id = (await tasks.call_tool_as_task(order.name, order.args)).task.taskId
        async for state in tasks.poll_task(task_id):
            if state.status == "input_required":
                break
        result: BaseModel = await tasks.get_task_result(task_id, types.CallToolResult)
        return result
