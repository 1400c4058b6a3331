// The list of a game's moves, and the notes on the move in view.

/** Of one move. The keys and the buttons reach the rest. */
const MOST_VARIATIONS_LISTED = 50;
const MOST_VARIATION_BUTTONS = 6;

/** @param {number} ply */
function moveNumber(ply) {
  return Math.ceil(ply / 2) + (ply % 2 ? "." : "…");
}

/** @param {Step} step */
function spelling(step) {
  return step.move + (step.notes.marks ?? "");
}

/** @param {Step} step */
function numbered(step) {
  return `${moveNumber(step.ply)} ${spelling(step)}`;
}

/** @param {string} text */
function commentElement(text) {
  return element("p", "comment", text);
}

/** @param {Finding} finding */
function findingElement(finding) {
  const help = (finding.help ?? []).map((line) => element("span", "help", line));
  return element("p", `finding ${finding.severity}`, element("b", "", `${finding.code}: `), finding.message, ...help);
}

/**
 * @param {Step} step
 * @param {number} gameIndex
 */
function moveElement(step, gameIndex) {
  if (step.kind === "unplayed") return element("span", "move", spelling(step));
  const severities = (step.notes.findings ?? []).map((finding) => finding.severity);
  const severity = severities.includes("error") ? "error" : (severities[0] ?? "");
  const move = link(address(gameIndex, step.id), `move ${severity}`, spelling(step));
  move.dataset.step = step.id;
  // The arrow keys go through the moves, so Tab need not.
  move.tabIndex = -1;
  return move;
}

/**
 * @param {Branch} branch
 * @param {HTMLElement} list
 * @param {number} gameIndex
 */
function listMoves(branch, list, gameIndex) {
  for (const comment of branch.comments) list.append(commentElement(comment));
  /** @type {HTMLElement | undefined} */
  let row;
  for (const step of branch.steps) {
    if (step.ply % 2 === 1 || !row || list.lastChild !== row) {
      row = list.appendChild(element("div", "row", element("span", "number", moveNumber(step.ply))));
      if (step.ply % 2 === 0) row.append(element("span", ""));
    }
    row.append(moveElement(step, gameIndex));
    for (const finding of step.notes.findings ?? []) list.append(findingElement(finding));
    for (const comment of step.notes.comments ?? []) list.append(commentElement(comment));
    for (const variation of step.variations.slice(0, MOST_VARIATIONS_LISTED)) {
      listMoves(variation, list.appendChild(element("div", "variation", element("small", "", "Variation"))), gameIndex);
    }
    const unlisted = step.variations.length - MOST_VARIATIONS_LISTED;
    if (unlisted > 0) list.append(element("small", "", `The ↓ key leads on to ${count(unlisted, "more variation")}.`));
  }
}

/**
 * @param {Step} target
 * @param {string} text
 */
function stepButton(target, text) {
  const button = element("button", target.kind === "suggested" ? "repair" : "", text);
  button.dataset.step = target.id;
  return button;
}

/** @param {Step} step A suggested one. */
function repairWords(step) {
  const [written, change] = [step.parent?.next?.move, step.suggestion?.change];
  const place = `at move ${Math.ceil(step.ply / 2)}`;
  if (change === "remove") return `dropping ${step.move} ${place}`;
  if (!written) return `${step.move} ${place}`;
  return `${step.move} ${change === "replace" ? "in place of" : "before"} ${written} ${place}`;
}

/**
 * @param {Step} step
 * @param {Game} game
 */
function stepWords(step, game) {
  if (step.kind === "start") return `The start: ${SIDE_NAMES[opponent(step.side)]} to move`;
  if (step.kind === "suggested") return `Suggested repair: ${repairWords(step)}`;
  const side = SIDE_NAMES[step.side];
  const player = game.tags?.find(([name]) => name === side)?.[1];
  const words = `${moveNumber(step.ply)} ${side}${player ? ` (${player})` : ""} ${spelling(step)}`;
  return step.words ? `${words}: ${step.words}` : words;
}

/**
 * A finding, with a button for each repair that can be shown.
 * @param {Finding} finding
 * @param {Tree} tree
 */
function findingWithRepairs(finding, tree) {
  const repairs = (finding.suggestions ?? []).flatMap((suggestion) => tree.repairs.get(suggestion) ?? []);
  return [findingElement(finding), ...repairs.map((repair) => stepButton(repair, `Show ${repairWords(repair)}`))];
}

/**
 * The buttons that lead into the variations of a move, and out of the one that it is in.
 * @param {Step} step
 */
function variationButtons(step) {
  const following = step.choices.indexOf(step) + 1;
  const others = step.choices.slice(following, following + MOST_VARIATION_BUTTONS);
  const buttons = others.map((other) => stepButton(other, `Variation: ${numbered(other)}`));
  if (!step.replaces) return buttons;
  const exit = step.replaces.replaces ? "Leave this variation" : "Back to the main line";
  return [stepButton(step.replaces, exit), ...buttons];
}

/**
 * All that there is to say at a step.
 * @param {Step} step
 * @param {Game} game
 * @param {Tree} tree
 */
function notesAt(step, game, tree) {
  const notes = document.createDocumentFragment();
  notes.append(element("div", "ways", ...variationButtons(step)));
  const words = notes.appendChild(element("p", "", element("b", "", stepWords(step, game))));
  if (step.replaces && step.kind !== "suggested") words.append(`, in a variation of ${numbered(step.replaces)}`);
  for (const finding of step.notes.findings ?? []) notes.append(...findingWithRepairs(finding, tree));
  const opened = step.replaces?.variations.find((variation) => variation.steps[0] === step);
  for (const comment of [...(opened?.comments ?? []), ...(step.notes.comments ?? [])]) notes.append(commentElement(comment));
  if (!step.next && !step.replaces) notes.append(element("p", "", `${game.conclusion}.`));
  return notes;
}

/** @param {Score} [score] */
function scoreElements(score) {
  if (!score) return [];
  const words = (/** @type {Side} */ side) => `${SIDE_NAMES[side]}: ${count(score[side].alignments, "alignment")}, ${score[side].inHand} in hand`;
  return [element("span", "", words("black")), element("span", "", words("white"))];
}
