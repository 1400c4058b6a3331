// The text. The browser stores each tab's at every change, so that no reload, stopped server or other tab loses any.

/**
 * @typedef {object} Work
 * @property {string} text
 * @property {string | null} [rules] Those picked for a format that cannot name them.
 * @property {string} [name] Of the file that it came from, or was saved in.
 * @property {string | null} [version] Of that file, if it is in the folder and may be replaced.
 * @property {boolean} [isKept] Some file has this very text.
 */

/** @typedef {{key: string, time: number, work: Work}} Stored */

const STORAGE_KEY = "arbitre-workbench";
const MOST_UNDOS = 100;
const LONGEST_PREVIEW = 120;

const textArea = /** @type {HTMLTextAreaElement} */ (byId("text"));
/** @type {Work} */
let work = { text: "" };
/** What the buttons have replaced since the last key. Typing empties it, since an undo would then lose typed text. @type {Work[]} */
let undos = [];

/** Where this tab's text is among those of all tabs. It is new at each load, since a tab can be duplicated. */
let ownKey = newKey();
let changedAt = 0;

function newKey() {
  return `${STORAGE_KEY} ${crypto.randomUUID()}`;
}

function store() {
  try {
    const entry = JSON.stringify({ key: ownKey, time: changedAt, work });
    sessionStorage.setItem(STORAGE_KEY, entry);
    localStorage.setItem(ownKey, entry);
    onbeforeunload = null;
  } catch {
    // The storage is full or forbidden, so the browser must ask before it leaves the page.
    onbeforeunload = (event) => event.preventDefault();
  }
}

/** Those of the other tabs, open or closed, the latest first. @returns {Stored[]} */
function storedElsewhere() {
  try {
    const entries = Object.entries(localStorage).filter(([key]) => key.startsWith(`${STORAGE_KEY} `) && key !== ownKey);
    return entries.map(([, entry]) => JSON.parse(entry)).sort((one, other) => other.time - one.time);
  } catch {
    return [];
  }
}

/** @param {Work} work */
function isUnsaved({ isKept, text }) {
  return !isKept && text.trim() !== "";
}

/** Whether to forget it would lose something. @param {Stored} stored */
function isOnlyCopy(stored) {
  return isUnsaved(stored.work) && !work.text.includes(stored.work.text.trim());
}

/** A tab gets its own text back, and a new tab the latest of any. A tab that is still open stores again what is forgotten. */
function resume() {
  const others = storedElsewhere();
  /** @type {Stored | undefined} */
  let latest = others[0];
  try {
    latest = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "");
  } catch {
    // The tab is new, or the storage is forbidden.
  }
  hold(latest?.work ?? work);
  for (const other of others) if (!isOnlyCopy(other)) localStorage.removeItem(other.key);
  // There may be room only now.
  store();
  offerDrafts();
}

/** @param {StorageEvent} event */
function followStorage({ key }) {
  if (key === ownKey) store();
  offerDrafts();
}

function offerDrafts() {
  byId("open-drafts").hidden = !storedElsewhere().some(isOnlyCopy);
}

/** It changes places with the text in view, which joins the list if it is not saved. @param {Stored} stored */
function takeDraft(stored) {
  dialogById("drafts").close();
  ownKey = newKey();
  localStorage.removeItem(stored.key);
  return replaceWork(stored.work);
}

function openDrafts() {
  const choice = (/** @type {Stored} */ stored) => {
    const { name, text } = stored.work;
    const label = [name, new Date(stored.time).toLocaleString(LANGUAGE)].filter(Boolean).join(" · ");
    return actionButton("", () => takeDraft(stored), element("b", "", label), element("small", "", text.slice(0, LONGEST_PREVIEW)));
  };
  byId("draft-choices").replaceChildren(...storedElsewhere().filter(isOnlyCopy).map(choice));
  dialogById("drafts").showModal();
}

/** @param {Work} next */
function hold(next) {
  if (textArea.value !== next.text) textArea.value = next.text;
  work = { ...next, text: textArea.value };
  changedAt = Date.now();
  store();
  byId("file-name").textContent = work.name ? work.name + (work.isKept ? "" : " •") : "";
  fieldById("undo").disabled = undos.length === 0;
  fieldById("tidy").disabled = work.text === "";
}

function takeTyping() {
  // A pasted byte-order mark is no part of the text.
  const text = textArea.value.replace(/^\ufeff+/, "");
  undos = [];
  hold({ ...work, text, isKept: false, rules: text ? work.rules : null });
  tell("");
  recheck();
}

/**
 * Puts another text in place of this one, and shows its game's first error, or else its end.
 * @param {Work} next
 */
function replaceWork(next, game = 0) {
  undos = [...undos.slice(1 - MOST_UNDOS), work];
  hold(next);
  offerDrafts();
  tell("");
  return recheck(game);
}

function undo() {
  const former = undos.pop();
  if (!former) return;
  hold(former);
  tell("");
  return recheck(view?.index ?? 0);
}

/** @returns {Draft} */
function draftInView() {
  return { text: work.text, rules: work.rules, name: work.name, game: view?.index };
}

/**
 * Has the server change the text. The change is dropped, and this is false, if the text has changed meanwhile.
 * @param {Action} action
 */
async function act(action) {
  const draft = draftInView();
  /** @type {Changed} */
  const { text, rules, note } = await ask("act", { draft, action });
  if (work.text !== draft.text) return false;
  await replaceWork({ ...work, text, rules, isKept: work.isKept && text === draft.text }, draft.game);
  if (note) tell(note);
  return true;
}

async function tidy() {
  // Saved over a file of another format, the new text would lose what that format's reader passes over.
  if ((await act("tidy")) && !/\.agn$/i.test(work.name ?? "")) hold({ ...work, version: null });
}

/** Asks before a text that no file has is replaced. */
function mayDiscard() {
  return !isUnsaved(work) || confirm(say("serve_discard"));
}
