// Every kind of activity plays by touch from a local file, and is still there after a reload.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { playToFirstResult } from "./support/moves.js";
import { launch, Phone } from "./support/phone.js";
import { oneOfEachKind } from "./support/program.js";

const browser = await launch();
after(() => browser.close());

for (const activity of oneOfEachKind()) {
  test(`${activity.tipo} plays and keeps its result`, async (context) => {
    const phone = await Phone.create(browser);
    context.after(() => phone.close());
    await phone.startActivity(activity);

    const hasResult = await playToFirstResult(phone, activity.tipo);
    assert.ok(hasResult, (await phone.things()).map((thing) => thing.name).join(" | "));

    const played = await phone.journal();
    await phone.reload();
    await phone.wait(played.rondas.length > 0 ? /^Entregar/ : /^Juego/);
    assert.deepEqual(phone.errors, []);
    assert.equal(new Set(phone.requests).size, 1);
  });
}
