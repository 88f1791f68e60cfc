// Lists refused claims, and draws each beside the server's own trace.
import type { Match, Point } from "../src";
import { nameTag } from "./actors";
import { lookOf } from "./arena";
import { byId, el } from "./dom";
import { along, distance, reach } from "./geometry";
import type { RefusedClaim, Triple } from "./inspection";
import { palette } from "./palette";
import type { Pen } from "./pen";

const shownMs = 3000;
const mostKept = 20;

const toPoint = ([x, y, z]: Triple): Point => ({ x, y, z });

export class Refusals {
  private entries: { claim: RefusedClaim; card: HTMLElement; ends: number }[] = [];
  private readonly list = byId("refusals", HTMLElement);

  constructor(private readonly match: Match) {
    this.list.replaceChildren();
  }

  add(claim: RefusedClaim): void {
    const more = claim.unreported > 0 ? `, and ${claim.unreported} more` : "";
    const card = el(
      "div",
      "refusal",
      el(
        "div",
        "",
        nameTag(this.match, claim.entity),
        ` ${claim.ability}: `,
        el("b", "", claim.reason),
        more,
      ),
      el("div", "claim", claim.claimed),
      el(
        "div",
        "trace",
        claim.found,
        el("span", "dim", ` · rewound ${claim.rewindMs} of ${claim.allowedRewindMs} ms`),
      ),
    );
    this.entries = [{ claim, card, ends: performance.now() + shownMs }, ...this.entries].slice(
      0,
      mostKept,
    );
    this.list.replaceChildren(...this.entries.map((entry) => entry.card));
  }

  /** The recent ones, and the one whose card is under the cursor. */
  draw(pen: Pen): void {
    for (const { claim, card, ends } of this.entries) {
      const alpha = card.matches(":hover") ? 1 : Math.min(1, (ends - performance.now()) / 1000);
      if (alpha > 0) this.drawClaim(pen, claim, alpha);
    }
  }

  private drawClaim(pen: Pen, claim: RefusedClaim, alpha: number): void {
    const origin = toPoint(claim.origin);
    const direction = toPoint(claim.direction);
    const claimed = claim.claimedPoints.map(toPoint);
    const found = claim.foundPoints.map(toPoint);
    for (const point of claimed) {
      pen.line([origin, point], { color: palette.claim, alpha, width: 1.5, dash: [5, 6] });
      pen.circle(point, 70, { color: palette.claim, alpha, width: 1.5, dash: [5, 4] });
    }

    const { targeting } = lookOf(claim.ability);
    const range = found[0]
      ? distance(origin, found[0])
      : targeting && "range" in targeting
        ? targeting.range
        : 4000;
    const end = along(origin, direction, reach(this.match.content.level, origin, direction, range));
    pen.line([origin, end], { color: palette.trace, alpha, width: 2.5 });
    for (const point of [origin, end]) pen.circle(point, 20, { color: palette.trace, alpha });
    for (const point of found) pen.circle(point, 60, { color: palette.trace, alpha, width: 2 });
    pen.text(claim.reason.replaceAll("_", " "), claimed[0] ?? origin, -32, 12, {
      color: palette.claim,
      alpha,
    });
  }
}
