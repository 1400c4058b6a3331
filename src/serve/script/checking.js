// Has the text checked, and shows the answer: marks in the text, what was understood, and the board at the caret.

/** @typedef {Checked & {text: string, tree: Tree, step: Step}} View `text` is the one that was checked. */

/** In milliseconds. The search for repairs waits for a pause in the typing. */
const ADVICE_DELAY = 120;
const MOST_FINDINGS_LISTED = 50;
const MOST_FAULTY_GAMES_LISTED = 5;
const MOST_MARKS = 5000;

/** Unset until the first answer. @type {View} */
let view;
/** The check that is still to be made. A `game` is one whose first error or end is to be shown. @type {{game?: number} | undefined} */
let wantedCheck;
/** @type {Promise<void> | undefined} */
let checking;
let adviceTimer = 0;
/** Where the caret was when the board last followed it. */
let followedCaret = 0;

const marksLayer = byId("marks");

/** @param {Place} place */
function rangeOf([start, end]) {
  const [range, text] = [new Range(), /** @type {Text} */ (marksLayer.firstChild)];
  range.setStart(text, Math.min(start, text.length - 1));
  range.setEnd(text, Math.min(Math.max(end, start + 1), text.length));
  return range;
}

/**
 * @param {string} kind
 * @param {Place[]} places
 */
function mark(kind, places) {
  CSS.highlights?.set(kind, new Highlight(...places.map(rangeOf)));
}

/** @param {Checked["games"]} games */
function markFindings(games) {
  // An empty last line has a height only if something follows it.
  marksLayer.textContent = `${work.text}\n `;
  marksLayer.scrollTop = textArea.scrollTop;
  const marks = games.flatMap((game) => game.marks);
  for (const kind of ["warning", "error"]) mark(kind, marks.filter(([, severity]) => severity === kind).map(([place]) => place).slice(0, MOST_MARKS));
}

/** @param {number} caret */
function moveCaret(caret) {
  textArea.setSelectionRange(caret, caret);
  followedCaret = textArea.selectionStart;
  const [line, box] = [rangeOf([caret, caret]).getBoundingClientRect(), marksLayer.getBoundingClientRect()];
  if (line.top < box.top || line.bottom > box.bottom) textArea.scrollTop = marksLayer.scrollTop + line.top - box.top - box.height / 2;
}

/** The last move that has begun at the caret, of those that the referee reached. @param {number} caret */
function stepAt(caret) {
  const [id] = view.places.findLast(([id, [start]]) => start <= caret && view.tree.steps.has(id)) ?? ["0"];
  return /** @type {Step} */ (view.tree.steps.get(id));
}

/** @param {Step} step */
function placeOf(step) {
  return view.places.find(([id]) => id === step.id)?.[1];
}

/** @param {Step} step */
function stepElements(step) {
  const { game, play, tree } = view;
  const words = element("b", "", stepWords(step, game));
  if (step.mended) return [words, `, ${say("page_in_repair")}`];
  if (step !== endOf(tree.start) || game.worst?.severity === "error") return [words];
  const next = element("div", "", play?.words ?? `${game.conclusion}.`);
  return step.parent ? [words, next] : [next];
}

/**
 * @param {Step} step
 * @param {Mark[]} [otherMarks]
 */
function showStep(step, isJustPlayed = false, otherMarks = []) {
  const { stage, game } = view;
  view.step = step;
  const position = stage ? positionAt(step, stage.scene, stage.start, game.score) : undefined;
  if (stage && position) drawBoard(stage.scene, position, step, [...marksAt(step), ...otherMarks], isJustPlayed);
  byId("score").replaceChildren(...scoreElements(position?.score));
  byId("step").replaceChildren(...stepElements(step));
  for (const id of ["first", "back"]) byId(id).ariaDisabled = String(!step.parent);
  for (const id of ["forward", "last"]) byId(id).ariaDisabled = String(!step.next && !step.mended);
  const place = step.kind === "played" && placeOf(step);
  mark("move", place ? [place] : []);
  offerPlay();
}

/** Shows a step, and takes the caret there. @param {Step | undefined} step */
function goToStep(step) {
  if (!step) return;
  if (!step.mended) moveCaret(placeOf(step)?.[1] ?? view.games[view.index].start);
  showStep(step, step.parent === view.step);
}

/** @param {ShownFinding} finding */
function goToFinding({ place }) {
  moveCaret(place[1]);
  showStep(stepAt(place[0]));
}

function followCaret() {
  const caret = textArea.selectionStart;
  if (caret === followedCaret || view?.text !== work.text) return;
  followedCaret = caret;
  const index = Math.max(0, view.games.findLastIndex((game) => game.start <= caret));
  if (index === view.index) showStep(stepAt(caret));
  else recheck();
}

/** @param {string} words */
function sentence(words) {
  return words.charAt(0).toLocaleUpperCase(LANGUAGE) + words.slice(1);
}

