// The parts of OAuth that the SDK leaves to the application, as its guide shows them.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { notification, type KnownClient, type Order } from "./protocol.js";

const redirectUrl = "http://localhost:8090/callback";

/** The SDK fails a request that needs a login, so the application repeats it. This bounds how often. */
const loginsAnOrder = 2;

interface Issuer {
  issuer: string;
}

/** What outlives a client. The shapes of the values are the SDK's own. */
class Store<Registration, Tokens, Discovery> {
  /** By issuer. 1.x names none. */
  readonly registrations = new Map<string | undefined, Registration>();
  tokens?: Tokens;
  discovery?: Discovery;
}

const stores = new Map<string, unknown>();

export class Provider<Registration, Tokens, Discovery> {
  readonly redirectUrl = redirectUrl;
  readonly clientMetadata = { client_name: "mcp-matrix", redirect_uris: [redirectUrl], grant_types: ["authorization_code", "refresh_token"] };
  readonly clientMetadataUrl?: string;
  private readonly store: Store<Registration, Tokens, Discovery>;
  private verifier = "";
  private lastState = "";
  /** The latest login, from the browser to the tokens. */
  private login?: Promise<void>;

  constructor(
    private readonly order: Order,
    private readonly finishAuth: (callback: URLSearchParams) => Promise<void>,
    private readonly preregistered?: Registration,
  ) {
    const name = order.options?.["token-store"];
    this.clientMetadataUrl = order.options?.["metadata-document"];
    this.store = (stores.get(name ?? "") as typeof this.store | undefined) ?? new Store();
    if (name) stores.set(name, this.store);
  }

  clientInformation(context?: Issuer): Registration | undefined {
    return this.preregistered ?? this.store.registrations.get(context?.issuer);
  }

  saveClientInformation(registration: Registration, context?: Issuer): void {
    this.store.registrations.set(context?.issuer, registration);
  }

  tokens(): Tokens | undefined {
    return this.store.tokens;
  }

  saveTokens(tokens: Tokens): void {
    this.store.tokens = tokens;
  }

  discoveryState(): Discovery | undefined {
    return this.store.discovery;
  }

  saveDiscoveryState(discovery: Discovery): void {
    this.store.discovery = discovery;
  }

  codeVerifier(): string {
    return this.verifier;
  }

  saveCodeVerifier(verifier: string): void {
    this.verifier = verifier;
  }

  state(): string {
    this.lastState = randomUUID();
    return this.lastState;
  }

  invalidateCredentials(what: string): void {
    if (what === "all" || what === "client") this.store.registrations.clear();
    if (what === "all" || what === "tokens") this.store.tokens = undefined;
    if (what === "all" || what === "discovery") this.store.discovery = undefined;
  }

  redirectToAuthorization(url: URL): void {
    this.login = browse(this.order.client, url).then((callback) => {
      if (callback.get("state") !== this.lastState) throw new Error("the callback's state is not that of the login");
      return this.finishAuth(callback);
    });
    // A login that a stream set off has no caller to fail.
    this.login.catch(() => undefined);
  }

  /** Makes a request, and again once the user has finished a login that it needed. */
  async withLogin<T>(request: (timeout?: number) => Promise<T>, needsLogin: (error: unknown) => boolean, timeout?: number): Promise<T> {
    const deadline = timeout === undefined ? undefined : performance.now() + timeout;
    const left = () => deadline && Math.max(Math.ceil(deadline - performance.now()), 1);
    for (let logins = 0; ; logins++) {
      const before = this.login;
      try {
        return await request(left());
      } catch (error) {
        if (!needsLogin(error) || this.login === before || logins === loginsAnOrder) throw error;
      }
      await within(left(), this.latestLogin());
    }
  }

  /** A newer login replaces the state and the verifier, so only the latest can succeed. */
  private async latestLogin(): Promise<void> {
    const login = this.login;
    await login?.catch(() => undefined);
    return this.login === login ? login : this.latestLogin();
  }
}

export function registrationOf(known?: KnownClient) {
  return known && { client_id: known.id, client_secret: known.secret, issuer: known.issuer };
}

async function within(timeout: number | undefined, work: Promise<void>): Promise<void> {
  if (timeout === undefined) return work;
  const overdue = once(AbortSignal.timeout(timeout), "abort").then(() => Promise.reject(new Error("the login did not end in time")));
  return Promise.race([work, overdue]);
}

/** Stands for the user's browser, and returns the query with which the login page sends it back. */
async function browse(client: string, url: URL): Promise<URLSearchParams> {
  notification(client, { method: "browser/open", params: { url: url.href } });
  if (!url.href.startsWith("http://127.0.0.1:")) throw new Error("the browser opens only pages on the loopback");
  const response = await fetch(url, { redirect: "manual" });
  await response.body?.cancel();
  const callback = response.headers.get("location");
  if (!callback) throw new Error(`the login page answered ${String(response.status)}`);
  return new URL(callback).searchParams;
}
