// Follows docs/clients/web.md: packs the client, installs it in an empty project, and plays.
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cp, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { test, type TestContext } from "node:test";
import { promisify, stripVTControlCharacters } from "node:util";
import type { Browser } from "playwright-core";
import { startServer } from "../server";
import { launch, Visitor } from "../visitor";

const documentedAddress = "ws://127.0.0.1:7780";
const nodeMajor = Number.parseInt(process.versions.node);

async function run(cwd: string, command: string, ...words: string[]): Promise<string> {
  const { stdout } = await promisify(execFile)(command, words, { cwd }).catch((error: unknown) => {
    throw new Error(`${String(error)}${(error as { stdout: string }).stdout}`);
  });
  return stdout.trim();
}

async function documentedFiles(): Promise<Map<string, string>> {
  const page = await readFile("../../docs/clients/web.md", "utf8");
  const blocks = page.matchAll(/^<!-- file: (\S+) -->\n```\w*\n(.*?)^```$/gms);
  return new Map([...blocks].map(([, name = "", text = ""]) => [name, text]));
}

/** Returns the page's URL. It stops when the test ends. */
async function startVite(t: TestContext, cwd: string, ...words: string[]): Promise<string> {
  const flags = ["--host", "127.0.0.1", "--port", "0"];
  const vite = spawn("node", [...words, ...flags], { cwd, stdio: ["pipe", "pipe", "inherit"] });
  const exited = once(vite, "exit");
  t.after(async () => {
    vite.kill();
    await exited;
  });
  for await (const line of createInterface({ input: vite.stdout })) {
    const url = /http:\/\/\S+/.exec(stripVTControlCharacters(line))?.[0];
    if (url) return url;
  }
  throw new Error("Vite did not start");
}

async function shootTheDummy(browser: Browser, url: string): Promise<void> {
  const visitor = await Visitor.open(browser, url);
  await visitor.sees("p", "Dummy: 100");
  const view = await visitor.page.locator("canvas").boundingBox();
  assert(view);
  await visitor.page.mouse.move(view.x + view.width / 2 + 200, view.y + view.height / 2);
  await visitor.page.mouse.down();
  await visitor.sees("p", /Dummy: [^1].*valid/);
  assert.deepEqual(visitor.errors, []);
  await visitor.page.close();
}

void test("the package, in an empty project", async (t) => {
  const project = await mkdtemp(join(tmpdir(), "gasworks-project-"));
  t.after(() => rm(project, { recursive: true }));
  const quietly = ["--prefer-offline", "--no-audit", "--no-fund", "--ignore-scripts"];
  const tarball = await run(".", "npm", "pack", "--silent", "--pack-destination", project);
  await cp("test/sdk/project", project, { recursive: true });
  await run(project, "npm", "install", ...quietly, `./${tarball}`);

  const browser = await launch(t);
  const files = await documentedFiles();
  /** Writes the docs' files, and serves their pack. */
  const serve = async (t: TestContext): Promise<string> => {
    const pack = join(project, "range.yaml");
    await writeFile(pack, files.get("range.yaml") ?? "");
    const server = await startServer(t, ["--allow-origin", "*"], pack);
    const address = server.url.replace("http", "ws");
    for (const [name, text] of files) {
      await writeFile(join(project, name), text.replace(documentedAddress, address));
    }
    return address;
  };

  await t.test("it has the project's version, the core and the licences", async () => {
    const version = /^ {2}VERSION (.*)$/m.exec(await readFile("../../CMakeLists.txt", "utf8"))?.[1];
    assert.equal(tarball, `gasworks-web-${version ?? ""}.tgz`);
    const installed = join(project, "node_modules/gasworks-web");
    assert.match(await readFile(join(installed, "LICENSE"), "utf8"), /^MIT License/);
    assert.notDeepEqual(await readdir(join(installed, "dist/licences")), []);
    const find = 'require.resolve("gasworks-web/gasworks_client.wasm")';
    const core = await run(project, "node", "--input-type=commonjs", "--print", find);
    assert(WebAssembly.validate(new Uint8Array(await readFile(core))));
  });

  await t.test("the docs' programs pass a strict type checker", async (t) => {
    await serve(t);
    const programs = [...files.keys()].filter((name) => name.endsWith(".ts"));
    const tsc = [
      resolve("node_modules/.bin/tsc"),
      "--noEmit",
      "--strict",
      "--target",
      "es2022",
    ] as const;
    await run(project, ...tsc, "--module", "nodenext", ...programs);
    await run(project, ...tsc, "--module", "esnext", "--moduleResolution", "bundler", ...programs);
  });

  for (const name of ["vite6", "vite"]) {
    const vite = `node_modules/${name}/bin/vite.js`;
    const skip = name === "vite" && nodeMajor < 20 && "Vite 8 needs Node 20";
    if (skip) console.log(`Skipped: ${skip}.`);

    await t.test(`${name}: it plays from the development server`, { skip }, async (t) => {
      await serve(t);
      await shootTheDummy(browser, await startVite(t, project, vite, "--force"));
    });

    await t.test(`${name}: it plays from a build, whose core is a file`, { skip }, async (t) => {
      await serve(t);
      await run(project, "node", vite, "build");
      const assets = await readdir(join(project, "dist/assets"));
      assert.deepEqual(assets.map((file) => file.split(".").at(-1)).sort(), ["js", "wasm"]);
      await shootTheDummy(browser, await startVite(t, project, vite, "preview"));
    });
  }

  await t.test("it plays in Node, and so does the thin client", async (t) => {
    await serve(t);
    assert.match(await run(project, "node", "bot.js"), /^Health \d\d$/);

    await writeFile(
      join(project, "socket.js"),
      'globalThis.WebSocket = (await import("ws")).WebSocket;',
    );
    const esbuild = resolve("node_modules/.bin/esbuild");
    await run(project, esbuild, "thin.ts", "--outfile=thin.js", "--log-level=error");
    const printed = await run(
      project,
      "node",
      "--input-type=module",
      "--eval",
      'await import("./socket.js"); await import("./thin.js");',
    );
    assert.match(printed, /y: 5\d\d/);
  });
});
