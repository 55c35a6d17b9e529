// Seeded properties of the state in a link. LINK_ROUNDS raises the count, to fuzz it.

import { expect, test } from "@playwright/test";
import { Failure } from "../../web/runtime/loader/failure.ts";
import { decodeState, encodeState } from "../../web/runtime/loader/state.ts";

const ROUNDS = Number(process.env.LINK_ROUNDS ?? 300);
const PIECES = ["a", "{", '"', "\n", "\0", "한글", "👨‍👩‍👧", "\ufeff", "tea ".repeat(500), "-", "_", "=", ".", "%", "/", "1."];

test("any text survives a link, and any damage gives bytes or a worded refusal", async () => {
  test.setTimeout(60_000 + 10 * ROUNDS);
  let seed = 1;
  const below = (limit) => (seed = (seed * 48_271) % 2_147_483_647) % limit;
  const piece = () => PIECES[below(PIECES.length)];
  let refusals = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const text = Array.from({ length: below(200) }, piece).join("");
    const state = await encodeState(text);
    expect(/^1\.[\w-]+$/.test(state) && Buffer.from(await decodeState(state)).equals(Buffer.from(text)), state).toBe(true);
    const at = below(state.length);
    const result = await decodeState(state.slice(0, at) + piece().repeat(below(2)) + state.slice(at + below(9))).catch((error) => error);
    expect(result instanceof Failure || result instanceof Uint8Array).toBe(true);
    refusals += Number(result instanceof Failure);
  }
  expect(refusals).toBeGreaterThan(0);
});
