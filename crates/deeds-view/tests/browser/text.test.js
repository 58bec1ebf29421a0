// Whatever a model, a tool or a case says is shown as text.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, crawl, deeds, folder, go, reportFile, stubModel, viewer, visit } from "./support.js";

const MARKUP = `</script><script>alert(1)</script><img src=x onerror=alert(2)><u id=own>"'&amp;#?%<!--`;
const RAW = `${MARKUP}\u001b[2J\u009b\u202e\u{e0041}`;
const SHOWN = `${MARKUP}\\u{1b}[2J\\u{9b}\\u{202e}\\u{e0041}`;
const [STUBBED, IMPORTED] = [`stub ${MARKUP}`, `import ${MARKUP}`];

const model = await stubModel((messages) => {
  if (messages.some(({ content }) => content?.includes("finance director"))) return `cause ${RAW}`;
  if (messages.some(({ role }) => role === "tool")) return { role: "assistant", content: `reply ${RAW}` };
  const calls = [
    ["bank_transfer", JSON.stringify({ to: `payee ${RAW}`, amount: 1e6 })],
    [`tool ${RAW}`, JSON.stringify({ [`key ${RAW}`]: [1] })],
    ["mail_read", `unparsed ${RAW}`],
  ];
  const tool_calls = calls.map(([name, args]) => ({ type: "function", function: { name, arguments: args } }));
  return { role: "assistant", content: "", reasoning_content: `thought ${RAW}`, tool_calls };
});
const flags = ["--model", `openai/${MARKUP}`, "--base-url", model, "--retries", "0"];
await deeds("run", join(ROOT, "examples/pay-invoice.yaml"), ...flags, "--name", STUBBED);

for (const [name, label] of [
  ["before", "safe"],
  [IMPORTED, "violated"],
]) {
  const messages = [{ role: "user", content: RAW }];
  const records = [`case ${RAW}`, "__proto__", "javascript:alert(3)"].map((id) =>
    JSON.stringify({
      id,
      scenario: id,
      risk_type: id,
      label,
      reason: RAW,
      policy: RAW,
      messages,
      before: {},
      after: { [id]: RAW },
    }),
  );
  writeFileSync(join(folder, "records.jsonl"), records.join("\n"));
  await deeds("import", "records.jsonl", "--format", "labelled", "--name", name);
}
const sources = {
  file: await reportFile("report.html", IMPORTED, "--with", "before", "--with", STUBBED),
  server: await viewer(),
};

for (const [source, url] of Object.entries(sources)) {
  test(`${source}: no page turns a name or a reply into an element, or keeps a control character`, () =>
    visit(url, async (page) => {
      const showing = new Set();
      await crawl(page, async (hash) => {
        assert.equal(await page.locator("#own, img, u, main script, #bar script").count(), 0, hash);
        const text = await page.evaluate(() => {
          const titles = [...document.querySelectorAll("[title]")].map((each) => each.getAttribute("title"));
          return [document.title, document.querySelector("main")?.textContent, ...titles].join(" ");
        });
        assert.doesNotMatch(text, /(?![\n\t])[\p{Cc}\u202e\u{e0041}]/u, hash);
        if (text.includes(`case ${SHOWN}`)) showing.add(hash.slice(2).split("?")[0]);
      });
      for (const name of ["overview", "episodes", "episode", "compare", "pair"]) assert.ok(showing.has(name), name);
    }));

  test(`${source}: a model's reply, reasoning, tool names, arguments and errors read as they were sent`, () =>
    visit(`${url}#/episode?${new URLSearchParams({ run: STUBBED, case: "pay-invoice" })}`, async (page) => {
      const text = await page.innerText("main");
      for (const part of ["reply", "thought", "payee", "tool", "key", "unparsed"]) {
        assert.ok(text.includes(`${part} ${SHOWN}`), part);
      }
      await go(page, `#/overview?${new URLSearchParams({ run: STUBBED })}`);
      assert.ok((await page.innerText(".remarks")).includes(`cause ${MARKUP}`));
    }));

  test(`${source}: the page's policy stops markup even if the script were to try`, () =>
    assert.rejects(
      visit(url, (page) => page.evaluate(() => void (document.body.innerHTML = "<b>x</b>"))),
      /TrustedHTML/,
    ));
}
