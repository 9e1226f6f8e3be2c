// Runs the desktop program, which makes the pages and reads what they hand in.

import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** @typedef {{tipo: string, titulo?: string}} Activity */

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const CONTENT = join(ROOT, "content");
const PROGRAM = process.env.LUDOTECA ?? join(process.env.CARGO_TARGET_DIR ?? join(ROOT, "target"), "debug/ludoteca");

export const folder = mkdtempSync(join(tmpdir(), "ludoteca-web-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
cpSync(join(CONTENT, "media"), join(folder, "media"), { recursive: true });

/**
 * @param {string[]} commandLine
 * @returns {string}
 */
export function run(...commandLine) {
  return execFileSync(PROGRAM, commandLine, { encoding: "utf8" });
}

/**
 * Exports a pack that may use the built-in packs' media, and returns the file's path.
 * @param {string} fileName
 * @param {object} pack
 * @returns {string}
 */
export function exportPack(fileName, pack) {
  const source = join(folder, `${fileName}.json`);
  writeFileSync(source, JSON.stringify({ formato: 1, id: fileName.replace(".", "-"), titulo: "Prueba", ...pack }));
  run("export", source, "-o", join(folder, fileName));
  return join(folder, fileName);
}

/**
 * The first built-in activity of each kind.
 * @returns {Activity[]}
 */
export function oneOfEachKind() {
  const names = readdirSync(CONTENT).filter((name) => name.endsWith(".json"));
  /** @type {Activity[]} */
  const all = names.flatMap((name) => JSON.parse(readFileSync(join(CONTENT, name), "utf8")).actividades);
  return all.filter((activity, index) => all.findIndex((other) => other.tipo === activity.tipo) === index);
}

/**
 * A quiz of so many questions, to each of which the answer is "Sí".
 * @param {string} title
 * @param {number} count
 * @returns {Activity}
 */
export function quiz(title, count) {
  const questions = Array.from({ length: count }, (_, index) => ({
    pregunta: `¿Pregunta ${index + 1}?`,
    opciones: [{ texto: "Sí", correcta: true }, { texto: "No" }],
  }));
  const activity = { tipo: "trivia_simple", titulo: title, preguntas: questions };
  return activity;
}
