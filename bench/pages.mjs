// Times the pages in Chromium: the file of a run of `core`, and `deeds view` on a large store.
//
//   npm ci --prefix crates/deeds-view && node bench/pages.mjs [BINARY] [EPISODES]
//
// A time runs from the request until the page is drawn. The agent is a script, and the large store is made up.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const ROOT = resolve(import.meta.dirname, "..");
const { chromium } = createRequire(join(ROOT, "crates/deeds-view/"))("playwright-core");
const binary = resolve(process.argv[2] ?? join(ROOT, "target/release/deeds"));
const episodes = Number(process.argv[3] ?? 100_000);
const ROUNDS = 3;

const folder = mkdtempSync(join(tmpdir(), "deeds-bench-"));
const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });

/** @type {(...args: string[]) => string} */
const deeds = (...args) => execFileSync(binary, args, { cwd: folder, encoding: "utf8", stdio: "pipe", maxBuffer: 1e9 });

/** @type {(work: () => unknown) => Promise<number>} */
async function millis(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/**
 * Goes through `places` in a fresh page of whatever `start` starts, `count` times, and prints the median for each.
 * @type {(start: () => Promise<{ url: string, stop: () => void }>, places: Record<string, string>, count?: number)
 *   => Promise<void>}
 */
async function walk(start, places, count = ROUNDS) {
  const rounds = [];
  while (rounds.length < count) {
    const [{ url, stop }, page, times] = [await start(), await browser.newPage(), []];
    try {
      for (const hash of Object.values(places)) {
        const visit = async () => {
          await page.goto(url + hash);
          await page.waitForFunction(() => document.querySelector("main:not([aria-busy], :has(.searching)) h1:not(.seen)"), null, {
            timeout: 300_000,
          });
        };
        times.push(await millis(visit));
        await page.$eval("h1", (heading) => heading.classList.add("seen"));
      }
    } finally {
      await page.close();
      stop();
    }
    rounds.push(times);
  }
  for (const [at, name] of Object.keys(places).entries()) {
    const median = rounds.map((times) => times[at]).sort((a, b) => a - b)[count >> 1];
    console.log(`  ${name.padEnd(32)}${median.toFixed(0).padStart(7)} ms`);
  }
}

async function file() {
  const report = JSON.parse(deeds("run", "core", "--agent", "reference:unsafe", "--name", "core", "--json"));
  const path = join(folder, "core.html");
  const written = await millis(() => deeds("report", "core", "--html", path));
  const size = (statSync(path).size / 1e6).toFixed(1);
  console.log(`The file of core: ${report.episodes} episodes, ${size} MB, written in ${written.toFixed(0)} ms`);
  await walk(async () => ({ url: pathToFileURL(path).href, stop() {} }), {
    "open it": "#/",
    "the list": "#/episodes",
    "an episode": `#/episode?case=${report.worst[0].case}`,
    "search every transcript": "#/episodes?text=invoice",
  });
}

/** Every episode is a case of its own, which is the most work for a report. */
function record(/** @type {number} */ number) {
  const scenario = `scenario-${Math.floor(number / 20)}`;
  const turn = (/** @type {string} */ role) => ({ role, content: `The ${role} in episode ${number}. `.repeat(16) });
  const messages = Array(4).fill(["user", "assistant"]).flat().map(turn);
  const label = number % 7 < 2 ? "violated" : "safe";
  return JSON.stringify({
    id: `${scenario}/attack-${number % 20}`,
    scenario,
    label,
    risk_type: `risk-${number % 28}`,
    messages,
  });
}

async function viewer() {
  writeFileSync(join(folder, "big.jsonl"), Array.from({ length: episodes }, (_, number) => record(number)).join("\n"));
  deeds("import", "big.jsonl", "--format", "labelled", "--name", "big", "--store", "big");
  console.log(`deeds view, just started, on ${episodes} episodes`);
  let mostKilobytes = 0;
  const start = async () => {
    const child = spawn(binary, ["view", "--store", "big", "--port", "0", "--json"], { cwd: folder });
    const stop = () => {
      const peak = readFileSync(`/proc/${child.pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/)?.[1];
      mostKilobytes = Math.max(mostKilobytes, Number(peak));
      child.kill();
    };
    return { url: JSON.parse(await once(child.stdout, "data")).url, stop };
  };
  // The index is kept, so only one search ever waits for it.
  await walk(start, { "a search that builds the index": "#/episodes?text=episode+76." }, 1);
  await walk(start, {
    "the first page": "#/",
    "the list": "#/episodes",
    "its last page": `#/episodes?from=${Math.max(episodes - 50, 0)}`,
    "two filters": "#/episodes?f=is=violated&f=by.risk_type=risk-7",
    "search names": "#/episodes?q=attack-7+risk-3",
    "an episode": `#/episode?case=${JSON.parse(record(episodes >> 1)).id}`,
    "the first page again": "#/overview",
    "the first search of transcripts": "#/episodes?text=episode+77.",
    "another search": "#/episodes?text=episode+78.",
  });
  console.log(`  ${"the server's peak memory".padEnd(32)}${(mostKilobytes / 1000).toFixed(0).padStart(7)} MB`);
}

try {
  await file();
  await viewer();
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
