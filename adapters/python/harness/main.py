"""Serves whichever major version of the SDK is installed."""

from importlib import import_module

import mcp

from host import serve

# By API rather than by number: a working copy without its tags declares no useful version.
serve(import_module("sdk2" if hasattr(mcp, "Client") else "sdk1").SDK)
