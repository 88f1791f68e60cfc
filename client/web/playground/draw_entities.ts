// Draws actors, projectiles and areas, and what the player is aiming at.
import { pb, type Match, type Point } from "../src";
import { attributeOf, isDead, limitOf, nameOf } from "./actors";
import { auras, lookOf } from "./arena";
import { groundAim, type Outlook } from "./claims";
import { along, clamp, directionOf, radians } from "./geometry";
import { palette, teamColor } from "./palette";
import type { Pen } from "./pen";
import { castOf } from "./pilot";
import { isActor, type Scene, type Sighting } from "./scene";

/** At true size a pawn is a few pixels across. */
const enlargement = 1.5;

export function drawEntities(pen: Pen, scene: Scene, inspected: number | undefined): void {
  const { match } = scene;
  const sightings = scene.sightings();
  const actors = sightings.filter(({ entity }) => isActor(entity));
  for (const each of sightings)
    if (each.entity.appearance.kind === pb.EntityKind.AREA) drawArea(pen, match, each);
  for (const actor of actors) drawBody(pen, match, actor, actor.entity.id === inspected);
  for (const each of sightings) {
    if (each.entity.appearance.kind === pb.EntityKind.PROJECTILE) drawProjectile(pen, scene, each);
  }
  for (const actor of actors) if (!isDead(match, actor.entity)) drawPlate(pen, match, actor);
}

function colorOf(match: Match, { entity }: Sighting): string {
  return lookOf(match.content.abilities[entity.appearance.ability ?? -1]).color;
}

function drawArea(pen: Pen, match: Match, area: Sighting): void {
  const { radius } = area.entity.appearance;
  const color = colorOf(match, area);
  const seconds = (match.world.tick - area.entity.placedAtTick) / match.welcome.tickRate;
  pen.circle(area.at, radius, { color, alpha: 0.1 });
  pen.circle(area.at, radius * clamp(seconds, 0, 1), { color, alpha: 0.22 });
  pen.circle(area.at, radius, { color, width: 2 });
}

function drawProjectile(pen: Pen, scene: Scene, projectile: Sighting): void {
  const { entity, at } = projectile;
  const color = colorOf(scene.match, projectile);
  const radius = entity.appearance.radius * enlargement;
  pen.line([at, along(at, scene.velocityOf(entity), -3)], {
    color,
    alpha: 0.4,
    width: 2 * radius * pen.camera.scale,
  });
  pen.glow(at, 5 * radius, color, 0.6);
  pen.circle(at, radius, { color: "#fff4e0" });
}

function drawBody(pen: Pen, match: Match, { entity, at }: Sighting, inspected: boolean): void {
  const shape = match.content.pawns[entity.appearance.pawn];
  const aloft = clamp((at.z - (shape?.halfHeight ?? 0)) / 500, 0, 0.4);
  const radius = (shape?.radius ?? 34) * enlargement * (1 + aloft);
  const color = teamColor(entity.appearance.team);
  if (inspected)
    pen.circle(at, radius + 46, { color: palette.accent, alpha: 0.8, width: 1, dash: [3, 5] });
  if (isDead(match, entity)) {
    for (const side of [-30, 30]) {
      pen.line(
        [
          { x: at.x - 30, y: at.y - side },
          { x: at.x + 30, y: at.y + side },
        ],
        { color, alpha: 0.5, width: 3 },
      );
    }
    return;
  }

  const yaw = entity.yawTenths / 10;
  const facing = directionOf({ yaw, pitch: 0 });
  if (shape?.boxHalfExtent) {
    const { x, y } = shape.boxHalfExtent;
    const right = directionOf({ yaw: yaw + 90, pitch: 0 });
    const corner = (ahead: number, aside: number): Point =>
      along(along(at, facing, ahead), right, aside);
    const outline = [corner(x, y), corner(x, -y), corner(-x, -y), corner(-x, y), corner(x, y)];
    pen.line(outline, { color, width: 3 });
    return;
  }
  const isOwn = entity.id === match.welcome.entity;
  pen.glow(at, radius * (isOwn ? 5 : 2.6), color, 0.3);
  pen.line([at, along(at, facing, radius + 38)], { color: palette.text, width: 3 });
  pen.circle(at, radius, { color });
  pen.circle(at, radius, { color: isOwn ? "#ffffff" : palette.back, width: 2 });
  if (entity.montage) {
    const swing = radians(yaw + 35 * Math.sin(performance.now() / 80));
    pen.circle(at, 160, { color: "#ffffff", alpha: 0.7, width: 3 }, swing - 0.5, swing + 0.5);
  }
  let ring = radius;
  for (const cue of entity.cues) {
    const aura = auras.get(match.content.tags[cue] ?? "");
    if (aura) pen.circle(at, (ring += 20), { color: aura, alpha: 0.9, width: 2 });
  }
}

/** The name and the health bar, with the shield as a strip above it. */
function drawPlate(pen: Pen, match: Match, { entity, at }: Sighting): void {
  const pixel = 1 / pen.camera.scale;
  const [width, top] = [40 * pixel, at.y - 75 - 9 * pixel];
  const left = at.x - width / 2;
  const share = (name: string): number =>
    clamp(
      (attributeOf(match, entity, name) ?? 0) / Math.max(1, limitOf(match, entity, "Health")),
      0,
      1,
    );
  if (attributeOf(match, entity, "Health") !== undefined) {
    const color = share("Health") > 0.35 ? palette.health : palette.accent;
    pen.rectangle(left - pixel, top - pixel, width + 2 * pixel, 6 * pixel, { color: palette.back });
    pen.rectangle(left, top, width * share("Health"), 4 * pixel, { color });
    pen.rectangle(left, top - 3 * pixel, width * share("Shield"), 2 * pixel, {
      color: palette.shield,
    });
  }
  const color = entity.id === match.welcome.entity ? "#ffffff" : teamColor(entity.appearance.team);
  pen.text(nameOf(match, entity.id).slice(0, 24), { x: at.x, y: top }, 6, 11, { color });
}

export function drawAim(pen: Pen, outlook: Outlook): void {
  const ground = castOf(outlook.match)?.ground;
  if (!ground) {
    if (outlook.picked)
      pen.circle(outlook.picked.at, 80, { color: "#ffffff", alpha: 0.7, width: 1.5, dash: [8, 7] });
    return;
  }
  const color = palette.accent;
  const { lands } = groundAim(outlook, ground.range);
  pen.circle(outlook.eyes, ground.range, { color, alpha: 0.25, width: 1, dash: [2, 7] });
  pen.line([outlook.eyes, lands], { color, alpha: 0.35, width: 1, dash: [2, 7] });
  pen.circle(lands, ground.radius, { color, alpha: 0.1 });
  pen.circle(lands, ground.radius, { color, width: 2, dash: [14, 9] });
  pen.circle(lands, 12, { color });
  for (const yaw of [0, 90, 180, 270]) {
    const out = directionOf({ yaw, pitch: 0 });
    pen.line([along(lands, out, 50), along(lands, out, 130)], { color, width: 2 });
  }
}
