import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { Browser, scenario } from "./drivers/index.js";
import { ask } from "./support/command.js";

const FIXTURES = join(import.meta.dirname, "../fixtures/v1");
const records = readdirSync(FIXTURES).filter((name) => name.endsWith(".record.json"));
assert.notEqual(records.length, 0, `no records in ${FIXTURES}`);

for (const name of records) {
  scenario(`${name} ends as it does natively`, [Browser], async (arcade) => {
    const path = join(FIXTURES, name);
    const { actions } = JSON.parse(readFileSync(path, "utf8"));
    await arcade.upload(path, () => arcade.key("Control+o"));
    await arcade.untilScreen("replay");
    await arcade.perform(actions.map(() => ({ key: "." })));
    const web = await arcade.until(({ played }) => played === actions.length);
    const native = ask(["replay", path]);
    assert.deepEqual([web.board, web.score], [native.board, native.score]);
  });
}
