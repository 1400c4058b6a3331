// Chooses the game and the move. The address after the hash sign always names them.

/**
 * @typedef {{place: string, players: string | null, variant: string, valid: boolean, result: string, ending: string,
 *   tags: [string, string][], start: string, score: string | null, line: Line, findings: Finding[]}} Game
 */

/** @type {Scene[]} */
const scenes = JSON.parse(String(byId("scenes").textContent));
/** @type {{scene: number | null, game: Game}[]} */
const entries = JSON.parse(String(byId("data").textContent));
const chooser = /** @type {HTMLSelectElement} */ (byId("games"));

let gameIndex = -1;
/** @type {Map<string, Place>} */
let places = new Map();
/** @type {Place} */
let start = { id: "0", ply: 0, branches: [] };
let current = start;

/** @param {string} id */
function address(id) {
  return "#game=" + (gameIndex + 1) + "&ply=" + id;
}

/** @param {number} index */
function openGame(index) {
  const { scene, game } = entries[index];
  chooser.selectedIndex = gameIndex = index;
  start = { id: "0", ply: 0, branches: [] };
  places = new Map([[start.id, start]]);
  byId("heading").textContent = game.players ?? game.place;
  byId("summary").textContent = [game.players && game.place, game.variant, game.ending].filter(Boolean).join(" · ");
  byId("tags").replaceChildren(...game.tags.flatMap(([name, value]) => [element("dt", "", name), element("dd", "", value)]));
  byId("moves").replaceChildren();
  listLine(game.line, start, "", byId("moves"), { places, address });
  for (const finding of game.findings) byId("moves").append(findingElement(finding));
  byId("moves").append(element("p", "", element("b", "", game.ending)));

  byId("table").hidden = scene === null;
  if (scene === null) return;
  const template = /** @type {HTMLTemplateElement} */ (document.querySelectorAll("template.scene")[scene]);
  byId("backdrop").replaceChildren(...Array.from(template.content.children[0].cloneNode(true).childNodes));
  byId("board").setAttribute("viewBox", "0 0 " + scenes[scene].width + " " + scenes[scene].height);
  byId("board").setAttribute("class", scenes[scene].tafl ? "tafl" : "hept");
}

/**
 * @param {Game} game
 * @param {Place} place
 */
function tell(game, { move, ply }) {
  const side = move?.side === "black" ? " Black " : " White ";
  const words = move ? moveNumber(ply) + side + move.text + (move.effects ? ": " + move.effects : "") : "The start";
  const score = move ? move.score : game.score;
  byId("status").replaceChildren(element("p", "", words), element("p", "", score ?? ""), ...(move?.findings ?? []).map(findingElement));
  byId("board").setAttribute("aria-label", "The board. " + words);
}

/** @param {Place} place */
function show(place) {
  const { scene, game } = entries[gameIndex];
  /** @type {Move[]} */
  const moves = [];
  for (let at = place; at.move && at.parent; at = at.parent) moves.push(at.move);
  const letters = [...game.start];
  for (const [cell, letter] of moves.reverse().flatMap((move) => move.changes ?? [])) letters[cell] = letter;
  const notches = moves.filter((move) => move.knob).length;
  if (scene !== null) drawBoard(scenes[scene], letters, place.move ?? {}, notches, place.parent === current);
  tell(game, place);

  current.link?.removeAttribute("aria-current");
  current = place;
  place.link?.setAttribute("aria-current", "step");
  byId("moves").scrollTop = (place.link?.offsetTop ?? 0) - byId("moves").clientHeight / 2;
  for (const id of ["first", "back"]) byId(id).setAttribute("aria-disabled", String(!place.parent));
  for (const id of ["forward", "last"]) byId(id).setAttribute("aria-disabled", String(!place.next));
}

/** @param {Place | undefined} place */
function go(place) {
  if (!place) return;
  show(place);
  history.replaceState(null, "", address(place.id));
}

/** @param {number} index */
function goToGame(index) {
  if (!entries[index]) return;
  openGame(index);
  go(start);
}

function followAddress() {
  const wanted = new URLSearchParams(location.hash.slice(1));
  const index = entries[Number(wanted.get("game")) - 1] ? Number(wanted.get("game")) - 1 : 0;
  if (index !== gameIndex) openGame(index);
  show(places.get(wanted.get("ply") ?? "0") ?? start);
}

/** @param {number} offset */
function goToBranch(offset) {
  const branches = current.parent?.branches ?? [];
  go(branches[branches.indexOf(current) + offset]);
}

function goToEnd() {
  let place = current;
  while (place.next) place = place.next;
  go(place);
}

/** @type {Record<string, () => void>} */
const keys = {
  Home: () => go(start),
  ArrowLeft: () => go(current.parent),
  ArrowRight: () => go(current.next),
  End: goToEnd,
  ArrowDown: () => goToBranch(1),
  ArrowUp: () => goToBranch(-1),
  n: () => goToGame(gameIndex + 1),
  p: () => goToGame(gameIndex - 1),
};

for (const [id, key] of [["first", "Home"], ["back", "ArrowLeft"], ["forward", "ArrowRight"], ["last", "End"]]) {
  byId(id).addEventListener("click", keys[key]);
}
addEventListener("keydown", (event) => {
  const action = keys[event.key.length === 1 ? event.key.toLowerCase() : event.key];
  // Up and down belong to the list of games, or scroll the page, unless the move has variations.
  const isVertical = event.key === "ArrowUp" || event.key === "ArrowDown";
  const isFree = !isVertical || (event.target !== chooser && (current.parent?.branches.length ?? 0) > 1);
  if (!action || !isFree || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  action();
});
addEventListener("hashchange", followAddress);
chooser.addEventListener("change", () => goToGame(chooser.selectedIndex));

entries.forEach(({ game }, index) => {
  const result = !game.valid ? "invalid" : ["black", "white"].includes(game.result) ? game.result + " wins" : game.result;
  const players = game.players?.replace(" (Black) against ", " – ").replace(/ \(White\)$/, "");
  chooser.append(element("option", game.valid ? "" : "error", [index + 1 + ". " + result, players ?? game.variant].join(" · ")));
});
const wide = matchMedia("(min-width: 1100px)");
byId("count").textContent = entries.length + (entries.length === 1 ? " game" : " games");
wide.onchange = () => (chooser.size = wide.matches ? 20 : 1);
chooser.size = wide.matches ? 20 : 1;
followAddress();
