// A game as a tree of steps, and the position at each. No rule is known here: a move is carried out as it is written,
// and the referee has listed its effects.

/**
 * The start, a move, or a move that a repair suggests.
 * @typedef {object} Step
 * @property {string} id As a link gives it: `7`, or `7.1.2` for move 2 of the first variation of move 7.
 * @property {number} ply
 * @property {string} move
 * @property {Side} side
 * @property {"start" | "played" | "refused" | "unplayed" | "suggested"} kind
 * @property {Notes} notes
 * @property {string} words What the move took.
 * @property {Effect[]} effects
 * @property {Step[]} choices The move that the line has here, and then the first move of each variation.
 * @property {Branch[]} variations
 * @property {Step} [parent]
 * @property {Step} [next]
 * @property {Step} [replaces] The move that its variation is played instead of.
 * @property {Suggestion} [suggestion]
 */
/** @typedef {{comments: string[], steps: Step[]}} Branch */
/** @typedef {{start: Step, main: Branch, steps: Map<string, Step>, repairs: Map<Suggestion, Step>}} Tree */
/** @typedef {{cell: number, letter: string, byKnob: boolean}} Taken */
/** @typedef {{letters: string[], notches: number, score?: Score, taken: Taken[]}} Position */

const EMPTY = ".";

/** @param {Side} side */
function opponent(side) {
  return side === "black" ? "white" : "black";
}

/**
 * @param {Line} line
 * @param {Step} parent
 * @param {Tree["steps"]} steps Gains each step that can be shown.
 * @param {string} prefix Of the ids.
 * @param {Step} [replaces]
 * @returns {Branch}
 */
function grow(line, parent, steps, prefix, replaces) {
  const effectsAt = new Map((line.effects ?? []).map((row) => [row[0], row]));
  /** @type {Step[]} */
  const grown = [];
  for (const [index, move] of (line.moves.match(/\S+/g) ?? []).entries()) {
    const notes = line.notes?.[index] ?? {};
    const [, words, effects] = effectsAt.get(index) ?? [index, "", []];
    const kind = notes.refused ? "refused" : index < (line.played ?? Infinity) ? "played" : "unplayed";
    const side = notes.side ?? opponent(parent.side);
    const choices = index === 0 && replaces ? replaces.choices : [];
    /** @type {Step} */
    const step = { id: prefix + (index + 1), ply: parent.ply + 1, move, side, kind, notes, words, effects, choices, variations: [], parent, replaces };
    if (kind !== "unplayed") {
      steps.set(step.id, step);
      choices.push(step);
      if (choices[0] === step) parent.next = step;
    }
    for (const [number, variation] of (notes.variations ?? []).entries()) {
      step.variations.push(grow(variation, parent, steps, `${step.id}.${number + 1}.`, step));
    }
    grown.push(step);
    parent = step;
  }
  return { comments: line.comments ?? [], steps: grown };
}

/**
 * @param {string} id
 * @param {number} ply
 * @param {Side} side
 * @returns {Step}
 */
function bareStep(id, ply, side) {
  return { id, ply, side, move: "", kind: "start", notes: {}, words: "", effects: [], choices: [], variations: [] };
}

/**
 * Gives a step to each suggestion whose position the record reaches.
 * @param {Tree} tree
 * @param {Finding[]} findings
 */
function addRepairs(tree, findings) {
  const suggestions = findings.flatMap((finding) => finding.suggestions ?? []);
  for (const [index, suggestion] of suggestions.entries()) {
    const { ply, move, set } = suggestion;
    const parent = tree.steps.get(String(ply - 1));
    // A later change of a set belongs to a position that only the mended game has.
    const isLater = set !== undefined && set === suggestions[index - 1]?.set;
    if (!parent || parent.kind === "refused" || isLater) continue;
    const id = `${ply}.repair.${tree.repairs.size + 1}`;
    const side = parent.next?.side ?? opponent(parent.side);
    /** @type {Step} */
    const step = { ...bareStep(id, ply, side), move, kind: "suggested", parent, replaces: parent.next ?? parent, suggestion };
    tree.steps.set(id, step);
    tree.repairs.set(suggestion, step);
  }
}

/** @param {Game} game */
function treeOf(game) {
  const start = bareStep("0", 0, opponent(game.first));
  start.notes.comments = game.line.comments;
  const steps = new Map([[start.id, start]]);
  /** @type {Tree} */
  const tree = { start, steps, main: grow(game.line, start, steps, ""), repairs: new Map() };
  addRepairs(tree, [...tree.main.steps.flatMap((step) => step.notes.findings ?? []), ...(game.findings ?? [])]);
  return tree;
}

/**
 * The cells that a move names, as far as the board has them, and its signs.
 * @param {string} move
 * @param {Scene} scene
 */
function readMove(move, scene) {
  const names = move.match(/^([a-z]\d+)(?:(?:-|<>)([a-z]\d+))?/)?.slice(1) ?? [];
  const cells = names.map((name) => scene.cells.findIndex((cell) => cell.name === name));
  return { cells: [...new Set(cells)].filter((cell) => cell >= 0), swaps: move.includes("<>"), turns: move.includes("@") };
}

/**
 * @param {Position} position
 * @param {Effect} effect
 * @param {boolean} byKnob Whether the knob has been turned in this move.
 */
function takeEffect({ letters, score, taken }, effect, byKnob) {
  const lift = (/** @type {number} */ cell) => {
    taken.push({ cell, letter: letters[cell], byKnob });
    letters[cell] = EMPTY;
  };
  if (typeof effect === "number") {
    lift(effect);
  } else if ("becomes" in effect) {
    letters[effect.cell] = effect.becomes;
  } else {
    if (score) score[letters[effect.aligned[0]] === "b" ? "black" : "white"].alignments += 1;
    effect.aligned.forEach(lift);
  }
}

/**
 * @param {Position} position
 * @param {Step} step
 * @param {Scene} scene
 */
function play(position, step, scene) {
  const { cells, turns } = readMove(step.move, scene);
  const { letters, score } = position;
  const [from, to] = cells;
  if (cells.length === 2) {
    [letters[from], letters[to]] = [letters[to], letters[from]];
  } else if (cells.length === 1 && score) {
    letters[from] = step.side === "black" ? "b" : "w";
    score[step.side].inHand -= 1;
  }
  const isByKnob = (/** @type {Effect} */ effect) => typeof effect === "object" && "byKnob" in effect && effect.byKnob;
  for (const effect of step.effects) if (!isByKnob(effect)) takeEffect(position, effect, false);
  if (!turns) return;

  const before = [...letters];
  scene.cells.forEach((cell, index) => (letters[cell.next ?? index] = before[index]));
  position.notches += 1;
  for (const effect of step.effects) if (isByKnob(effect)) takeEffect(position, effect, true);
}

/**
 * @param {Step} step
 * @param {Scene} scene
 * @param {string} start
 * @param {Score} [score]
 */
function positionAt(step, scene, start, score) {
  const path = [];
  for (let at = step; at.parent; at = at.parent) path.push(at);
  /** @type {Position} */
  const position = { letters: [...start], notches: 0, score: structuredClone(score), taken: [] };
  for (const at of path.reverse()) {
    position.taken = [];
    if (at.kind === "played") play(position, at, scene);
  }
  return position;
}
