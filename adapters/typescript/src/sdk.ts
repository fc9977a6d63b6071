// What the harness needs from a major version of the SDK, and the settings that the majors share.
import type { Stream } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import type { Provider } from "./oauth.js";
import { diagnostic, notification, type ConnectOptions, type Order } from "./protocol.js";

export interface RequestOptions {
  signal: AbortSignal;
  timeout?: number;
  onprogress?: (update: { progress: number; total?: number; message?: string }) => void;
}

type Named = { name: string }[];

/** The part of the SDK's Client that is the same in every major. */
export interface CommonClient {
  readonly transport?: unknown;
  onerror?: (error: Error) => void;
  onclose?: () => void;
  listTools(params: { cursor: string } | undefined, options: RequestOptions): Promise<{ tools: Named }>;
  listResources(params: undefined, options: RequestOptions): Promise<{ resources: Named }>;
  listResourceTemplates(params: undefined, options: RequestOptions): Promise<{ resourceTemplates: Named }>;
  listPrompts(params: undefined, options: RequestOptions): Promise<{ prompts: Named }>;
  readResource(params: { uri: string }, options: RequestOptions): Promise<unknown>;
  getPrompt(params: { name: string; arguments?: Record<string, string> }, options: RequestOptions): Promise<unknown>;
  complete(params: { ref: { type: "ref/prompt"; name: string }; argument: { name: string; value: string } }, options: RequestOptions): Promise<unknown>;
  ping(options: RequestOptions): Promise<unknown>;
  close(): Promise<void>;
}

export interface Connection {
  client: CommonClient;
  connect(options: RequestOptions): Promise<void>;
  callTool(params: { name: string; arguments?: Record<string, unknown> }, options: RequestOptions): Promise<unknown>;
  /** Calls a tool as a task, and resolves with the task's result. */
  runTask?: Connection["callTool"];
  /** Resolves once the stream is open, with a promise of how it ended. */
  listen?(filter: Record<string, unknown>, options: RequestOptions): Promise<{ closed: Promise<string> }>;
  terminateSession(): Promise<void>;
  /** Is there for a client whose user may have to log in. */
  provider?: Provider<unknown, unknown, unknown>;
}

export interface Sdk {
  package: string;
  revisions: string[];
  options: string[];
  /** Whether the list methods follow cursors to the last page. */
  walksPages: boolean;
  create(order: Order): Connection;
  code(error: unknown): number | undefined;
  status(error: unknown): number | undefined;
  challenge?(error: unknown): string | undefined;
  needsLogin: (error: unknown) => boolean;
}

export const clientInfo = { name: "mcp-matrix", version: "1" };

export const commonOptions = [
  "headers", "max-retries", "stderr", "stderr-unread", "elicitation", "progress-details", "sampling", "roots",
  "auth", "preregistered", "token-store",
];

export function capabilities(options: ConnectOptions) {
  return {
    ...(options.elicitation && { elicitation: { form: {} } }),
    ...(options.sampling && { sampling: {} }),
    ...(options.roots && { roots: {} }),
  };
}

/** How long a client's user takes over an elicitation, in milliseconds. */
export const answerDelays = new Map<string, number | undefined>();

/** The application's handlers for what a server sends. */
export function handlers({ client, options }: Order) {
  const answering = <T>(answer: T) => (message: { method: string; params?: unknown }): T => {
    notification(client, message);
    return answer;
  };
  const action = options?.elicitation ?? "cancel";
  const elicit = answering({ action, ...(action === "accept" && { content: { answer: "yes" } }) });
  return {
    notification: answering(undefined),
    elicitation: (message: { method: string; params?: unknown }) => {
      const delay = answerDelays.get(client);
      return delay ? sleep(delay, elicit(message)) : elicit(message);
    },
    sampling: answering({ role: "assistant", model: "scripted", content: { type: "text", text: "sampled" } } as const),
    roots: answering({ roots: [{ uri: "file:///workspace" }] }),
  };
}

export function httpSettings({ headers, "max-retries": maxRetries }: ConnectOptions) {
  // The SDK takes the four reconnection settings only together; these three are its defaults.
  const delays = { initialReconnectionDelay: 1000, maxReconnectionDelay: 30000, reconnectionDelayGrowFactor: 1.5 };
  return {
    ...(headers && { requestInit: { headers } }),
    ...(maxRetries !== undefined && { reconnectionOptions: { ...delays, maxRetries } }),
  };
}

export function stdioSettings({ command: [command, ...args], options }: Order) {
  const stderr = options?.["stderr-unread"] ? "pipe" : options?.stderr && ({ capture: "pipe", discard: "ignore" } as const)[options.stderr];
  return { command, args, ...(stderr && { stderr }) };
}

export function reportingStderr<T extends { stderr: Stream | null }>({ client, options }: Order, transport: T): T {
  if (options?.["stderr-unread"]) return transport;
  transport.stderr?.on("data", (chunk: Buffer) => {
    diagnostic(client, "stderr", chunk.toString());
  });
  return transport;
}
