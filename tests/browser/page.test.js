// Steps through rendered pages in Chromium. ARBITRE names the binary; SCREENSHOTS a folder to keep pictures in.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const binary = resolve(process.env.ARBITRE ?? "../../target/debug/arbitre");
const executablePath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium")).find(existsSync);
assert.ok(executablePath, "chromium is not on the PATH");
const scratch = mkdtempSync(join(tmpdir(), "arbitre-"));
const browser = await chromium.launch({ executablePath, args: ["--disable-quic", "--disable-background-networking"] });
const faults = [];
let pages = 0;

after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
  assert.deepEqual(faults, []);
});

async function open({ paths = ["-"], input = "", hash = "", ...options }) {
  const file = join(scratch, `${pages++}.html`);
  const rendered = spawnSync(binary, ["render", ...paths, "-o", file], { input, cwd: "../.." });
  assert.ok(rendered.status === 0 || rendered.status === 1, String(rendered.stderr));
  const page = await browser.newPage({ offline: true, viewport: { width: 1280, height: 800 }, ...options });
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => faults.push(message.text()));
  page.on("request", (request) => request.url().startsWith("file:") || faults.push(request.url()));
  await page.goto(pathToFileURL(file) + hash);
  return page;
}

/** What is drawn with a class, as `cell:letter`. */
const drawn = (page, kind) =>
  page.$$eval(`#layer .${kind}`, (nodes) => nodes.map((node) => `${node.dataset.cell}:${node.getAttribute("href")?.at(-1) ?? ""}`).sort());
const status = (page) => page.innerText("#status");
const press = async (page, ...keys) => { for (const key of keys) await page.keyboard.press(key); };
const shoot = (page, name) => process.env.SCREENSHOTS && page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });

test("a tafl game is stepped through by keys and by buttons", async () => {
  const page = await open({ paths: ["corpus/valid/annotated.agn", "corpus/valid/hneftafl.agn"] });
  assert.equal((await drawn(page, "piece")).length, 13);
  await press(page, "ArrowRight", "ArrowRight");
  assert.ok((await drawn(page, "piece")).includes("e2:T"));
  await page.click("#forward");
  assert.deepEqual(await drawn(page, "taken"), ["e2:T"]);
  assert.equal((await drawn(page, "piece")).length, 12);
  assert.match(await status(page), /Black f4-f2xe2!: captures e2/);
  await shoot(page, "tafl");
  await press(page, "End");
  assert.ok((await drawn(page, "piece")).includes("a1:K"));
  await press(page, "Home", "n");
  assert.equal((await drawn(page, "piece")).length, 25);
  assert.deepEqual(await page.locator("option").allInnerTexts(), ["1. white wins · North – South", "2. black wins · hneftafl"]);
});

test("a link leads to a move, and variations are reached by keys", async () => {
  const page = await open({ paths: ["corpus/valid/annotated.agn"], hash: "#game=1&ply=5" });
  assert.ok((await drawn(page, "piece")).includes("c2:t"));
  await press(page, "ArrowDown", "ArrowRight", "ArrowDown");
  assert.ok(page.url().endsWith("#game=1&ply=5.1.2.1.1"));
  await page.reload();
  const pieces = await drawn(page, "piece");
  assert.ok(pieces.includes("f5:T") && pieces.includes("d2:t") && !pieces.includes("c2:t"));
  await page.click("a.move >> text=d1-e1");
  await page.waitForFunction(() => document.querySelector("[aria-current]").textContent === "d1-e1");
});

test("the knob turns, and the line that it completes lights up", async () => {
  const page = await open({ input: '[Variant "hept"]\na1 a4 b7 a5 c1 a6 b1 c4 a3 pass@', hash: "#game=1&ply=9", colorScheme: "dark" });
  assert.deepEqual(await drawn(page, "piece"), ["a1:b", "a3:b", "a4:w", "a5:w", "a6:w", "b1:b", "b7:b", "c1:b", "c4:w"]);
  assert.equal(await page.locator("#layer .lit").count(), 0);
  await press(page, "ArrowRight");
  await page.evaluate(() => Promise.all(document.getAnimations().map((animation) => animation.finished)));
  assert.deepEqual(await drawn(page, "piece"), ["a4:w", "a5:w", "a6:w", "c5:w"]);
  assert.deepEqual(await drawn(page, "taken"), ["a1:b", "a3:b", "b1:b", "b2:b", "c2:b"]);
  assert.equal(await page.locator("#layer .lit").count(), 1);
  assert.match(await page.$eval(".knob", (knob) => knob.style.transform), /rotate\(51\.4/);
  assert.match(await status(page), /Black aligns L2[^]*Black: 1 alignment, 5 in hand/);
  assert.equal(await page.$eval("body", (body) => getComputedStyle(body).backgroundColor), "rgb(25, 24, 23)");
  await shoot(page, "hept");
  await press(page, "ArrowLeft");
  const moving = await page.evaluate(() => {
    document.getElementById("forward").click();
    return document.getAnimations().map((animation) => animation.effect.target.dataset.cell).filter(Boolean).sort();
  });
  assert.deepEqual(moving, ["b1", "b2", "c2", "c5"]);
});

test("a finding stands at its move with the repair, on a phone", async () => {
  const page = await open({ input: '[Variant "brandubh"]\nd1-e1 d3-c3 d7-d3 d5-e5', viewport: { width: 360, height: 740 } });
  await press(page, "End");
  assert.match(await status(page), /blocked: d7-d3 passes over[^]*d2-d3 would make the rest of the game legal/);
  assert.deepEqual(await drawn(page, "fault"), ["d6:"]);
  assert.equal(await page.locator("#layer .arrow.illegal").count(), 1);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  await shoot(page, "phone");
});

test("names and comments stay text", async () => {
  const nasty = "</script><img src=x onerror=console.log(1)><!--<script>&amp;";
  const page = await open({ input: `[Black "${nasty}"]\nf1-f3 {${nasty}} *\n[Variant "${nasty}"]\n*` });
  assert.ok((await page.innerText("#heading")).startsWith(nasty));
  assert.equal(await page.innerText("#moves .comment"), nasty);
  await press(page, "n");
  assert.match(await page.innerText("#moves"), /unknown-variant/);
  assert.equal(await page.locator("img").count(), 0);
});

test("of a thousand games only the one in view is built", async () => {
  const page = await open({ input: `${"f1-f2 d5-d4 f2-f1 d4-d5 ".repeat(15)}*\n`.repeat(1000), hash: "#game=1000&ply=60" });
  assert.equal(await page.locator("option").count(), 1000);
  assert.equal(await page.locator(".move").count(), 60);
  assert.match(await page.innerText("#heading"), /game 1000/);
});
