// Uses a page as a student would on a small phone: by touch, at the places of the things that a screen reader names.

import assert from "node:assert/strict";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

import { exportPack } from "./program.js";

/** @typedef {import("playwright-core").Browser} Browser */
/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {name: string, tag: string, isEnabled: boolean, width: number, height: number}} Thing */
/** @typedef {{rondas: {respuestas: unknown[], fin?: unknown}[], partidas?: unknown[]}} Journal */

export const SCREEN = { width: 375, height: 667 };
/** Only a failing test waits this long. */
const PATIENCE_MILLISECONDS = 20_000;

/**
 * @param {number} pixelRatio
 * @param {string[]} flags
 * @returns {Promise<Browser>}
 */
export function launch(pixelRatio = 1, flags = []) {
  // This is how Chromium draws without a GPU: WebGL is emulated, and the page itself is not drawn through it.
  const softwareDrawing = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-gpu-compositing"];
  const args = [...softwareDrawing, `--force-device-scale-factor=${pixelRatio}`, ...flags];
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium", args });
}

/**
 * Waits until `find` gives something, and returns that.
 * @template T
 * @param {string} what
 * @param {() => Promise<T | undefined | false>} find
 * @returns {Promise<T>}
 */
export async function until(what, find) {
  const deadline = Date.now() + PATIENCE_MILLISECONDS;
  for (;;) {
    const found = await find();
    if (found) {
      return found;
    }
    assert.ok(Date.now() < deadline, `waited in vain for ${what}`);
    await sleep(30);
  }
}

export class Phone {
  /**
   * @param {Browser} browser
   * @param {import("playwright-core").BrowserContextOptions} options
   * @returns {Promise<Phone>}
   */
  static async create(browser, options = {}) {
    const context = await browser.newContext({ viewport: SCREEN, hasTouch: true, isMobile: true, ...options });
    const page = await context.newPage();
    return new Phone(page, await context.newCDPSession(page));
  }

  /**
   * @param {Page} page
   * @param {import("playwright-core").CDPSession} devtools
   */
  constructor(page, devtools) {
    this.page = page;
    this.devtools = devtools;
    /** @type {string[]} */
    this.requests = [];
    /** @type {string[]} */
    this.errors = [];
    page.context().on("request", (request) => /^(blob|data):/.test(request.url()) || this.requests.push(request.url()));
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
  }

  /**
   * The frame that the player is in, which in an LMS is not the page's own.
   * @returns {import("playwright-core").Frame}
   */
  get frame() {
    return this.page.mainFrame().childFrames()[0] ?? this.page.mainFrame();
  }

  /** @type {(place: string) => Promise<void>} */
  async open(place) {
    await this.page.goto(place.startsWith("http:") ? place : pathToFileURL(place).href);
    await this.wait(/./);
  }

  /** @type {() => Promise<void>} */
  async reload() {
    await this.page.reload();
    await this.wait(/./);
  }

  /**
   * What is on the screen, each thing with its centre.
   * @type {() => Promise<Thing[]>}
   */
  things() {
    return this.frame.evaluate(() =>
      [...document.querySelectorAll("#mirror > *")].map((element) => {
        const { left, top, width, height } = element.getBoundingClientRect();
        const name = element.getAttribute("aria-label") ?? element.textContent ?? "";
        const isEnabled = !element.hasAttribute("aria-disabled");
        return { name, tag: element.localName, isEnabled, x: left + width / 2, y: top + height / 2, width, height };
      }),
    );
  }

  /**
   * As `until`, and a failure says what was on the screen.
   * @template T
   * @param {string} what
   * @param {() => Promise<T | undefined | false>} find
   * @returns {Promise<T>}
   */
  async until(what, find) {
    try {
      return await until(what, find);
    } catch (cause) {
      const names = (await this.things()).map((thing) => thing.name);
      throw new Error(`No ${what} among: ${[...names, ...this.errors].join(" | ")}`, { cause });
    }
  }

  /** @type {(name: RegExp) => Promise<boolean>} */
  async sees(name) {
    return (await this.things()).some((thing) => name.test(thing.name));
  }

  /** @type {(name: RegExp) => Promise<void>} */
  async wait(name) {
    await this.until(String(name), () => this.sees(name));
  }

