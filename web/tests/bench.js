// Measures exported pages in headless Chromium. `docs/figures.md` gives the method and the targets.

import { statSync } from "node:fs";

import { playToFirstResult } from "./support/moves.js";
import { launch, Phone } from "./support/phone.js";
import { exportPack, oneOfEachKind, quiz } from "./support/program.js";

const RUNS = 7;
const PIXEL_RATIO = 3;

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

const onePage = exportPack("one.html", { actividades: [quiz("Uno", 1)] });
console.log(`One question: ${statSync(onePage).size} bytes`);
const browser = await launch();
for (const slowdown of [1, 4]) {
  console.log(`First screen, slowed ${slowdown} times: ${Math.round(await firstScreen(browser, onePage, slowdown))} ms`);
}
await browser.close();

const sharpBrowser = await launch(PIXEL_RATIO);
const wantedKinds = process.argv.slice(2);
for (const activity of oneOfEachKind().filter(({ tipo }) => wantedKinds.length === 0 || wantedKinds.includes(tipo))) {
  const phone = await Phone.create(sharpBrowser, { deviceScaleFactor: PIXEL_RATIO });
  await phone.page.addInitScript(watchPage);
  await phone.startActivity(activity);
  await playToFirstResult(phone, activity.tipo);
  /** @type {{atStart: number, inPlay: number, wasmBytes: number}} */
  const { atStart, inPlay, wasmBytes } = await phone.page.evaluate("figures()");
  const heap = await phone.devtools.send("Runtime.getHeapUsage");
  const megabytes = Math.round((wasmBytes + heap.usedSize + heap.embedderHeapUsedSize + heap.backingStorageSize) / 1e6);
  console.log(`${activity.tipo}: longest freeze ${atStart} ms at the start and ${inPlay} ms in play; ${megabytes} MB`);
  await phone.close();
}
await sharpBrowser.close();
