import { pause } from "./events.js";

/** The server keeps what it has loaded for each open page under this name. */
const tab = crypto.randomUUID();

export class Refusal extends Error {
  /**
   * @param {number} status 0 if the server did not answer.
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** A newer request of the same kind took its place. */
export class Interrupted extends Error {}

/**
 * @param {string} name
 * @param {object} fields
 * @returns {Promise<{ answer: any, pixels: Uint8ClampedArray<ArrayBuffer> }>}
 */
async function post(name, fields) {
  const body = JSON.stringify({ ...fields, tab });
  // Firefox also fails the requests of a page that is being left, which is gone before the pause ends.
  const stopped = () => pause(1000).then(() => Promise.reject(new Refusal(0, "The studio is not running.")));
  const response = await fetch(name, { method: "POST", body }).catch(stopped);
  const bytes = await response.arrayBuffer().catch(stopped);
  if (!response.ok) throw new Refusal(response.status, new TextDecoder().decode(bytes));
  const hasPixels = response.headers.get("Content-Type") !== "application/json";
  const [start, end] = hasPixels ? [4, 4 + new DataView(bytes).getUint32(0, true)] : [0, bytes.byteLength];
  const answer = JSON.parse(new TextDecoder().decode(bytes.slice(start, end)));
  if (answer.isInterrupted) throw new Interrupted("It took too long.");
  return { answer, pixels: new Uint8ClampedArray(bytes, end) };
}

/**
 * @template {keyof Operations} Name
 * @param {Name} name
 * @param {Operations[Name][0]} fields
 * @returns {Promise<Operations[Name][1]>}
 */
export async function ask(name, fields) {
  return (await post(name, fields)).answer;
}

/**
 * @template {keyof PictureOperations} Name
 * @param {Name} name
 * @param {PictureOperations[Name][0]} fields
 * @returns {Promise<PictureOperations[Name][1] & { image: ImageData | null, problems: Problem[] }>}
 */
export async function askForPicture(name, fields) {
  const { answer, pixels } = await post(name, fields);
  return { ...answer, image: pixels.length ? new ImageData(pixels, answer.width) : null };
}

/** @param {string} name */
export function downloadURL(name) {
  return `download/${tab}/${encodeURIComponent(name)}`;
}

addEventListener("pagehide", () => navigator.sendBeacon("close", JSON.stringify({ tab })));