  /**
   * Taps a button or a text box, once it has come to rest.
   * @type {(name: RegExp) => Promise<void>}
   */
  async tap(name) {
    const find = async () => (await this.things()).findLast((thing) => thing.tag !== "div" && thing.isEnabled && name.test(thing.name));
    const thing = await this.until(String(name), async () => {
      const before = await find();
      // A new screen ignores a press for a moment, so that a double tap does not answer it.
      await sleep(600);
      const after = await find();
      return before?.x === after?.x && before?.y === after?.y && after;
    });
    await this.tapAt(thing);
  }

  /** @type {(point: Point) => Promise<void>} */
  async tapAt({ x, y }) {
    await this.page.touchscreen.tap(x, y);
    await this.frames(2);
  }

  /**
   * Puts a finger down at the first point, rests it, and moves it through the others.
   * @type {(points: Point[], restMilliseconds?: number) => Promise<void>}
   */
  async drag(points, restMilliseconds = 0) {
    for (const [index, { x, y }] of points.entries()) {
      const type = index === 0 ? "touchStart" : "touchMove";
      await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
      await sleep(index === 0 ? restMilliseconds : 0);
      await this.frames(1);
    }
    await this.devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await this.frames(2);
  }

  /** @type {(count: number) => Promise<void>} */
  async frames(count) {
    for (let frame = 0; frame < count; frame += 1) {
      await this.frame.evaluate(() => new Promise(requestAnimationFrame));
    }
  }

  /**
   * Types as a phone's keyboard does: whole words, with no key presses.
   * @type {(box: RegExp, words: string) => Promise<void>}
   */
  async type(box, words) {
    await this.tap(box);
    await this.page.keyboard.insertText(words);
    await this.frames(3);
  }

  /** @type {(name: string) => Promise<void>} */
  async signUp(name) {
    await this.tap(/^Escribe tu nombre/);
    await this.type(/nombre|llamas/i, name);
    await this.tap(/^Guardar/);
    await this.wait(new RegExp(name));
  }

  /**
   * Makes the page find a student who has played before.
   * @type {() => Promise<void>}
   */
  async rememberStudent() {
    const students = JSON.stringify([{ id: "ana", nombre: "Ana", avatar: "🦊" }]);
    // Chromium sometimes loses all that a local file stores if its storage is used as the document starts.
    await this.page.addInitScript((json) => addEventListener("load", () => localStorage.setItem("ludoteca/students", json)), students);
  }

  /**
   * Exports a pack of this one activity, and starts it as a student who has played before.
   * @type {(activity: import("./program.js").Activity) => Promise<void>}
   */
  async startActivity(activity) {
    await this.rememberStudent();
    await this.open(exportPack(`${activity.tipo}.html`, { actividades: [{ ...activity, titulo: "Juego" }] }));
    await this.tap(/^Juego/);
    await this.wait(/^(Salir|Volver)/);
  }

  /**
   * What the page has stored of that student.
   * @type {() => Promise<Journal>}
   */
  journal() {
    return this.frame.evaluate(() => {
      const key = Object.keys(localStorage).find((name) => name.endsWith("/ana"));
      return JSON.parse(localStorage.getItem(key ?? "") ?? '{"rondas": []}');
    });
  }

  /**
   * Answers the next questions of a quiz in which "No" is the wrong option.
   * @type {(...options: string[]) => Promise<void>}
   */
  async answer(...options) {
    for (const option of options) {
      const findProgress = async () => (await this.things()).find((thing) => /^\d+ de \d+$/.test(thing.name))?.name;
      const progress = await this.until("a question", findProgress);
      // A tap may land while the last verdict still shows, or so soon after it that it is taken for a double one.
      await this.until("a verdict", async () => {
        await this.tap(new RegExp(`^${option}$`));
        await this.frames(6);
        return (await findProgress()) !== progress;
      });
      // A right answer goes on by itself.
      if (option === "No") {
        await this.tap(/^Siguiente/);
      }
      await this.until("what follows", async () => !(await this.sees(/^Siguiente/)));
    }
  }

  /**
   * Hands in, and returns the path of the downloaded file.
   * @type {(folder: string) => Promise<string>}
   */
  async handIn(folder) {
    await this.tap(/^Entregar/);
    await this.wait(/^Entregar tu trabajo/);
    const downloading = this.page.waitForEvent("download");
    await this.tap(/^Entregar$/);
    const download = await downloading;
    const path = join(folder, download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  /** @type {() => Promise<void>} */
  close() {
    return this.page.context().close();
  }
}
