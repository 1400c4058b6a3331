// Which games a query finds. Their keywords are worked out in the background, once the page has loaded.

/** In milliseconds. After so much work the browser gets its turn, so that typing and stepping never stall. */
const LONGEST_TASK = 30;

/** The words by which each game is found. @type {Promise<string[]> | undefined} */
let allKeywords;

/**
 * Words with a space on each side, and without case, accents or punctuation.
 * @param {string} text
 */
function plainWords(text) {
  const letters = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return ` ${letters} `.replace(/[^\p{L}\p{N}]+/gu, " ");
}

/** @param {Game} game */
function keywordsOf(game) {
  const state = { error: "invalid error", warning: "valid warning", none: "valid" }[game.worst?.severity ?? "none"];
  const parts = [game.heading, provenance(game), game.variant, game.outcome, state, game.worst?.message, game.codes, game.tags];
  return plainWords(parts.flat(2).join(" "));
}

async function gatherKeywords() {
  const keywords = [];
  let since = performance.now();
  while (keywords.length < contents.games) {
    await arrivalOfGame(keywords.length);
    // These blocks are not kept, since few of their games will be shown.
    for (const [, , game] of parsed(`block-${blockOf(keywords.length)}`)) keywords.push(keywordsOf(game));
    if (performance.now() - since > LONGEST_TASK) {
      await new Promise((resume) => setTimeout(resume));
      since = performance.now();
    }
  }
  return keywords;
}

function prepareKeywords() {
  return (allKeywords ??= gatherKeywords());
}

/**
 * What a game's keywords must all contain. A word may be the start of a longer one, unless it ends in a digit or is quoted.
 * @param {string} query
 * @param {string[]} keywords
 */
function termsOf(query, keywords) {
  const plain = (/** @type {string} */ term) => (/("|\d| wins)$/i.test(term) ? plainWords(term) : plainWords(term).trimEnd());
  const terms = [];
  for (const [term, word, number] of query.matchAll(/"[^"]*"|(?:black|white) wins?|(\S+) (\d+)(?!\S)|\S+/gi)) {
    // "Round 3" belongs together, but "North 2024" does not. The games tell which it is.
    const isApart = number && !keywords.some((words) => words.includes(plain(term)));
    terms.push(...(isApart ? [word, number] : [term]));
  }
  return terms.map(plain);
}

/**
 * @param {string} query
 * @param {string[]} keywords
 */
function gamesFoundBy(query, keywords) {
  const terms = termsOf(query, keywords);
  return [...keywords.keys()].filter((index) => terms.every((term) => keywords[index].includes(term)));
}
