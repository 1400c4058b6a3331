// Builds the list of moves, and the tree that stepping follows. Users' text is only ever set as text.

/** @typedef {{code: string, severity: string, message: string, help: string[]}} Finding */
/** @typedef {{comments: string[], moves: Move[]}} Line */
/**
 * @typedef {Overlay & {text: string, side: string | null, changes?: [number, string][], effects?: string,
 *   score?: string, comments?: string[], findings?: Finding[], variations?: Line[]}} Move
 */
/**
 * A position that can be shown: the start, or the one after a move.
 * @typedef {object} Place
 * @property {string} id As a link gives it: `7`, or `7.1.2` for move 2 of the first variation of move 7.
 * @property {number} ply
 * @property {Move} [move]
 * @property {Place} [parent]
 * @property {Place} [next] The next move of its own line.
 * @property {Place[]} branches Every move from here, variations included.
 * @property {HTMLElement} [link]
 */

/**
 * @param {string} name
 * @param {string} className
 * @param {...(string | Node)} content
 */
function element(name, className, ...content) {
  const node = Object.assign(document.createElement(name), { className });
  node.append(...content);
  return node;
}

/** @param {Finding} finding */
function findingElement(finding) {
  const help = finding.help.map((line) => element("span", "help", line));
  return element("p", "finding " + finding.severity, element("b", "", finding.code + ": "), finding.message, ...help);
}

/** @param {number} ply */
function moveNumber(ply) {
  return Math.ceil(ply / 2) + (ply % 2 ? "." : "…");
}

/**
 * Lists a line in `list`, and adds its positions to `places`.
 * @param {Line} line
 * @param {Place} before
 * @param {string} prefix Of the ids; empty for the main line.
 * @param {HTMLElement} list
 * @param {{places: Map<string, Place>, address: (id: string) => string}} game
 */
function listLine(line, before, prefix, list, game) {
  /** @type {HTMLElement | undefined} */
  let row;
  for (const comment of line.comments) list.append(element("p", "comment", comment));
  line.moves.forEach((move, index) => {
    /** @type {Place} */
    const place = { id: prefix + (index + 1), ply: before.ply + 1, move, parent: before, branches: [] };
    const severities = (move.findings ?? []).map((finding) => finding.severity).sort();
    const link = element(move.side ? "a" : "span", ["move", ...severities.slice(0, 1)].join(" "), move.text);
    if (move.side) {
      link.setAttribute("href", game.address(place.id));
      link.tabIndex = -1;
      game.places.set(place.id, Object.assign(place, { link }));
      before.branches.push(place);
      if (index > 0 || !prefix) before.next = place;
    }
    if (!row || place.ply % 2) {
      row = list.appendChild(element("div", "row", element("span", "number", moveNumber(place.ply))));
      if (place.ply % 2 === 0) row.append(element("span", ""));
    }
    row.append(link);
    for (const finding of move.findings ?? []) list.append(findingElement(finding));
    for (const comment of move.comments ?? []) list.append(element("p", "comment", comment));
    (move.variations ?? []).forEach((variation, number) => {
      listLine(variation, before, place.id + "." + (number + 1) + ".", list.appendChild(element("div", "variation")), game);
    });
    if (list.lastChild !== row) row = undefined;
    before = place;
  });
}
