// Measures exported pages in headless Chromium. `docs/figures.md` gives the method and the targets.

import { statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

import { playToFirstResult } from "./support/moves.js";
import { launch, Phone } from "./support/phone.js";
import { exportPack, oneOfEachKind, quiz } from "./support/program.js";

const RUNS = 7;
const PIXEL_RATIOS = [1, 3];
/** A new browser window is busy for a while with pages of its own, which would be measured too. */
const SETTLE_MILLISECONDS = 1500;

/**
 * The median time from opening the page to its first frame, in milliseconds.
 * @param {import("playwright-core").Browser} browser
 * @param {string} page
 * @param {number} slowdown
 * @returns {Promise<number>}
 */
async function firstScreen(browser, page, slowdown) {
  const times = [];
  for (let run = 0; run < RUNS; run += 1) {
    const phone = await Phone.create(browser);
    await phone.devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    await phone.open(page);
    times.push(await phone.page.evaluate(() => performance.getEntriesByName("first-screen")[0].startTime));
    await phone.close();
  }
  return times.sort((a, b) => a - b)[Math.floor(RUNS / 2)];
}

/**
 * Runs in the page before its own scripts, and notes the long tasks and the player's memory.
 * @returns {void}
 */
function watchPage() {
  /** @type {PerformanceEntry[]} */
  const tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: "longtask" });
  /** @type {WebAssembly.Memory | undefined} */
  let memory;
  const instantiate = WebAssembly.instantiate;
  /** @type {(module: WebAssembly.Module, imports: WebAssembly.Imports) => Promise<WebAssembly.Instance>} */
  const noteMemory = async (module, imports) => {
    const instance = await instantiate(module, imports);
    memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
    return instance;
  };
  Object.assign(WebAssembly, { instantiate: noteMemory });
  /** @type {() => {atStart: number, inPlay: number, wasmBytes: number}} */
  const figures = () => {
    const start = performance.getEntriesByName("first-screen")[0].startTime;
    /** @type {(isAtStart: boolean) => number} */
    const longest = (isAtStart) => Math.max(0, ...tasks.filter((task) => task.startTime < start === isAtStart).map((task) => task.duration));
    return { atStart: longest(true), inPlay: longest(false), wasmBytes: memory?.buffer.byteLength ?? NaN };
  };
  Object.assign(window, { figures });
}

/**
 * Plays an activity to its first result, and describes its freezes and its memory.
 * @param {import("playwright-core").Browser} browser
 * @param {import("./support/program.js").Activity} activity
 * @param {number} pixelRatio
 * @returns {Promise<string>}
 */
async function measurePlay(browser, activity, pixelRatio) {
  const phone = await Phone.create(browser, { deviceScaleFactor: pixelRatio });
  await phone.page.addInitScript(watchPage);
  await sleep(SETTLE_MILLISECONDS);
  await phone.startActivity(activity);
  await playToFirstResult(phone, activity.tipo);
  /** @type {{atStart: number, inPlay: number, wasmBytes: number}} */
  const { atStart, inPlay, wasmBytes } = await phone.page.evaluate("figures()");
  const heap = await phone.devtools.send("Runtime.getHeapUsage");
  const megabytes = Math.round((wasmBytes + heap.usedSize + heap.embedderHeapUsedSize + heap.backingStorageSize) / 1e6);
  await phone.close();
  return `longest freeze ${atStart} ms at the start and ${inPlay} ms in play; ${megabytes} MB`;
}

const onePage = exportPack("one.html", { actividades: [quiz("Uno", 1)] });
console.log(`One question: ${statSync(onePage).size} bytes`);
const browser = await launch();
for (const slowdown of [1, 4]) {
  console.log(`First screen, slowed ${slowdown} times: ${Math.round(await firstScreen(browser, onePage, slowdown))} ms`);
}
await browser.close();

const wantedKinds = process.argv.slice(2);
const activities = oneOfEachKind().filter(({ tipo }) => wantedKinds.length === 0 || wantedKinds.includes(tipo));
for (const pixelRatio of PIXEL_RATIOS) {
  const playBrowser = await launch(pixelRatio);
  for (const activity of activities) {
    console.log(`${activity.tipo}, at a pixel ratio of ${pixelRatio}: ${await measurePlay(playBrowser, activity, pixelRatio)}`);
  }
  await playBrowser.close();
}
