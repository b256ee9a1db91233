// Calls to the studio's server.

const PATIENCE_MILLISECONDS = 120_000;

/** A failure that may pass, so that the same request is worth sending again. */
export class Unavailable extends Error {}

/** The answer as a Blob. With `fields` it is a POST; files go as they are, and other objects as JSON. */
export async function call(path, fields) {
  const body = fields && new FormData();
  for (const [name, value] of Object.entries(fields ?? {})) {
    if (value === undefined || value === "" || value === false) continue; // the default
    body.append(name, typeof value === "object" && !(value instanceof Blob) ? JSON.stringify(value) : value);
  }
  let response, answer;
  try {
    response = await fetch(path, { method: body ? "POST" : "GET", body, signal: AbortSignal.timeout(PATIENCE_MILLISECONDS) });
    answer = await response.blob();
  } catch {
    throw new Unavailable("The studio's server does not answer. Is it still running?");
  }
  if (response.ok) return answer;
  if ([408, 502, 503, 504].includes(response.status)) throw new Unavailable("The studio's server is busy.");
  const isOurs = response.headers.get("content-type") === "application/json";
  throw new Error(isOurs ? JSON.parse(await answer.text()).detail : `The studio's server failed (${response.status}); its terminal says why.`);
}

export const ask = async (path, fields) => JSON.parse(await (await call(path, fields)).text());

export function bytesOf(base64) {
  const letters = atob(base64), bytes = new Uint8Array(letters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = letters.charCodeAt(i);
  return bytes;
}
