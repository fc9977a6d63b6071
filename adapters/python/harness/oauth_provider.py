"""OAuth through OAuthClientProvider, for the releases that have no mcp.client.oauth."""

import inspect
from collections import defaultdict
from dataclasses import dataclass
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from mcp.client.auth import OAuthClientProvider
from mcp.shared import auth
from mcp.shared.auth import OAuthClientInformationFull, OAuthClientMetadata, OAuthToken

from browser import LoginError, browse
from protocol import Order

_TAKES_DOCUMENT = "client_metadata_url" in inspect.signature(OAuthClientProvider).parameters
OPTIONS = ["auth", "preregistered", "token-store", *(["metadata-document"] if _TAKES_DOCUMENT else [])]

_METADATA = {
    "client_name": "mcp-matrix",
    "redirect_uris": ["http://localhost:8090/callback"],
    "grant_types": ["authorization_code", "refresh_token"],
}


@dataclass
class Storage:
    tokens: OAuthToken | None = None
    client: OAuthClientInformationFull | None = None

    async def get_tokens(self) -> OAuthToken | None:
        return self.tokens

    async def set_tokens(self, tokens: OAuthToken) -> None:
        self.tokens = tokens

    async def get_client_info(self) -> OAuthClientInformationFull | None:
        return self.client

    async def set_client_info(self, client_info: OAuthClientInformationFull) -> None:
        self.client = client_info


_stores: defaultdict[str, Storage] = defaultdict(Storage)


def auth_of(order: Order) -> OAuthClientProvider | None:
    options = order.options
    if not options.get("auth"):
        return None
    storage = _stores[options["token-store"]] if "token-store" in options else Storage()
    if known := options.get("preregistered"):
        given = {"client_id": known["id"], "client_secret": known["secret"], "issuer": known["issuer"]}
        method = {"token_endpoint_auth_method": "client_secret_post"}
        storage.client = OAuthClientInformationFull.model_validate({**_METADATA, **given, **method})
    callbacks: list[str] = []

    async def redirect(url: str) -> None:
        callbacks.append(await browse(order.client, url))

    async def callback() -> Any:
        query = dict(parse_qsl(urlsplit(callbacks.pop()).query))
        if "error" in query:  # The SDK has no place for it.
            raise LoginError(f"the login ended with {query['error']}")
        if result := getattr(auth, "AuthorizationCodeResult", None):
            return result(code=query.get("code", ""), state=query.get("state"), iss=query.get("iss"))
        return query.get("code", ""), query.get("state")

    document = {"client_metadata_url": options["metadata-document"]} if "metadata-document" in options else {}
    metadata = OAuthClientMetadata.model_validate(_METADATA)
    return OAuthClientProvider(order.url, metadata, storage, redirect, callback, **document)
