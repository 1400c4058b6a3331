// Draws a position and the marks of one move.

/** @typedef {{x: number, y: number}} Spot */
/** @typedef {Spot & {name: string, source?: number}} Cell */
/** @typedef {{width: number, height: number, cells: Cell[], knob: Spot | null, notch: number, tafl: boolean}} Scene */
/**
 * @typedef {object} Overlay
 * @property {number[]} [path]
 * @property {boolean} [swap]
 * @property {boolean} [knob]
 * @property {boolean} [illegal]
 * @property {[number, string, boolean][]} [taken]
 * @property {number[][]} [aligned]
 * @property {number[]} [faults]
 */

const EMPTY = ".";
const TURN_MILLISECONDS = 600;

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 */
function shape(name, attributes) {
  const node = document.createElementNS(String(byId("board").namespaceURI), name);
  for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, String(value));
  return /** @type {SVGElement} */ (byId("layer").appendChild(node));
}

/**
 * @param {Spot} from
 * @param {Spot} to
 * @param {number} length
 * @returns {Spot}
 */
function toward(from, to, length) {
  const share = length / Math.hypot(to.x - from.x, to.y - from.y);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/**
 * Brings a peg from the hole that the knob took it from: round the knob, where it goes round.
 * @param {SVGElement} peg
 * @param {Cell} cell
 * @param {Scene} scene
 */
function carry(peg, cell, scene) {
  if (cell.source === undefined) return;
  const [from, centre] = [scene.cells[cell.source], scene.knob];
  let start = "translate(" + (from.x - cell.x) + "px, " + (from.y - cell.y) + "px)";
  if (centre) {
    const polar = (/** @type {Spot} */ spot) => [Math.hypot(spot.x - centre.x, spot.y - centre.y), Math.atan2(spot.y - centre.y, spot.x - centre.x)];
    const [[radius, angle], [fromRadius, fromAngle]] = [polar(cell), polar(from)];
    if (Math.abs(radius - fromRadius) < 2) {
      peg.style.transformOrigin = centre.x + "px " + centre.y + "px";
      start = "rotate(" + Math.atan2(Math.sin(fromAngle - angle), Math.cos(fromAngle - angle)) + "rad)";
    }
  }
  peg.animate({ transform: [start, "none"] }, { duration: TURN_MILLISECONDS, easing: "ease-in-out" });
}

/**
 * @param {Scene} scene
 * @param {Overlay} overlay
 */
function drawMarks(scene, overlay) {
  const illegal = overlay.illegal ? " illegal" : "";
  const [from, to] = (overlay.path ?? []).map((cell) => scene.cells[cell]);
  if (to) {
    const [start, end] = [toward(from, to, overlay.swap ? 24 : 4), toward(to, from, illegal && scene.tafl ? 6 : 24)];
    shape("line", { class: "arrow" + (overlay.swap ? " swap" : "") + illegal, x1: start.x, y1: start.y, x2: end.x, y2: end.y });
  } else if (from) {
    shape("circle", { class: "ring" + illegal, cx: from.x, cy: from.y, r: 24, "stroke-dasharray": "6 5" });
  }
  for (const cell of (overlay.faults ?? []).map((index) => scene.cells[index])) {
    shape("circle", { class: "fault", cx: cell.x, cy: cell.y, r: 20, "data-cell": cell.name });
  }
  if (overlay.knob && scene.knob) shape("use", { href: "#sweep", x: scene.knob.x, y: scene.knob.y });
}

/**
 * @param {Scene} scene
 * @param {string[]} letters One for each cell.
 * @param {Overlay} overlay
 * @param {number} notches How often the knob has been turned.
 * @param {boolean} stepped Whether the move has just been made, so that its turn of the knob can be shown.
 */
function drawBoard(scene, letters, overlay, notches, stepped) {
  const turns = stepped && Boolean(overlay.knob) && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  const lightUp = (/** @type {SVGElement} */ node) => turns && node.animate({ opacity: [0, 0, 1] }, 1.5 * TURN_MILLISECONDS);
  const shown = [...letters];
  byId("layer").replaceChildren();
  for (const five of overlay.aligned ?? []) {
    lightUp(shape("polyline", { class: "lit", points: five.map((cell) => scene.cells[cell].x + "," + scene.cells[cell].y).join(" ") }));
  }
  for (const [index, letter, byKnob] of (overlay.taken ?? []).filter(([cell]) => letters[cell] === EMPTY)) {
    const { x, y, name } = scene.cells[index];
    const piece = shape("use", { class: scene.tafl ? "taken ghost" : "taken", href: "#piece-" + letter, x, y, "data-cell": name });
    lightUp(scene.tafl ? shape("use", { href: "#strike", x, y }) : shape("circle", { class: "ring", cx: x, cy: y, r: 20 }));
    if (turns && byKnob) carry(piece, scene.cells[index], scene);
    shown[index] = letter;
  }
  scene.cells.forEach((cell, index) => {
    if (letters[index] === EMPTY) return;
    const piece = shape("use", { class: "piece", href: "#piece-" + letters[index], x: cell.x, y: cell.y, "data-cell": cell.name });
    if (turns) carry(piece, cell, scene);
  });
  drawMarks(scene, overlay);
  if (scene.tafl) return;

  scene.cells.forEach((cell, index) => {
    shape("text", { class: "name on-" + shown[index], x: cell.x, y: cell.y, dy: 4.5 }).textContent = cell.name;
  });
  const knob = /** @type {SVGElement | null} */ (document.querySelector("#backdrop .knob"));
  const at = (/** @type {number} */ count) => "rotate(" + count * scene.notch + "deg)";
  knob?.style.setProperty("transform", at(notches));
  if (turns) knob?.animate({ transform: [at(notches - 1), at(notches)] }, { duration: TURN_MILLISECONDS, easing: "ease-in-out" });
}
