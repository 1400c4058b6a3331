// Files: those that are dropped or downloaded, and those of the folder, with its standings.

/** The filter reaches the rest. */
const MOST_GAMES_LISTED = 300;

/** @type {Listing} */
let listing;

/** @param {File} file */
async function readFile(file) {
  const { text } = await (await post(`read/${encodeURIComponent(file.name)}`, file)).json();
  if (mayDiscard()) await replaceWork({ text, name: file.name, isKept: true });
}

/** A name for the text's file, without its extension. */
function fileStem() {
  const players = view?.games[view.index].players?.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "");
  // The day, as the user's clock has it.
  const today = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  return work.name?.replace(/\.[^./]*$/, "") ?? `${today}-${players || view?.game.variant.replace(/\W.*/, "")}`;
}

/**
 * @param {Blob} content
 * @param {string} extension
 */
function handOver(content, extension) {
  const url = URL.createObjectURL(content);
  Object.assign(link(url, ""), { download: `${fileStem().split("/").pop()}.${extension}` }).click();
  URL.revokeObjectURL(url);
}

/** It needs no server. */
function downloadText() {
  dialogById("downloads").close();
  handOver(new Blob([work.text], { type: "text/plain" }), "txt");
}

/**
 * @param {string} format
 * @param {string} extension
 */
async function download(format, extension) {
  dialogById("downloads").close();
  const isOnMainLine = view && !view.step.replaces && !view.step.mended;
  const response = await send("download", { draft: draftInView(), format, plies: isOnMainLine ? view.step.ply : null });
  handOver(await response.blob(), extension);
  tell(decodeURIComponent(response.headers.get("Notes") ?? ""), "warning");
}

function listDownloads() {
  const choice = (/** @type {string} */ words, /** @type {string} */ extension, /** @type {() => unknown} */ take) =>
    actionButton("", take, words, element("small", "", `.${extension}`));
  const formats = setup.downloads.map(([format, extension, words]) => choice(words, extension, () => download(format, extension)));
  byId("download-choices").append(choice(say("serve_as_typed"), "txt", downloadText), ...formats);
}

function openSaving() {
  fieldById("save-name").value = (work.version && work.name) || `${fileStem()}.agn`;
  byId("save-failure").textContent = "";
  dialogById("saving").showModal();
}

async function save() {
  const [name, { text }] = [fieldById("save-name").value.trim(), work];
  const version = name === work.name ? work.version : null;
  /** @type {Filed} */
  const filed = await ask("save", { name, text, version });
  // The texts that can be brought back are no longer the file's. One from before another program's change may not replace it.
  for (const former of undos.filter((former) => former.name === filed.name)) {
    former.isKept = false;
    if (version && former.version === version) former.version = filed.version;
  }
  hold({ ...work, name: filed.name, version: filed.version, isKept: work.text === text });
  dialogById("saving").close();
  tell(say("serve_saved", { name: filed.name }), "valid");
  // In another folder, another config may count.
  if (!version) await recheck();
}

/** @param {FiledGame} game */
async function openFiled({ file, index }) {
  for (const id of ["folder", "standings"]) dialogById(id).close();
  /** @type {Filed} */
  const filed = await ask("open", { name: file });
  if (mayDiscard()) await replaceWork({ ...filed, isKept: true }, index);
}

/** @param {FiledGame} game */
function filedPlace({ file, index }) {
  return say("report_game_in_file", { file, game: index + 1 });
}

function failureElements() {
  return listing.failures.map((words) => element("p", "error", words));
}

function listFiled() {
  const words = plainWords(fieldById("folder-filter").value).split(" ");
  const found = listing.games.filter((game) => {
    const text = plainWords(`${game.players ?? ""} ${game.summary} ${game.file}`);
    return words.every((word) => text.includes(word));
  });
  const row = (/** @type {FiledGame} */ game) => {
    const details = [game.summary, game.players && filedPlace(game)].filter(Boolean).join(" · ");
    return actionButton(game.isValid ? "" : "error", () => openFiled(game), element("b", "", game.players ?? filedPlace(game)), element("small", "", details));
  };
  const [rows, count] = [found.slice(0, MOST_GAMES_LISTED).map(row), listing.games.length];
  const total = rows.length === count ? sayCount("page_games", count) : sayCount("page_some_games", count, { some: rows.length });
  byId("filed").replaceChildren(element("p", "help", count === 0 ? say("serve_no_games") : total), ...rows, ...failureElements());
}

async function openFolder() {
  listing = await ask("list");
  listFiled();
  dialogById("folder").showModal();
}

async function openFolderStandings() {
  listing = await ask("list");
  fillStandings(listing.standings, (game) => listing.games[game].players ?? filedPlace(listing.games[game]), failureElements());
  standingsDialog.showModal();
}

/** The standings link to games as the published page does, by their places in the list. @param {MouseEvent} event */
function followStandingsLink(event) {
  const target = /** @type {Element} */ (event.target).closest("a");
  if (!target) return;
  event.preventDefault();
  const number = Number(new URLSearchParams(target.hash.slice(1)).get("game"));
  attempt(() => openFiled(listing.games[number - 1]));
}

/** @param {DragEvent} event */
function dragFile(event) {
  if (!event.dataTransfer?.types.includes("Files")) return;
  // The browser would leave the page for the file.
  event.preventDefault();
  document.body.classList.toggle("dropping", event.type === "dragover");
  const [file, another] = event.type === "drop" ? event.dataTransfer.files : [];
  if (another) tell(say("serve_one_file"), "error");
  else if (file) attempt(() => readFile(file));
}
