// Opens rendered pages in Chromium. ARBITRE names the binary, and SCREENSHOTS a folder to keep pictures in.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { after, afterEach } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const binary = resolve(process.env.ARBITRE ?? "../../target/debug/arbitre");
const executablePath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium")).find(existsSync);
assert.ok(executablePath, "chromium is not on the PATH");
export const browser = await chromium.launch({ executablePath, args: ["--disable-quic", "--disable-background-networking"] });
export const faults = [];
let pages = 0;

export const scratch = mkdtempSync(join(tmpdir(), "arbitre-"));
export const ANNOTATED = "corpus/valid/annotated.agn";
export const PHONE = { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true };

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(faults.splice(0), []);
});

after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

export function arbitre(args, input = "") {
  const ran = spawnSync(binary, args, { input, cwd: "../..", env: { ...process.env, ARBITRE_LANG: "en" }, encoding: "utf8", maxBuffer: Infinity });
  assert.ok(ran.status === 0 || ran.status === 1, ran.stderr);
  return ran.stdout;
}

/** Renders `input`, or the paths among `args`, and opens the page. A script error or a request fails the test. */
export async function load({ args = ["-"], input, hash = "", ...options }) {
  const file = join(scratch, `${pages++}.html`);
  arbitre(["render", ...args, "-o", file], input);
  const page = await browser.newPage({ offline: true, viewport: { width: 1280, height: 800 }, ...options });
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => faults.push(message.text()));
  page.on("request", (request) => request.url().startsWith("file:") || faults.push(request.url()));
  await page.goto(pathToFileURL(file) + hash);
  return page;
}

/** Like `load`, and waits until a game is shown. */
export async function open(options) {
  const page = await load(options);
  await page.waitForSelector("#status p");
  return page;
}

/** Whether all of an element is in the window, with nothing over its middle. */
export function isOnScreen(page, selector) {
  return page.$eval(selector, (node) => {
    const { left, top, right, bottom } = node.getBoundingClientRect();
    const isInside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    return isInside && node.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
  });
}

/** What is drawn with a class: `cell:letter` for a piece, and else the cells. */
export function drawn(page, kind) {
  return page.$$eval(`#layer .${kind}`, (nodes) => {
    const letter = (node) => node.getAttribute("href")?.match(/^#piece-(.)/)?.[1];
    return nodes.map((node) => [node.dataset.cell, letter(node)].filter(Boolean).join(":")).sort();
  });
}

/** Waits until an element's text matches, since a change of game follows a change of address. */
export async function says(page, selector, pattern) {
  const deadline = Date.now() + 5000;
  while (!pattern.test(await page.innerText(selector)) && Date.now() < deadline) await page.waitForTimeout(20);
  assert.match(await page.innerText(selector), pattern);
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export const hash = (page) => page.evaluate(() => location.hash);
export const rows = (page) => page.locator("#games a").allInnerTexts();

export async function shoot(page, name) {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
}
