// Questions about a match's actors, by name.
import type { Entity, Match } from "../src";
import { el, styled } from "./dom";
import { teamColor } from "./palette";

export function ownPawn(match: Match): Entity | undefined {
  return match.world.entities.get(match.welcome.entity);
}

export function attributeOf(match: Match, entity: Entity, name: string): number | undefined {
  const id = match.content.attributes.indexOf(name);
  const own = entity.id === match.welcome.entity ? match.world.own.attributes.get(id) : undefined;
  return own?.value ?? entity.attributes.get(id);
}

/** A pool's limit is the attribute MaxNAME, or else is taken to be 100. */
export function limitOf(match: Match, entity: Entity, name: string): number {
  return attributeOf(match, entity, `Max${name}`) ?? 100;
}

export function isDead(match: Match, entity: Entity): boolean {
  return match.hasTag(entity.tags, "State.Dead");
}

export function nameOf(match: Match, id: number): string {
  const pawn = match.world.entities.get(id)?.appearance.pawn ?? -1;
  return (
    match.world.players.get(id)?.displayName ??
    `${match.content.pawns[pawn]?.name ?? "Actor"} ${id}`
  );
}

/** The actor's name in its team's colour. */
export function nameTag(match: Match, id: number): HTMLElement {
  const team = match.world.players.get(id)?.team ?? 0;
  return styled(el("bdi", "", nameOf(match, id)), { color: teamColor(team) });
}
