// The zip, as a SCORM package and as a site.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { launch, Phone, until } from "./support/phone.js";
import { exportPack, quiz } from "./support/program.js";
import { serve } from "./support/server.js";

const browser = await launch();
after(() => browser.close());
const unit = exportPack("unit.zip", { actividades: [quiz("Uno", 2), quiz("Dos", 1)] });

const LMS_FILES = {
  "scorm12.js": readFileSync(new URL("../node_modules/scorm-again/dist/scorm12.min.js", import.meta.url), "utf8"),
  "index.html": `<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
    <script src="scorm12.js"></script>
    <script>
      window.API = new Scorm12API({ logLevel: 4 });
      API.loadFromJSON(window.learner);
      window.commits = 0;
      API.on("LMSCommit", () => (window.commits += 1));
    </script>
    <iframe src="pack/index.html" style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>`,
};

/** Opens the package on a device that has never seen it, with what the LMS remembers. */
async function enterLms(context, address, remembered = {}) {
  const phone = await Phone.create(browser);
  context.after(() => phone.close());
  const core = { student_id: "s17", student_name: "Núñez, Ana", ...remembered.core };
  await phone.page.addInitScript((learner) => (window.learner = learner), { ...remembered, core });
  await phone.open(`${address}/`);
  return phone;
}

function readLms(phone) {
  return phone.page.evaluate(() => {
    const { core, suspend_data } = window.API.cmi;
    return { suspend_data, core: { lesson_status: core.lesson_status, score: { raw: core.score.raw } } };
  });
}

async function waitForScore(phone, score) {
  await until(`a score of ${score}`, async () => (await readLms(phone)).core.score.raw === score);
}

test("an LMS gives the name, gets the score after each answer, and resumes on another device", async (context) => {
  const server = await serve(unit, LMS_FILES);
  context.after(server.stop);
  const phone = await enterLms(context, server.address);
  await phone.wait(/^Ana Núñez/);
  assert.equal((await readLms(phone)).core.lesson_status, "incomplete");

  await phone.tap(/^Uno/);
  const commitsBefore = await phone.page.evaluate(() => window.commits);
  await phone.answer("Sí");
  await waitForScore(phone, "25");
  assert.ok((await phone.page.evaluate(() => window.commits)) > commitsBefore);
  await phone.answer("Sí");
  await phone.wait(/estrellas/);
  const remembered = await readLms(phone);
  assert.deepEqual(remembered.core, { lesson_status: "incomplete", score: { raw: "50" } });
  await phone.page.evaluate(() => (document.querySelector("iframe").src = "about:blank"));
  await until("the end of the session", () => phone.page.evaluate(() => window.API.isTerminated()));

  const other = await enterLms(context, server.address, remembered);
  await other.wait(/^Uno, 3 estrellas/);
  await other.tap(/^Dos/);
  await other.answer("Sí");
  await waitForScore(other, "100");
  await until("completion", async () => (await readLms(other)).core.lesson_status === "completed");
  assert.deepEqual([...phone.errors, ...other.errors], []);
  assert.ok([...phone.requests, ...other.requests].every((request) => request.startsWith(server.address)));
});

test("what is kept for resuming fits in SCORM's 4,096 characters, however many activities are done", async (context) => {
  const activities = Array.from({ length: 500 }, (_, index) => ({ ...quiz(`Quiz ${index}`, 1), id: `a${index}` }));
  const server = await serve(exportPack("long.zip", { actividades: activities }), LMS_FILES);
  context.after(server.stop);
  const phone = await enterLms(context, server.address);
  await phone.tap(/^Quiz 0/);
  await phone.answer("Sí");
  await phone.wait(/estrellas/);
  await phone.page.evaluate(() => {
    const key = Object.keys(localStorage).find((name) => name.includes("long-zip"));
    const journal = JSON.parse(localStorage.getItem(key));
    journal.rondas = Array.from({ length: 500 }, (_, index) => ({ ...journal.rondas[0], id: `r${index}`, actividad: `a${index}` }));
    localStorage.setItem(key, JSON.stringify(journal));
  });
  await phone.reload();
  await phone.tap(/^Quiz 0/);
  await phone.answer("Sí");
  await waitForScore(phone, "100");
  const { length } = (await readLms(phone)).suspend_data;
  assert.ok(length > 4000 && length <= 4096, String(length));
});

test("the site can be installed, and plays with its server stopped", async (context) => {
  const server = await serve(unit);
  context.after(server.stop);
  const phone = await Phone.create(browser);
  context.after(() => phone.close());
  await phone.rememberStudent();
  await phone.open(`${server.address}/pack/`);
  await until("the worker", () => phone.page.evaluate(() => navigator.serviceWorker.controller !== null));
  const { installabilityErrors } = await phone.devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter((error) => error.errorId !== "in-incognito"), []);

  server.stop();
  await phone.reload();
  await phone.tap(/^Dos/);
  await phone.answer("Sí");
  await phone.wait(/3 estrellas/);
  assert.ok(phone.requests.every((request) => request.startsWith(server.address)));
});
