// Somebody at the playground in Chromium, who knows only what the page shows.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { TestContext } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { chromium, type Browser, type Page } from "playwright-core";
import { frame, toScreen } from "../playground/camera";

const patienceMs = 60_000;
const yard = { left: -2050, top: -1550, right: 2050, bottom: 1550 };

export function startChromium(): Promise<Browser> {
  const onPath = (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, "chromium"));
  const executablePath = process.env.GASWORKS_CHROMIUM ?? onPath.find(existsSync);
  assert(executablePath, "install chromium, or set GASWORKS_CHROMIUM");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

export async function launch(t: TestContext): Promise<Browser> {
  const browser = await startChromium();
  t.after(() => browser.close());
  return browser;
}

export async function until(what: string, holds: () => Promise<boolean>): Promise<void> {
  const deadline = Date.now() + patienceMs;
  while (!(await holds())) {
    assert(Date.now() < deadline, `waited in vain until ${what}`);
    await pause(50);
  }
}

export class Visitor {
  /** Uncaught exceptions in the page. */
  readonly errors: Error[] = [];

  private constructor(readonly page: Page) {
    page.setDefaultTimeout(patienceMs);
    page.on("pageerror", (error) => this.errors.push(error));
  }

  static async open(
    browser: Browser,
    url: string,
    viewport = { width: 1280, height: 800 },
  ): Promise<Visitor> {
    const visitor = new Visitor(await browser.newPage({ viewport }));
    await visitor.page.goto(url);
    return visitor;
  }

  async sees(selector: string, text: string | RegExp): Promise<void> {
    await this.page.locator(selector, { hasText: text }).first().waitFor();
  }

  async inspect(name: string): Promise<void> {
    const [entity] = await this.page.selectOption("#inspected", { label: name });
    await this.page.locator(`#report[data-entity="${entity ?? ""}"]`).waitFor();
  }

  /** Of the inspected actor. */
  async position(): Promise<{ x: number; y: number }> {
    const [x = NaN, y = NaN] = (await this.page.innerText("#report .position"))
      .split(",")
      .map(Number);
    return { x, y };
  }

  /** Of the inspected actor. */
  async attribute(name: string): Promise<number> {
    const row = this.page.locator(".attribute", { hasText: new RegExp(`^${name}`) });
    return Number(await row.locator("b").innerText());
  }

  /** Puts the mouse over a place in the arena. */
  async pointAt(place: { x: number; y: number }): Promise<void> {
    const view = await this.page.locator("#view").boundingBox();
    assert(view);
    const [x, y] = toScreen(frame(yard, view.width, view.height), place);
    await this.page.mouse.move(view.x + x, view.y + y);
  }

  async click(): Promise<void> {
    await this.page.mouse.down();
    await this.page.mouse.up();
  }

  async switchTo(weapon: string): Promise<void> {
    await this.page
      .locator(".ability", { hasText: "Switch" })
      .locator(".cooldown")
      .waitFor({ state: "detached" });
    await this.page.keyboard.press("x");
    await this.sees(".ability", weapon);
  }
}
