// The list of games and its filter. Only one page of rows is built, however many games there are.

const ROWS = 100;

const filter = /** @type {HTMLInputElement} */ (byId("filter"));
/** The words by which each game is found. @type {string[]} */
const keywords = [];
const allGames = Array.from({ length: contents.games }, (_, index) => index);
/** The games that pass the filter. */
let listed = allGames;
let firstRow = 0;
let markedGame = -1;

/**
 * Words with a space on each side, and without case, accents or punctuation.
 * @param {string} text
 */
function plainWords(text) {
  const letters = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return ` ${letters} `.replace(/[^\p{L}\p{N}]+/gu, " ");
}

/** @param {number} index */
function keywordsOf(index) {
  if (keywords[index] === undefined) {
    const game = entry(index)[2];
    const state = { error: "invalid error", warning: "valid warning", none: "valid" }[game.worst?.severity ?? "none"];
    const parts = [game.heading, provenance(game), game.variant, game.outcome, state, game.worst?.message, game.codes, game.tags];
    keywords[index] = plainWords(parts.flat(2).join(" "));
  }
  return keywords[index];
}

/** Works the keywords out a few at a time, so that the first search of many games need not wait for them. */
async function prepareKeywords() {
  await arrivalOfGame(contents.games - 1);
  for (const index of allGames) {
    keywordsOf(index);
    if (index % ROWS === 0) await new Promise((resume) => setTimeout(resume));
  }
}

/**
 * What a game's keywords must all contain. A word may be the start of a longer one, unless it ends in a digit or is quoted.
 * @param {string} query
 */
function termsOf(query) {
  const plain = (/** @type {string} */ term) => (/("|\d| wins)$/i.test(term) ? plainWords(term) : plainWords(term).trimEnd());
  const terms = [];
  for (const [term, word, number] of query.matchAll(/"[^"]*"|(?:black|white) wins?|(\S+) (\d+)(?!\S)|\S+/gi)) {
    // "Round 3" belongs together, but "North 2024" does not. The games tell which it is.
    const isApart = number && !allGames.some((index) => keywordsOf(index).includes(plain(term)));
    terms.push(...(isApart ? [word, number] : [term]));
  }
  return terms.map(plain);
}

/** @param {number} index */
function gameRow(index) {
  const game = entry(index)[2];
  const row = link(address(index), "", element("b", "", game.heading ?? provenance(game)), element("span", "", game.outcome));
  if (game.worst?.severity === "error") row.append(element("span", "error", `✗ ${game.worst.code}: ${game.worst.message}`));
  if (game.worst?.severity === "warning") row.append(element("span", "warning", `⚠ warning: ${game.codes?.join(", ")}`));
  row.append(element("small", "", game.heading ? `${game.variant} · ${provenance(game)}` : game.variant));
  row.dataset.game = String(index);
  return row;
}

/** Marks the game in view. Its row, or else the first, is the list's one stop for Tab. */
function markRow() {
  const rows = Array.from(byId("games").querySelectorAll("a"));
  const marked = rows.find((row) => row.dataset.game === String(markedGame));
  for (const row of rows) {
    row.tabIndex = row === (marked ?? rows[0]) ? 0 : -1;
    row.ariaCurrent = row === marked ? "true" : null;
  }
  return marked;
}

/** @param {number} position In the list, of a game that is to be on the page of rows. */
async function showRows(position) {
  const shown = listed;
  const first = (firstRow = position - (position % ROWS));
  const indexes = shown.slice(first, first + ROWS);
  await arrivalOfGame(indexes.at(-1) ?? 0);
  if (shown !== listed || first !== firstRow) return;

  byId("games").replaceChildren(...indexes.map(gameRow));
  if (indexes.length === 0) byId("games").append(element("p", "", "No game has all of these words."));
  byId("games").scrollTop = 0;
  const total = count(contents.games, "game");
  byId("count").textContent = listed.length === contents.games ? total : `${listed.length.toLocaleString("en")} of ${total}`;
  byId("pager").hidden = listed.length <= ROWS;
  byId("range").textContent = `${first + 1}–${first + indexes.length}`;
  byId("earlier").ariaDisabled = String(first === 0);
  byId("later").ariaDisabled = String(first + ROWS >= listed.length);
  markRow();
}

/** @param {number} offset */
async function turnRows(offset) {
  if (listed[firstRow + offset * ROWS] !== undefined) await showRows(firstRow + offset * ROWS);
}

/**
 * Scrolls a list no further than it takes to show an item.
 * @param {HTMLElement} list
 * @param {HTMLElement} item
 */
function reveal(list, item) {
  const least = item.offsetTop + 2 * item.offsetHeight - list.clientHeight;
  list.scrollTop = Math.min(Math.max(list.scrollTop, least), item.offsetTop - item.offsetHeight);
}

/** @param {number} index Of the game that has come into view. */
async function markGame(index) {
  markedGame = index;
  const position = listed.indexOf(index);
  if (!markRow() && position >= 0) await showRows(position);
  const row = markRow();
  if (row && !row.matches(":hover")) reveal(byId("games"), row);
}

async function applyFilter() {
  await arrivalOfGame(contents.games - 1);
  const terms = termsOf(filter.value);
  listed = allGames.filter((index) => terms.every((term) => keywordsOf(index).includes(term)));
  await showRows(0);
}

/**
 * The game of the list that comes after the one in view, or before it.
 * @param {1 | -1} direction
 */
function neighbour(direction) {
  return direction === 1 ? listed.find((index) => index > markedGame) : listed.findLast((index) => index < markedGame);
}

/** @param {boolean} isOpen Whether the list covers the game, as it does on a small screen. */
function setFinderOpen(isOpen) {
  const covers = isOpen && byId("open-games").checkVisibility();
  byId("finder").classList.toggle("open", covers);
  byId("game").inert = covers;
}

/** @param {KeyboardEvent} event */
function moveInList(event) {
  const rows = Array.from(byId("games").querySelectorAll("a"));
  const stops = [filter, ...rows];
  const at = stops.findIndex((stop) => stop === event.target);
  if (event.key === "Enter" && event.target === filter) rows[0]?.click();
  else if (event.key === "ArrowDown" && at >= 0) stops[at + 1]?.focus();
  else if (event.key === "ArrowUp" && at >= 0) stops[at - 1]?.focus();
  else return;
  event.preventDefault();
}
