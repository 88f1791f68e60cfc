// Everything that a player has been told, kept up to date from the server's updates.
import type * as pb from "./generated/gasworks/v1/game_pb";

/** Centimetres: X forward, Y right, Z up. */
export interface Point {
  x: number;
  y: number;
  z: number;
}

/** An actor, a projectile, an area, an item on the ground, or the match itself. */
export interface Entity {
  readonly id: number;
  readonly appearance: pb.Appearance;
  position: Point;
  /** In tenths of a degree, as sent, so that the sum never drifts. */
  yawTenths: number;
  pitchTenths: number;
  /** The latest tick at which it appeared or teleported: never interpolate into that tick. */
  placedAtTick: number;
  /** Its pawn's crouched heights then apply. */
  crouched: boolean;
  readonly attributes: Map<number, number>;
  readonly tags: Set<number>;
  readonly cues: Set<number>;
  /** The montage's position is the one at this tick. */
  montage?: { state: pb.Montage; tick: number };
  item?: number;
}

/** What only its owner knows of the player's pawn. Each `value` and `base` here is exact. */
export interface Own {
  readonly attributes: Map<number, pb.OwnAttribute>;
  readonly tags: Set<number>;
  readonly abilities: Map<number, pb.AbilitySpec>;
  readonly effects: Map<number, pb.ActiveEffect>;
  inventory?: pb.Inventory;
  targetRequests: pb.TargetRequest[];
}

export class World {
  tick = 0;
  readonly entities = new Map<number, Entity>();
  readonly players = new Map<number, pb.Player>();
  readonly own: Own = {
    attributes: new Map(),
    tags: new Set(),
    abilities: new Map(),
    effects: new Map(),
    targetRequests: [],
  };
  teamScores: number[] = [];
  roundTripMs = 0;
  result?: pb.MatchResult;

  apply(update: pb.Update): void {
    this.tick = update.tick;
    for (const id of update.removedEntities) this.entities.delete(id);
    for (const change of update.entities) this.applyEntity(change);
    if (update.own) applyOwn(this.own, update.own);
    for (const id of update.removedPlayers) this.players.delete(id);
    for (const player of update.players) this.players.set(player.entity, player);
    if (update.teamScores.length > 0) this.teamScores = update.teamScores;
    this.roundTripMs = update.roundTripMs ?? this.roundTripMs;
    this.result = update.result ?? this.result;
  }

  private applyEntity(change: pb.Entity): void {
    if (change.appearance) this.entities.set(change.id, freshEntity(change.id, change.appearance));
    const entity = this.entities.get(change.id);
    if (!entity) throw new Error(`the server changed entity ${change.id} before it appeared`);

    const { x, y, z } = entity.position;
    entity.position = { x: x + change.dx, y: y + change.dy, z: z + change.dz };
    // JavaScript's % keeps the sign of its left side.
    entity.yawTenths = (((entity.yawTenths + change.dyaw) % 3600) + 3600) % 3600;
    entity.pitchTenths += change.dpitch;
    if (change.appearance ?? change.teleported) entity.placedAtTick = this.tick;
    for (const { attribute, value, exactValue } of change.attributes) {
      entity.attributes.set(attribute, exactValue ?? value);
    }
    edit(entity.tags, change.tagsRemoved, change.tagsAdded);
    edit(entity.cues, change.cuesRemoved, change.cuesAdded);
    if (change.montage) {
      const playing = change.montage.montage !== undefined;
      entity.montage = playing ? { state: change.montage, tick: this.tick } : undefined;
    }
    entity.crouched = change.crouched ?? entity.crouched;
    if (change.equipped) entity.item = change.equipped.item;
  }
}

function freshEntity(id: number, appearance: pb.Appearance): Entity {
  return {
    id,
    appearance,
    position: { x: 0, y: 0, z: 0 },
    yawTenths: 0,
    pitchTenths: 0,
    placedAtTick: 0,
    crouched: false,
    attributes: new Map(),
    tags: new Set(),
    cues: new Set(),
  };
}

function applyOwn(own: Own, change: pb.OwnState): void {
  for (const attribute of change.attributes) {
    attribute.value = attribute.exactValue ?? attribute.value;
    attribute.base = attribute.exactBase ?? attribute.base;
    own.attributes.set(attribute.attribute, attribute);
  }
  for (const slot of change.inventory?.slots ?? []) {
    for (const attribute of slot.attributes) {
      attribute.value = attribute.exactValue ?? attribute.value;
    }
  }
  edit(own.tags, change.tagsRemoved, change.tagsAdded);
  for (const ability of change.removedAbilities) own.abilities.delete(ability);
  for (const spec of change.abilities) own.abilities.set(spec.ability, spec);
  for (const handle of change.removedEffects) own.effects.delete(handle);
  for (const effect of change.effects) own.effects.set(effect.handle, effect);
  own.inventory = change.inventory ?? own.inventory;
  own.targetRequests = change.targetRequests?.requests ?? own.targetRequests;
}

function edit(set: Set<number>, removed: number[], added: number[]): void {
  for (const id of removed) set.delete(id);
  for (const id of added) set.add(id);
}
