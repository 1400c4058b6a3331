// What the server is asked, and what it answers. It knows the rules and has the words, and this page has neither.

/** @typedef {[start: number, end: number]} Place In the text. */
/** @typedef {{text: string, caret?: number, game?: number, rules?: string | null, name?: string}} Draft `game` comes before the caret. */
/**
 * @typedef {object} ShownFinding
 * @property {Place} place
 * @property {"error" | "warning"} severity
 * @property {string} context
 * @property {string} message
 * @property {string[]} mendings Each of the game's repairs in words, if they are offered here.
 * @property {string[]} help
 * @property {string | null} otherRules
 */
/**
 * @typedef {object} Play How a game without errors can go on.
 * @property {Side} turn
 * @property {string} words
 * @property {string[]} moves
 * @property {string | null} stop The move that ends a berserk run.
 * @property {boolean} mayDrawLots
 * @property {[words: string, written: string][]} endings
 */
/**
 * @typedef {object} Checked
 * @property {{start: number, players: string | null, isValid: boolean, marks: [Place, "error" | "warning"][]}[]} games
 * @property {number} index Of the game in view, which all that follows is about.
 * @property {Game} game
 * @property {Stage | null} stage
 * @property {[id: string, place: Place][]} places Of the moves, in the order of the text.
 * @property {string} verdict
 * @property {[label: string, value: string][]} facts
 * @property {ShownFinding[]} findings
 * @property {Play | null} play
 */
/** @typedef {"reply" | "takeBack" | "drawLots" | "tidy" | {play: string} | {end: string} | {rules: string} | {mend: number}} Action */
/** @typedef {{text: string, rules: string | null, note: string | null}} Changed */
/** @typedef {{name: string, text: string, version: string | null}} Filed */
/** @typedef {{file: string, index: number, players: string | null, summary: string, isValid: boolean}} FiledGame */
/** @typedef {{games: FiledGame[], failures: string[], standings: Standings}} Listing */

/**
 * @type {{
 *   folder: string | null,
 *   variants: [name: string, summary: string, isInferred: boolean][],
 *   downloads: [format: string, extension: string, words: string][],
 * }}
 */
const setup = parsed("contents").setup;

/** Why the server did not do what it was asked, in words for the reader. */
class Refusal extends Error {}

/**
 * @param {string} route
 * @param {BodyInit} body
 */
async function post(route, body) {
  const response = await fetch(route, { method: "POST", body }).catch(() => undefined);
  // A server that has been started again has another token.
  const isStopped = !response || response.status === 403;
  byId("stopped").hidden = !isStopped;
  if (isStopped) throw new Refusal("");
  if (!response.ok) throw new Refusal(await response.text());
  return response;
}

/**
 * @param {string} what A kind of `Question` in `mod.rs`.
 * @param {object} details
 */
function send(what, details) {
  // Half of a surrogate pair, which deleting can leave, is no text to the server.
  const body = JSON.stringify({ ask: what, ...details }, (_, value) => (typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value));
  return post("ask", body);
}

/**
 * @param {string} what
 * @param {object} [details]
 */
async function ask(what, details = {}) {
  return (await send(what, details)).json();
}

/**
 * Shows a line of news until the text next changes. No words hide it.
 * @param {string | null} words
 */
function tell(words, tone = "") {
  byId("news").hidden = !words;
  byId("news").className = tone;
  byId("news-words").textContent = words;
}

/**
 * Runs some work, and tells of a refusal.
 * @param {() => unknown} work
 */
async function attempt(work, report = (/** @type {string} */ words) => tell(words, "error")) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    report(error.message);
  }
}

/**
 * @param {string} className
 * @param {() => unknown} work
 * @param {...(string | Node)} content
 */
function actionButton(className, work, ...content) {
  return Object.assign(element("button", className, ...content), { onclick: () => attempt(work) });
}

/** @param {string} id */
function dialogById(id) {
  return /** @type {HTMLDialogElement} */ (byId(id));
}

/** @param {string} id */
function fieldById(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}
