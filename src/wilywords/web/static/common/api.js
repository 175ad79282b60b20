// Calling the routes. Every failure becomes a Refusal, whose message is fit to show.

/** @typedef {{text: string, settings: Record<string, string | number | boolean>}} Remedy */
/**
 * While the engine is `loading`, `done` and `total` are bytes; while it is `working`, they are the
 * job's steps. A `total` of 0 means that it is not known. `text` is fit to show.
 * @typedef {{stage: "loading" | "working", done: number, total: number, text: string}} Progress
 */

export class Refusal extends Error {
  /** @param {{message: string, field?: string | null, remedies?: Remedy[], problems?: string[]}} answer */
  constructor({ message, field = null, remedies = [], problems = [] }) {
    super(message);
    this.field = field;
    this.remedies = remedies;
    this.problems = problems;
  }
}

/**
 * @param {string} route
 * @param {object} body
 * @param {AbortSignal} [signal] stops the job
 * @param {(progress: Progress) => void} [onProgress] called only where the job runs in the browser
 */
export async function post(route, body, signal, onProgress) {
  void onProgress;
  const response = await fetch(`api/${route}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal,
  }).catch(() => {
    throw new Refusal({ message: "The server doesn't answer; check that it is still running." });
  });
  if (response.ok) return response;
  const unexplained = { message: `The server failed (${response.status}); try again.` };
  throw new Refusal(await response.json().catch(() => unexplained));
}

/**
 * @param {string} route
 * @param {object} body
 * @param {AbortSignal} [signal] stops the job
 * @param {(progress: Progress) => void} [onProgress] called only where the job runs in the browser
 * @returns {Promise<any>}
 */
export async function ask(route, body, signal, onProgress) {
  return (await post(route, body, signal, onProgress)).json();
}
