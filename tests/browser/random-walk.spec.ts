import registry from "../../web/registry.json" with { type: "json" };
import { expect, test } from "./support/fixtures.ts";

const TEXTS = ["", "0", "1 0 0.5", "1 1\n0 0", "2024-05-05", "0001-01-01", "9999-12-31", "2024-03-01 10:00:00.5", "next", "한글 <b>", "x".repeat(80)];
const KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Enter"];

for (const { name } of registry) {
  test(`${name} survives a seeded walk over its controls`, async ({ embed }) => {
    const widget = await embed(name, 'hide="share"');
    const walk = async (host, { texts, keys }) => {
      let seed = 1;
      const pick = (items) => items[(seed = (seed * 48_271) % 2_147_483_647) % items.length];
      const fire = (target, type) => target.dispatchEvent(new Event(type, { bubbles: true }));
      const sentences = new Set();
      for (let step = 0; step < 400; step++) {
        const controls = [...host.shadowRoot.querySelectorAll("button, summary, select, textarea, input:not([type=file]), .plane")];
        const control = pick(controls.filter((found) => found.checkVisibility() && !/CSV|JSON|MiniLM|Download and load|내려받아|Connect|연결|Save|저장|Present|발표/.test(found.textContent)));
        if (step % 53 === 0) host.lang = pick(["en", "ko"]);
        else if (control.matches("button, summary, [type=checkbox]")) control.click();
        else {
          if (control.matches("select")) control.selectedIndex = pick([...control.options].map((option) => option.index));
          else if (!control.matches(".plane")) control.value = pick(control.type === "date" ? texts.filter((text) => /^(\d{4}-\d\d-\d\d)?$/.test(text)) : texts);
          fire(control, "input");
          fire(control, "change");
          control.dispatchEvent(new KeyboardEvent("keydown", { key: pick(keys), bubbles: true }));
        }
        await new Promise((resolve) => scheduler.postTask(resolve));
        // The notepad's story editor has none while it loads.
        sentences.add(host.shadowRoot.querySelector(".sentence")?.textContent);
      }
      return [...sentences];
    };
    const sentences = await widget.evaluate(walk, { texts: TEXTS, keys: KEYS });
    expect(sentences.length).toBeGreaterThan(5);
    expect(sentences.join()).not.toContain("NaN");
  });
}
