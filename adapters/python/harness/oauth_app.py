"""OAuth through mcp.client.oauth, which 2.4 has."""

from collections import defaultdict

import httpx2
from mcp.client import oauth

from browser import browse
from protocol import Order

OPTIONS = ["auth", "client-credentials", "preregistered", "metadata-document", "token-store"]

_stores: defaultdict[str, oauth.InMemoryOAuthStore] = defaultdict(oauth.InMemoryOAuthStore)


def auth_of(order: Order) -> httpx2.Auth | None:
    options = order.options
    if known := options.get("client-credentials"):
        return oauth.ClientCredentialsAuth(
            order.url, issuer=known["issuer"], client_id=known["id"], client_secret=known["secret"], scopes=[]
        )
    if not options.get("auth"):
        return None

    async def log_in(auth: oauth.UserAuth, challenge: oauth.Challenge | None) -> None:
        request = await auth.start_authorization(challenge)
        await auth.finish_authorization(await browse(order.client, request.url))

    settings = {}
    if known := options.get("preregistered"):
        client = oauth.RegisteredClient(issuer=known["issuer"], client_id=known["id"], client_secret=known["secret"])
        settings[order.url] = oauth.ServerSettings(client=client)
    app = oauth.OAuthApp(
        "mcp-matrix",
        store=_stores[options["token-store"]] if "token-store" in options else oauth.InMemoryOAuthStore(),
        redirect_uri="http://localhost:8090/{issuer_hash}/callback",
        authorization_handler=log_in,
        client_metadata_url=options.get("metadata-document"),
        server_settings=settings,
    )
    return app.auth(order.url, user_id="tester")
