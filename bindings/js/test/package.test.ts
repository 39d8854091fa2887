// The packed tarball, installed in an empty project, as its users meet it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";
import { build, createServer, preview } from "vite";
import { inCheckout } from "./support.js";

const project = mkdtempSync(join(tmpdir(), "tileway-"));

function run(program: string, ...words: string[]): string {
  return execFileSync(program, words, {
    cwd: project,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
}

before(() => {
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  const tarball = run("npm", "pack", "--silent", inCheckout("bindings/js")).trim();
  run("npm", "install", "--silent", "--offline", "--no-audit", `./${tarball}`);
});
after(() => rmSync(project, { recursive: true }));

/** Each block of code on a page, with the output shown after it. */
function examplesIn(page: string): { code: string; output: string }[] {
  const blocks = readFileSync(inCheckout(page), "utf8").matchAll(
    /```ts\n(.*?)```(?:\s*```output\n(.*?)```)?/gs,
  );
  return Array.from(blocks, (block) => ({ code: block[1], output: block.at(2) ?? "" }));
}

test("the documentation's examples pass a strict type check, and print what it shows", () => {
  const examples = [...examplesIn("docs/javascript.md"), ...examplesIn("bindings/js/README.md")];
  assert.ok(examples.length > 5);
  const prelude = 'import * as all from "tileway";\nawait all.init();\n';
  examples.forEach(({ code }, number) =>
    writeFileSync(join(project, `${number}.ts`), (code.includes("init()") ? "" : prelude) + code),
  );
  const compilerOptions = { strict: true, target: "es2022", module: "nodenext", skipDefaultLibCheck: true };
  writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  run(inCheckout("bindings/js/node_modules/.bin/tsc"));
  examples.forEach(({ code, output }, number) => assert.equal(run("node", `${number}.js`), output, code));
});

test("it works in a page and in a worker, built by Vite and served by it", async () => {
  cpSync(inCheckout("bindings/js/test/page"), project, { recursive: true });
  const local = { host: "127.0.0.1", port: 0 };
  const config = { root: project, logLevel: "warn", server: local, preview: local } as const;
  await build(config);
  const servers = [await preview(config), await (await createServer(config)).listen()];
  try {
    await using browser = await chromium.launch({ executablePath: run("which", "chromium").trim() });
    for (const server of servers) {
      const page = await browser.newPage();
      await page.goto(server.resolvedUrls?.local[0] ?? "");
      assert.equal(await page.locator("output:not(:empty)").textContent(), "7 by search, 7 by index");
    }
  } finally {
    await Promise.all(servers.map((server) => server.close()));
  }
});
