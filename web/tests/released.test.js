// What a released page stored, in `tests/released/`. Those files are never changed.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { launch, Phone } from "./support/phone.js";
import { folder, ROOT, run } from "./support/program.js";

const RELEASED = join(ROOT, "tests/released/2");

test("a page finds the student and the stars that an earlier one stored", async (context) => {
  const page = join(folder, "rios.html");
  run("export", join(RELEASED, "data/packs/7d7761d4ff3e.ludo"), "-o", page);
  const browser = await launch();
  context.after(() => browser.close());
  const phone = await Phone.create(browser);
  await phone.open(page);
  const stored = JSON.parse(readFileSync(join(RELEASED, "page-storage.json"), "utf8"));
  await phone.page.evaluate((entries) => Object.assign(localStorage, entries), stored);
  await phone.reload();
  await phone.wait(/^Estudiante 2/);
  await phone.wait(/^1. Primera, 3 estrellas/);
});
