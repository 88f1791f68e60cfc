// The parts of the page round the view: pools, ability bar, score, players, kills and notices.
import { pb, type Match } from "../src";
import { attributeOf, isDead, limitOf, nameTag, ownPawn } from "./actors";
import { lookOf, pools } from "./arena";
import { bindingsOf, type Binding } from "./bindings";
import { byId, el, fill, styled } from "./dom";
import { teamColor } from "./palette";
import { castOf } from "./pilot";

const noticeMs = 1500;
const killMs = 6000;
const mostKills = 4;

export class Hud {
  private notice = { text: "", ends: 0 };
  private kills: { line: HTMLElement; ends: number }[] = [];

  constructor(private readonly match: Match) {}

  onUpdate(update: pb.Update): void {
    const { match } = this;
    for (const { ability, result } of update.verdicts) {
      if (result === pb.ActivationResult.OK || result === pb.ActivationResult.ON_COOLDOWN) continue;
      this.refused(ability, pb.ActivationResult[result]);
    }
    for (const { ability, result } of update.targetVerdicts) {
      if (result === pb.TargetResult.VALID || result === pb.TargetResult.CANCELLED) continue;
      this.refused(ability, pb.TargetResult[result]);
    }
    for (const { killer, victim } of update.kills) {
      const line = el(
        "li",
        "",
        killer === 0 ? "" : nameTag(match, killer),
        " ▸ ",
        nameTag(match, victim),
      );
      this.kills = [...this.kills, { line, ends: performance.now() + killMs }].slice(-mostKills);
    }
  }

  show(): void {
    const { match } = this;
    const part = (id: string): HTMLElement => byId(id, HTMLElement);
    fill(part("pools"), ...poolBars(match));
    fill(part("abilities"), ...bindingsOf(match).map((binding) => abilityTile(match, binding)));
    fill(part("score"), ...score(match));
    fill(part("players"), ...playerRows(match));
    fill(
      part("kills"),
      ...this.kills.filter(({ ends }) => ends > performance.now()).map(({ line }) => line),
    );
    fill(part("round-trip"), new Text(`${match.world.roundTripMs} ms`));
    const notice = this.currentNotice();
    fill(part("notice"), ...(notice ? [new Text(notice)] : []));
  }

  /** A later server may give a reason that has no name here. */
  private refused(ability: number, reason: string | undefined): void {
    const words = (reason ?? "unknown").toLowerCase().replaceAll("_", " ");
    const { label } = lookOf(this.match.content.abilities[ability]);
    this.notice = { text: `${label} refused: ${words}`, ends: performance.now() + noticeMs };
  }

  private currentNotice(): string {
    const pawn = ownPawn(this.match);
    if (pawn && isDead(this.match, pawn)) return "You are down";
    if (castOf(this.match)) return "Click to cast, right-click to cancel";
    return this.notice.ends > performance.now() ? this.notice.text : "";
  }
}

function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

function poolBars(match: Match): HTMLElement[] {
  const pawn = ownPawn(match);
  return pools.flatMap(({ attribute, color }) => {
    const value = pawn && attributeOf(match, pawn, attribute);
    if (!pawn || value === undefined) return [];
    const bar = el("div", "pool", el("span", "", attribute), el("b", "", value.toFixed(0)));
    return [
      styled(bar, {
        "--color": color,
        "--share": percent(value / limitOf(match, pawn, attribute)),
      }),
    ];
  });
}

function icon(shape: string): SVGElement {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg
    .appendChild(document.createElementNS("http://www.w3.org/2000/svg", "path"))
    .setAttribute("d", shape);
  return svg;
}

function abilityTile(match: Match, { key, spec, look }: Binding): HTMLElement {
  const keyName = key.replace(/^Key|^Digit|Left$/, "");
  const tile = el("div", spec.active ? "ability active" : "ability", icon(look.icon));
  tile.append(el("span", "", look.label), el("kbd", "", keyName));
  const leftUs = Number(spec.cooldownEndsAtUs) - match.timeUs();
  if (leftUs > 0) {
    const share = percent(leftUs / Number(spec.cooldownDurationUs));
    tile.append(styled(el("b", "cooldown", (leftUs / 1e6).toFixed(1)), { "--share": share }));
  }
  return styled(tile, { "--color": look.color });
}

function score(match: Match): HTMLElement[] {
  const { endsAtUs } = match.welcome;
  const seconds = Math.floor(
    Math.max(0, endsAtUs > 0 ? Number(endsAtUs) - match.timeUs() : match.timeUs()) / 1e6,
  );
  const clock = el(
    "span",
    "dim",
    `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`,
  );
  const teams = match.world.teamScores.map((points, i) =>
    styled(el("b", "", String(points)), { color: teamColor(i + 1) }),
  );
  return [...teams.slice(0, 1), clock, ...teams.slice(1)];
}

function playerRows(match: Match): HTMLElement[] {
  return [...match.world.players.values()]
    .sort((a, b) => a.team - b.team || b.score - a.score || a.entity - b.entity)
    .map((player) =>
      el("div", "", nameTag(match, player.entity), el("b", "", String(player.score))),
    );
}
