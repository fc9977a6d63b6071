"""What the adapters of agent frameworks share. There a call is one run, whose scripted model calls the tool."""

from collections.abc import Iterable
from datetime import timedelta

import mcp

from protocol import Json, Order, UnsupportedError

_IS_MCP_2 = hasattr(mcp, "Client")

REVISIONS = ["2025-11-25", "2026-07-28"] if _IS_MCP_2 else ["2025-11-25"]
NEGOTIATION = ["auto"] if _IS_MCP_2 else []
PROMPT = "Call the tool."


def set_deadline(session: mcp.ClientSession | None, order: Order) -> None:
    """Gives the framework's own request timeout the order's value.

    The frameworks take that timeout once, in a constructor, and store it in this private field of the SDK's
    session. A deadline around the whole run would need no private field, but would end every run that meets it,
    and so hide whether the framework hands a timeout to the model.
    """
    if session is None or order.timeout is None:
        return
    field = "_session_read_timeout_seconds"
    if not hasattr(session, field):
        raise UnsupportedError("this release of mcp keeps its request timeout where the harness cannot set it")
    setattr(session, field, order.timeout if _IS_MCP_2 else timedelta(seconds=order.timeout))


class ProgressRelay:
    """Hands what a client's one progress handler gets to the latest call that asked for progress."""

    def __init__(self) -> None:
        self._watched: Order | None = None

    def watch(self, order: Order) -> None:
        if not order.progress:
            return
        if self._watched and not self._watched.answered:
            raise UnsupportedError("the framework has one progress handler, which cannot tell two calls apart")
        self._watched = order

    async def report(self, progress: float, total: float | None, message: str | None, context: object = None) -> None:
        del context  # One framework passes the tool's name, which does not identify a call.
        if self._watched:
            await self._watched.report_progress(progress, total, message)


def seen_by_model(texts: Iterable[str], *, is_error: bool) -> Json:
    """What the model was given as the tool's result, in the shape of the protocol's."""
    return {"content": [{"type": "text", "text": text} for text in texts], "isError": is_error}
