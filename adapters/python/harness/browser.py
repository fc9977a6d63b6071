"""Stands for the user's browser in an OAuth login."""

import asyncio
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

from protocol import notification


class LoginError(Exception):
    """The login did not lead back to the application with a code."""


async def browse(client: str, url: str) -> str:
    """Returns the URL to which the login page sends the browser back."""
    notification(client, "browser/open", {"url": url})
    if not url.startswith("http://127.0.0.1:"):
        raise LoginError("the browser opens only pages on the loopback")
    return await asyncio.to_thread(_redirect_of, url)


def _redirect_of(url: str) -> str:
    parts = urlsplit(url)
    with closing(HTTPConnection(parts.netloc, timeout=30)) as connection:
        connection.request("GET", f"{parts.path}?{parts.query}")
        response = connection.getresponse()
    if callback := response.getheader("Location"):
        return callback
    raise LoginError(f"the login page answered {response.status}")
