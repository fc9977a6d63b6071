// Connects to the URL that the conformance suite gives it, lists the tools and calls one.
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";

const client = new Client({ name: "bench", version: "1" });
await client.connect(new StreamableHTTPClientTransport(new URL(process.argv.at(-1) ?? "")));
await client.listTools();
await client.callTool({ name: "add_numbers", arguments: { a: 2, b: 3 } });
await client.close();
