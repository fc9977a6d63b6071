// The experimental tasks of 2025-11-25, which 1.x has from 1.24 on.
import type { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { Broken, Unsupported } from "./protocol.js";
import type { Connection } from "./sdk.js";

export function taskRunner(client: Client): Connection["runTask"] {
  return async (params, options) => {
    const { experimental } = client as Partial<Client>;
    if (!experimental) throw new Unsupported("the SDK has no tasks before 1.24");
    for await (const message of experimental.tasks.callToolStream(params, undefined, { ...options, task: {} })) {
      if (message.type === "result") return message.result;
      if (message.type === "error") throw message.error;
    }
    throw new Broken("the task's stream ended with neither a result nor an error");
  };
}
