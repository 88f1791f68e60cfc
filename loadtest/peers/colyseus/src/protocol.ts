// What the room and its clients share: the replicated state, and the one message.
import { MapSchema, Schema, type } from "@colyseus/schema";

export const ROOM = "arena";
export const TICK_RATE = 30;
export const EYE_HEIGHT = 64;

export const INPUT = 0;
/**
 * The move is in hundredths, and the aim in tenths of a degree. `shot` counts the trigger's pulls,
 * modulo 256, so a new value is a new shot.
 */
export type Input = [moveX: number, moveY: number, yaw: number, pitch: number, shot: number];

export enum Verdict {
  Missed,
  Hit,
  Killed,
  OnCooldown,
  Dead,
}

/** Whole centimetres and tenths of a degree, as Gasworks sends them. */
export class Pawn extends Schema {
  @type("int16") x = 0;
  @type("int16") y = 0;
  @type("int16") z = 0;
  @type("int16") yaw = 0;
  @type("int16") pitch = 0;
  @type("uint8") team = 0;
  @type("uint8") health = 0;
  // The last shot judged. In the state it costs no write of its own, and tells the others to draw it.
  @type("uint8") shot = 0;
  @type("uint8") verdict = Verdict.Missed;
  @type("uint16") kills = 0;
}

export class ArenaState extends Schema {
  @type("uint32") tick = 0;
  @type({ map: Pawn }) pawns = new MapSchema<Pawn>();
}
