// The single page, opened from a file.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { launch, Phone, SCREEN } from "./support/phone.js";
import { exportPack, folder, oneOfEachKind, quiz, run } from "./support/program.js";

const browser = await launch();
after(() => browser.close());
const unit = exportPack("unit.html", { recorrido: "en_orden", actividades: [quiz("Uno", 2), quiz("Dos", 1)] });

async function newPhone(context, options) {
  const phone = await Phone.create(browser, options);
  context.after(() => phone.close());
  return phone;
}

const builtIn = (kind) => oneOfEachKind().find((activity) => activity.tipo === kind);

test("a student follows the path, reloads and hands in a file that the teacher's report reads", async (context) => {
  const phone = await newPhone(context);
  await phone.open(unit);
  await phone.signUp("Iñaki");
  await phone.tap(/^2. Dos/);
  await phone.wait(/^(?!Sigue).*«Uno»/);
  assert.ok(!(await phone.sees(/Pregunta/)));
  await phone.reload();
  await phone.tap(/^1. Uno/);
  await phone.answer("Sí", "No");
  await phone.wait(/estrella/);

  await phone.reload();
  await phone.wait(/^1. Uno, 1 estrella/);
  await phone.tap(/^2. Dos/);
  await phone.answer("Sí");
  await phone.wait(/estrella/);
  await phone.reload();
  const report = join(folder, "report.csv");
  run("report", await phone.handIn(folder), "-o", report);
  const rows = readFileSync(report, "utf8").split("\n").filter((row) => row.includes("Iñaki"));
  assert.equal(rows.length, 2);
  assert.match(rows.find((row) => row.includes("Uno")), /\b50\b/);
  assert.match(rows.find((row) => row.includes("Dos")), /\b100\b/);
  assert.deepEqual(phone.errors, []);
});

test("the keyboard, rotation and the back button work", async (context) => {
  const phone = await newPhone(context);
  await phone.rememberStudent();
  await phone.open(unit);
  await phone.tap(/^1. Uno/);
  await phone.wait(/Pregunta/);
  await phone.page.setViewportSize({ width: SCREEN.height, height: SCREEN.width });
  await phone.until("a wide layout", async () => (await phone.things()).some((thing) => thing.x > 600));
  assert.ok((await phone.things()).every((thing) => thing.y < SCREEN.width));
  await phone.page.waitForTimeout(800);
  await phone.page.keyboard.press("1");
  await phone.wait(/^1 de 2/);
  await phone.page.evaluate(() => history.back());
  await phone.wait(/pausa|¿Salir/i);
});

test("a screen reader's click answers, and it is offered nothing under a dialog", async (context) => {
  const phone = await newPhone(context);
  await phone.rememberStudent();
  await phone.open(unit);
  await phone.page.getByRole("button", { name: "1. Uno" }).dispatchEvent("click");
  await phone.wait(/Pregunta/);
  await phone.page.waitForTimeout(800);
  await phone.page.getByRole("button", { name: "Sí", exact: true }).dispatchEvent("click");
  await phone.wait(/^10 puntos/);
  await phone.reload();
  await phone.tap(/cambiar de perfil/);
  await phone.wait(/Quién juega/);
  await phone.until("only the dialog", async () => !(await phone.sees(/^1. Uno/)));
});

test("a finger that rests before it drags still drags", async (context) => {
  const phone = await newPhone(context);
  const pairs = [["Quito", "Ecuador"], ["Lima", "Perú"]].map(([a, b]) => ({ izquierda: { tipo: "texto", valor: a }, derecha: { tipo: "texto", valor: b } }));
  await phone.rememberStudent();
  await phone.open(exportPack("drag.html", { actividades: [{ tipo: "drag_and_drop", titulo: "Juego", pares: pairs }] }));
  await phone.tap(/^Juego/);
  await phone.wait(/^Pieza: Quito/);
  await phone.page.waitForTimeout(600);
  const things = await phone.things();
  const from = things.find((thing) => thing.name === "Pieza: Quito");
  const to = things.find((thing) => thing.name === "Lugar: Ecuador");
  await phone.drag([from, { x: from.x, y: from.y + 30 }, { x: to.x, y: to.y - 10 }, to], 1200);
  await phone.wait(/^1 de 2/);
});

test("a saved game goes on after a reload", async (context) => {
  const phone = await newPhone(context);
  await phone.startActivity(builtIn("academia"));
  await phone.type(/personaje/, "Luna");
  await phone.tap(/Comenzar/);
  await phone.until("the save", async () => (await phone.journal()).partidas?.length);
  await phone.reload();
  await phone.tap(/^Juego/);
  await phone.wait(/^Continuar aventura/);
});

test("a video shows its subtitles", async (context) => {
  const phone = await newPhone(context);
  await phone.startActivity(builtIn("video"));
  await phone.tap(/^Reproducir/);
  const firstCaption = readFileSync(join(folder, "media/el-ciclo-del-agua.vtt"), "utf8").match(/-->.*\n(.*)/)[1];
  await phone.wait(new RegExp(firstCaption));
});

test("a question is read aloud by one of the device's own voices", async (context) => {
  const phone = await newPhone(context);
  await phone.rememberStudent();
  await phone.page.addInitScript(() => {
    const voices = [{ lang: "es", localService: false, name: "remote" }, { lang: "es-MX", localService: true, name: "local" }];
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    speechSynthesis.getVoices = () => voices;
    speechSynthesis.speak = ({ text, voice }) => (window.spoken = `${voice.name}: ${text}`);
  });
  await phone.open(unit);
  await phone.tap(/^1. Uno/);
  await phone.tap(/^Leer en voz alta/);
  assert.match(await phone.until("speech", () => phone.page.evaluate(() => window.spoken)), /^local: ¿Pregunta/);
});

test("with storage refused it says so, plays and hands in", async (context) => {
  const phone = await newPhone(context);
  await phone.page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException(); } }));
  await phone.open(unit);
  await phone.wait(/no se guarda tu progreso/);
  await phone.signUp("Eva");
  await phone.tap(/^1. Uno/);
  await phone.answer("Sí", "Sí");
  await phone.tap(/^Listo/);
  const handedIn = JSON.parse(readFileSync(await phone.handIn(folder), "utf8"));
  assert.equal(handedIn.rondas[0].fin.estrellas, 3);
});

test("without scripts or WebGL it says how to open it, in the pack's language", async (context) => {
  const english = pathToFileURL(exportPack("english.html", { idioma: "en", actividades: [quiz("One", 1)] })).href;
  const withoutScripts = await newPhone(context, { javaScriptEnabled: false });
  await withoutScripts.page.goto(english);
  assert.match(await withoutScripts.page.locator("#notice").innerText(), /cannot start here.*Chrome/);

  const withoutWebGl = await launch(1, ["--disable-3d-apis"]);
  context.after(() => withoutWebGl.close());
  const { page } = await Phone.create(withoutWebGl);
  await page.goto(pathToFileURL(unit).href);
  await page.getByText("El juego no puede empezar aquí").waitFor();
});

test("a pack's text stays text", async (context) => {
  const title = '</title></script><script>document.title="x"</script><!-- "{{start}}" &amp;';
  const phone = await newPhone(context);
  await phone.open(exportPack("text.html", { titulo: title, actividades: [quiz(title, 1)] }));
  assert.equal(await phone.page.title(), title);
  assert.ok((await phone.things()).some((thing) => thing.name === title));
  assert.deepEqual(phone.errors, []);
});
