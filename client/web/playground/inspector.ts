// The panel that shows one actor's ability system, as the server has it.
import type { Match } from "../src";
import { nameOf } from "./actors";
import { byId, el, fill } from "./dom";
import { inspect, type ActorReport, type Inspection } from "./inspection";
import { Refusals } from "./refusals";

const pollMs = 200;
const retryMs = 1500;

export class Inspector {
  readonly refusals: Refusals;
  /** Nothing unless the server lets this page inspect. */
  shown?: number;
  private chosen: number;
  private cursor = "";
  private stopped = false;
  private readonly menu = byId("inspected", HTMLSelectElement);
  private readonly token = byId("admin-token", HTMLInputElement);

  constructor(private readonly match: Match) {
    this.refusals = new Refusals(match);
    this.chosen = match.welcome.entity;
    this.menu.onchange = () => {
      this.choose(Number(this.menu.value));
      this.menu.blur();
    };
    void this.poll();
  }

  choose(entity: number): void {
    this.chosen = entity;
  }

  stop(): void {
    this.stopped = true;
  }

  private async poll(): Promise<void> {
    if (this.stopped) return;
    const entity = this.chosen;
    const answer = await inspect(this.match.welcome.matchId, entity, this.cursor, this.token.value);
    const denial = "status" in answer ? answer : undefined;
    const problem = byId("inspector-problem", HTMLElement);
    problem.textContent = denial?.message ?? "";
    problem.hidden = !denial;
    this.token.hidden = denial?.status !== 401;
    this.menu.hidden = !!denial;
    byId("report", HTMLElement).hidden = !!denial;
    this.shown = denial ? undefined : entity;
    if ("cursor" in answer) this.show(answer, entity);
    // Only a restart with other flags changes a 403.
    if (denial?.status !== 403) setTimeout(() => void this.poll(), denial ? retryMs : pollMs);
  }

  private show({ actors, actor, refusedClaims, cursor }: Inspection, entity: number): void {
    const { match, menu } = this;
    if (this.stopped) return;
    this.cursor = cursor;
    for (const claim of refusedClaims) this.refusals.add(claim);
    if (entity !== this.chosen) return;
    if (!actor) this.chosen = match.welcome.entity;
    fill(menu, ...actors.map((id) => new Option(nameOf(match, id), String(id))));
    if (menu.value !== String(this.chosen) && document.activeElement !== menu)
      menu.value = String(this.chosen);

    const at = match.world.entities.get(entity)?.position;
    const where = el("span", "position", at ? `${at.x}, ${at.y}, ${at.z}` : "out of sight");
    const report = byId("report", HTMLElement);
    report.dataset.entity = String(entity);
    fill(
      report,
      ...(actor
        ? [el("div", "dim", `${actor.pawn}, team ${actor.team}, at `, where), ...sections(actor)]
        : []),
    );
  }
}

const brief = (value: number): string => String(Number(value.toFixed(2)));
const seconds = (value: number): string => `${value.toFixed(1)} s`;
const times = (count: number): string => (count > 1 ? ` ×${count}` : "");

function row(className: string, name: string, ...value: (Node | string)[]): HTMLElement {
  return el("div", className, el("span", "", name), el("span", "", ...value));
}

function sections({ attributes, effects, tags, abilities }: ActorReport): HTMLElement[] {
  const attributeRows = attributes.flatMap(({ name, base, current, modifiers }) => [
    row(
      "attribute",
      name,
      el("span", "dim", base === current ? "" : `${brief(base)} → `),
      el("b", "", brief(current)),
    ),
    ...modifiers.map(({ effect, op, magnitude }) =>
      row("modifier", effect, `${op} ${brief(magnitude)}`),
    ),
  ]);
  const effectRows = effects.map(({ name, stacks, inhibited, secondsLeft }) => {
    const left = secondsLeft === null ? "∞" : seconds(secondsLeft);
    return row(
      inhibited ? "dim" : "",
      name + times(stacks),
      inhibited ? `inhibited, ${left}` : left,
    );
  });
  const abilityChips = abilities.map(({ name, level, active, cooldownSecondsLeft: left }) => {
    const state = active ? "active" : left > 0 ? "cooling" : "";
    return el(
      "span",
      state,
      name,
      level > 1 ? ` level ${level}` : "",
      left > 0 ? ` ${seconds(left)}` : "",
    );
  });
  return [
    el("h3", "", "Attributes"),
    el("div", "rows", ...attributeRows),
    el("h3", "", "Abilities"),
    el("div", "chips", ...abilityChips),
    el("h3", "", "Effects"),
    el("div", "rows", ...effectRows),
    el("h3", "", "Tags"),
    el("div", "chips", ...tags.map(({ name, count }) => el("span", "", name + times(count)))),
  ];
}
