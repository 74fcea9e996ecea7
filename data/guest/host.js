/** The line to the host: joining, following the seat's view, and sending until it is heard. */

/** @typedef {import("./types.js").View} View */
/** @typedef {{status: number, body: any}} Answer */

const POLL_LIMIT_MS = 35000;
const REQUEST_LIMIT_MS = 10000;
const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 3000;
const UNAUTHORIZED = 401;
const TOO_MANY_REQUESTS = 429;

/** @param {number} ms */
export function pause(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/**
 * Null if the host did not answer, or a proxy or a busy host said to try later.
 * @param {string} path
 * @param {{body?: object, token?: string, limit?: number, stop?: AbortController}} [options]
 * @returns {Promise<Answer | null>}
 */
export async function ask(path, { body, token, limit, stop = new AbortController() } = {}) {
  const timer = setTimeout(() => stop.abort(), limit ?? REQUEST_LIMIT_MS);
  try {
    const response = await fetch(path, {
      method: body ? "POST" : "GET",
      headers: {
        ...(token ? { Authorization: `Bearer ${token}` } : {}),
        ...(body ? { "Content-Type": "application/json" } : {}),
      },
      body: body && JSON.stringify(body),
      cache: "no-store",
      signal: stop.signal,
    });
    const answer = { status: response.status, body: await response.json() };
    return token && answer.status === TOO_MANY_REQUESTS ? null : answer;
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/** Tells one request from its own repeat. It works without a secure context. */
export function newKey() {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (n) => n.toString(36)).join("");
}

/** @param {{code: string, name: string, avatar: string, watch: boolean, key: string}} guest */
export function join(guest) {
  return ask("v1/join", { body: { ...guest, language: document.documentElement.lang } });
}

export class Host {
  /**
   * @param {string} token
   * @param {object} listener
   * @param {(view: View) => void} listener.seen
   * @param {(connected: boolean) => void} listener.connected
   * @param {(message: string) => void} listener.dismissed the seat is no longer ours
   */
  constructor(token, listener) {
    this.token = token;
    this.listener = listener;
    this.serial = -1;
    this.open = true;
    this.poll = new AbortController();
    this.woken = false;

    // A request that slept through a locked screen or a change of network may never end.
    const wake = () => {
      if (!document.hidden) {
        this.woken = true;
        this.poll.abort();
      }
    };
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    addEventListener("pageshow", wake);
    addEventListener("offline", wake);
  }

  async follow() {
    let retry = 0;
    while (this.open) {
      // After trouble, the view is asked for at once, so that the warning goes at once.
      const after = retry > 0 || this.woken || this.serial < 0 ? "" : `&after=${this.serial}`;
      this.woken = false;
      this.poll = new AbortController();
      const answer = await ask(`v1/view?work=1${after}`, {
        token: this.token, stop: this.poll, limit: after ? POLL_LIMIT_MS : REQUEST_LIMIT_MS,
      });
      if (this.take(answer) && answer?.status === 200) {
        retry = 0;
      } else if (!this.woken) {
        this.listener.connected(!this.open);
        retry = Math.min(retry * 2 || FIRST_RETRY_MS, LONGEST_RETRY_MS);
        await pause(retry);
      }
    }
  }

  /**
   * Every request that changes something is safe to repeat, so it is sent until it is answered.
   * @param {string} route
   * @param {object} body
   * @returns {Promise<Answer>}
   */
  async send(route, body) {
    for (let retry = FIRST_RETRY_MS; this.open; retry = Math.min(retry * 2, LONGEST_RETRY_MS)) {
      const answer = await ask(`v1/${route}`, { token: this.token, body });
      if (answer) {
        this.take(answer);
        return answer;
      }
      this.listener.connected(false);
      this.poll.abort();
      await pause(retry);
    }
    return { status: UNAUTHORIZED, body: {} };
  }

  close() {
    this.open = false;
    this.poll.abort();
  }

  /** @param {Answer | null} answer */
  take(answer) {
    if (!answer || !this.open) {
      return false;
    }
    this.listener.connected(true);
    if (answer.status === UNAUTHORIZED) {
      this.close();
      this.listener.dismissed(answer.body.message);
    } else if (answer.body.seats && answer.body.serial >= this.serial) {
      this.serial = answer.body.serial;
      this.listener.seen(answer.body);
    }
    return true;
  }
}
