// A page in Chromium that holds the predicting client, bundled from its sources.
import assert from "node:assert/strict";
import { join } from "node:path";
import type { TestContext } from "node:test";
import { build } from "esbuild";
import type { Browser, Page } from "playwright-core";
import { gasworks, startServer, type Server } from "../server";
import { launch } from "../visitor";

export const wasmPath = join(process.env.GASWORKS_WASM_SDK ?? "", "gasworks_client.wasm");

/** It stands among the server's own pages, which need no --allow-origin. */
export async function openPage(browser: Browser, serverUrl: string): Promise<Page> {
  const bundle = await build({
    entryPoints: ["test/sdk/in_page.ts"],
    bundle: true,
    format: "esm",
    write: false,
  });
  const page = await browser.newPage({ viewport: { width: 200, height: 200 } });
  await page.route("**/test/gasworks_client.wasm", (route) =>
    route.fulfill({ path: wasmPath, contentType: "application/wasm" }),
  );
  await page.route("**/test/script.js", (route) =>
    route.fulfill({ body: bundle.outputFiles[0]?.text, contentType: "text/javascript" }),
  );
  await page.goto(`${serverUrl}/test/`);
  await page.addScriptTag({ url: "script.js", type: "module" });
  return page;
}

export interface Stage {
  server: Server;
  /** The server's, for `connect`. */
  address: string;
  page: Page;
}

/** A server and a page. The page may also call `admin`, and must throw nothing uncaught. */
export async function setStage(
  t: TestContext,
  flags: string[] = [],
  pack = "test/sdk/gym.yaml",
): Promise<Stage> {
  const [browser, server] = await Promise.all([launch(t), startServer(t, flags, pack)]);
  const page = await openPage(browser, server.url);
  await page.exposeFunction("admin", (...words: string[]) =>
    gasworks("admin", "--server", server.addresses.get("admin") ?? "", ...words),
  );
  const errors: Error[] = [];
  page.on("pageerror", (error) => errors.push(error));
  t.after(() => assert.deepEqual(errors, []));
  return { server, address: server.url.replace("http", "ws"), page };
}

declare global {
  function admin(...words: string[]): Promise<string>;
}