/** @param {ShownFinding} finding */
function findingCard(finding) {
  const place = actionButton("place", () => goToFinding(finding), element("b", "", finding.context), finding.message);
  const card = element("div", `finding ${finding.severity}`, place);
  for (const [number, words] of finding.mendings.entries()) {
    const show = () => {
      showStep(view.tree.repairs[number].changed[0]);
      byId("board").scrollIntoView({ block: "nearest" });
    };
    const apply = async () => (await act({ mend: number })) && tell(say("serve_applied"), "valid");
    card.append(element("div", "offer", element("span", "", sentence(words)), actionButton("", show, say("serve_show")), actionButton("main", apply, say("serve_apply"))));
  }
  card.append(...finding.help.map((line) => element("p", "help", sentence(line))));
  const rules = finding.otherRules;
  if (rules) card.append(element("div", "offer", actionButton("main", () => act({ rules }), say("serve_use_rules", { rules }))));
  return card;
}

/** @param {number} index */
function gameLabel(index) {
  const { players, isValid } = view.games[index];
  return [say("page_game", { game: index + 1 }), players, !isValid && say("page_has_error")].filter(Boolean).join(" · ");
}

/** The verdict is on one game, and must not pass for that of the whole text. */
function buttonsToFaultyGames() {
  const faulty = [...view.games.keys()].filter((index) => index !== view.index && !view.games[index].isValid);
  return faulty.slice(0, MOST_FAULTY_GAMES_LISTED).map((index) => actionButton("", () => recheck(index), gameLabel(index)));
}

function showUnderstood() {
  const { game, games, findings } = view;
  const isBlank = work.text.trim() === "";
  byId("judgement").textContent = isBlank ? "" : sentence(view.verdict);
  byId("judgement").className = game.worst?.severity ?? "valid";
  byId("facts").replaceChildren(...view.facts.flatMap(([label, value]) => [element("dt", "", label), element("dd", "", value)]));
  const cards = [...findings.slice(0, MOST_FINDINGS_LISTED).map(findingCard), ...buttonsToFaultyGames()];
  byId("findings").replaceChildren(...(isBlank ? [element("p", "help", say("serve_welcome"))] : cards));

  byId("own-rules")?.remove();
  if (!setup.variants.some(([name]) => name === game.variant)) byId("rules").prepend(Object.assign(new Option(game.variant), { id: "own-rules" }));
  fieldById("rules").value = game.variant;

  byId("game-choice").hidden = games.length < 2;
  byId("game-choice").replaceChildren(...games.map((_, index) => new Option(gameLabel(index), String(index), false, index === view.index)));
}

/** @param {Checked} checked */
function takeAnswer(checked) {
  const [tree, { stage }] = [treeOf(checked.game), checked];
  const isNewBoard = stage?.scene.backdrop !== view?.stage?.scene.backdrop;
  view = { ...checked, text: work.text, tree, step: tree.start };
  byId("table-side").inert = false;
  byId("board").style.visibility = stage ? "" : "hidden";
  if (stage && isNewBoard) {
    drawBackdrop(stage.scene);
    layTargets(stage.scene);
  }
  markFindings(checked.games);
  showUnderstood();
}

async function fetchAdvice() {
  const asked = view;
  const checked = await ask("check", { draft: draftInView(), withAdvice: true });
  if (view !== asked || work.text !== asked.text) return;
  takeAnswer(checked);
  showStep(view.tree.steps.get(asked.step.id) ?? view.tree.start);
}

/** @param {number | undefined} game */
async function checkOnce(game) {
  const { text, rules, name } = work;
  /** @type {Checked} */
  const checked = await ask("check", { draft: { text, rules, name, game, caret: textArea.selectionStart }, withAdvice: false });
  if (work.text !== text) return;
  const shownPly = view?.step.ply;
  takeAnswer(checked);
  const [error, end] = [checked.findings.find((finding) => finding.severity === "error"), endOf(view.tree.start)];
  if (game === undefined) {
    followedCaret = textArea.selectionStart;
    showStep(stepAt(followedCaret));
  } else if (error) {
    goToFinding(error);
  } else {
    moveCaret(placeOf(end)?.[1] ?? checked.games[checked.index].start);
    showStep(end, end.ply === shownPly + 1);
  }
  if (error) adviceTimer = setTimeout(() => attempt(fetchAdvice), ADVICE_DELAY);
}

/** No verdict may stay beside a text that was not checked. @param {string} words */
function showUnchecked(words) {
  markFindings([]);
  mark("move", []);
  byId("table-side").inert = true;
  byId("judgement").textContent = "";
  byId("facts").replaceChildren();
  byId("findings").replaceChildren(element("p", "error", sentence(words)));
}

/**
 * One check is under way at a time, and the keys that come meanwhile share the next.
 * @param {number} [game] To show at its first error or its end, in place of what is at the caret.
 */
function recheck(game) {
  wantedCheck = { game };
  checking ??= (async () => {
    try {
      while (wantedCheck) {
        const { game } = wantedCheck;
        wantedCheck = undefined;
        clearTimeout(adviceTimer);
        await attempt(() => checkOnce(game), showUnchecked);
      }
    } finally {
      checking = undefined;
    }
  })();
  return checking;
}

function listRules() {
  const inferred = Object.assign(element("optgroup", ""), { label: say("variants_inferred_heading") });
  for (const [name, title, isInferred] of setup.variants) (isInferred ? inferred : byId("rules")).append(Object.assign(new Option(name), { title }));
  byId("rules").append(inferred);
}
