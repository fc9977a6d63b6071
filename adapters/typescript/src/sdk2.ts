// The entry point for @modelcontextprotocol/client 2.x.
import {
  Client, ClientCredentialsProvider, InsufficientScopeError, ProtocolError, SdkHttpError, StreamableHTTPClientTransport, UnauthorizedError,
  type OAuthDiscoveryState, type StoredOAuthClientInformation, type StoredOAuthTokens,
} from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { serve } from "./harness.js";
import { Provider, registrationOf } from "./oauth.js";
import type { Order } from "./protocol.js";
import { capabilities, clientInfo, commonOptions, handlers, httpSettings, reportingStderr, stdioSettings, type Connection } from "./sdk.js";

const notifications = [
  "notifications/tools/list_changed",
  "notifications/prompts/list_changed",
  "notifications/resources/list_changed",
  "notifications/resources/updated",
  "notifications/message",
] as const;

function newClient(order: Order): Client {
  const options = order.options ?? {};
  const negotiates = options.auto === true || order.revision === "2026-07-28";
  const client = new Client(clientInfo, {
    capabilities: capabilities(options),
    ...(negotiates && { versionNegotiation: { mode: "auto" } }),
  });
  const on = handlers(order);
  for (const method of notifications) client.setNotificationHandler(method, on.notification);
  if (options.elicitation) client.setRequestHandler("elicitation/create", on.elicitation);
  if (options.sampling) client.setRequestHandler("sampling/createMessage", on.sampling);
  if (options.roots) client.setRequestHandler("roots/list", on.roots);
  return client;
}

function create(order: Order): Connection {
  const client = newClient(order);
  const options = order.options ?? {};
  let transport: StreamableHTTPClientTransport | StdioClientTransport | undefined;
  const provider = options.auth && new Provider<StoredOAuthClientInformation, StoredOAuthTokens, OAuthDiscoveryState>(
    order, (callback) => (transport as StreamableHTTPClientTransport).finishAuth(callback), registrationOf(options.preregistered),
  );
  const known = options["client-credentials"];
  const authProvider = known ? new ClientCredentialsProvider({ clientId: known.id, clientSecret: known.secret, expectedIssuer: known.issuer }) : provider;
  const newTransport = () => order.transport === "http"
    ? new StreamableHTTPClientTransport(new URL(order.url), { ...httpSettings(options), authProvider })
    : reportingStderr(order, new StdioClientTransport(stdioSettings(order)));
  return {
    client,
    provider,
    // A transport starts only once, and a login takes a second connect.
    connect: (request) => client.connect((transport = newTransport()), request),
    callTool: (params, options) => client.callTool(params, options),
    listen: (filter, options) => client.listen(filter, options),
    async terminateSession() {
      if (transport instanceof StreamableHTTPClientTransport) await transport.terminateSession();
    },
  };
}

serve({
  package: "@modelcontextprotocol/client",
  revisions: ["2025-11-25", "2026-07-28"],
  options: [...commonOptions, "auto", "client-credentials", "metadata-document"],
  walksPages: true,
  create,
  code: (error) => (error instanceof ProtocolError ? error.code : undefined),
  status: (error) => (error instanceof SdkHttpError ? error.status : error instanceof InsufficientScopeError ? 403 : undefined),
  challenge: (error) => (error instanceof InsufficientScopeError ? error.requiredScope : undefined),
  needsLogin: (error) => error instanceof UnauthorizedError,
});
