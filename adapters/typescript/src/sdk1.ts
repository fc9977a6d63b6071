// The entry point for @modelcontextprotocol/sdk 1.x.
import * as auth from "@modelcontextprotocol/sdk/client/auth.js";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport, StreamableHTTPError } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import type { OAuthClientInformationMixed, OAuthTokens } from "@modelcontextprotocol/sdk/shared/auth.js";
import * as types from "@modelcontextprotocol/sdk/types.js";
import { serve } from "./harness.js";
import { Provider, registrationOf } from "./oauth.js";
import type { Order } from "./protocol.js";
import { capabilities, clientInfo, commonOptions, handlers, httpSettings, reportingStderr, stdioSettings, type Connection } from "./sdk.js";
import { taskRunner } from "./tasks.js";

const notifications = [
  types.ToolListChangedNotificationSchema,
  types.PromptListChangedNotificationSchema,
  types.ResourceListChangedNotificationSchema,
  types.ResourceUpdatedNotificationSchema,
  types.LoggingMessageNotificationSchema,
];

function newClient(order: Order): Client {
  const options = order.options ?? {};
  const client = new Client(clientInfo, { capabilities: capabilities(options) });
  const on = handlers(order);
  for (const schema of notifications) client.setNotificationHandler(schema, on.notification);
  if (options.elicitation) client.setRequestHandler(types.ElicitRequestSchema, on.elicitation);
  if (options.sampling) client.setRequestHandler(types.CreateMessageRequestSchema, on.sampling);
  if (options.roots) client.setRequestHandler(types.ListRootsRequestSchema, on.roots);
  return client;
}

function create(order: Order): Connection {
  const client = newClient(order);
  const options = order.options ?? {};
  let transport: StreamableHTTPClientTransport | StdioClientTransport | undefined;
  const finishAuth = async (callback: URLSearchParams) => {
    // 1.x has no place for an error from the callback.
    if (callback.has("error")) throw new Error(`the login ended with ${String(callback.get("error"))}`);
    await (transport as StreamableHTTPClientTransport).finishAuth(callback.get("code") ?? "");
  };
  const provider = options.auth && new Provider<OAuthClientInformationMixed, OAuthTokens, auth.OAuthDiscoveryState>(
    order, finishAuth, registrationOf(options.preregistered),
  );
  const newTransport = () => order.transport === "http"
    ? new StreamableHTTPClientTransport(new URL(order.url), { ...httpSettings(options), authProvider: provider })
    : reportingStderr(order, new StdioClientTransport(stdioSettings(order)));
  return {
    client,
    provider,
    // A transport starts only once, and a login takes a second connect.
    connect: (request) => client.connect((transport = newTransport()), request),
    callTool: (params, options) => client.callTool(params, undefined, options),
    runTask: taskRunner(client),
    async terminateSession() {
      if (transport instanceof StreamableHTTPClientTransport) await transport.terminateSession();
    },
  };
}

serve({
  package: "@modelcontextprotocol/sdk",
  revisions: ["2025-11-25"],
  // Elicitation came with 1.13.
  options: [
    ...commonOptions.filter((option) => option !== "elicitation" || "ElicitRequestSchema" in types),
    ...("isHttpsUrl" in auth ? ["metadata-document"] : []),
  ],
  walksPages: false,
  create,
  needsLogin: (error) => error instanceof auth.UnauthorizedError,
  code: (error) => (error instanceof types.McpError ? error.code : undefined),
  // The code is -1 where the response's status was not what was wrong with it.
  status: (error) => (error instanceof StreamableHTTPError && error.code !== -1 ? error.code : undefined),
});
