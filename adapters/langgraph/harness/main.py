"""Serves LangGraph with the MCP adapter in langchain, or with langchain-mcp-adapters where --with installed it."""

from importlib import import_module
from importlib.util import find_spec

from host import serve

serve(import_module("adapters_package" if find_spec("langchain_mcp_adapters") else "langchain_namespace").SDK)
