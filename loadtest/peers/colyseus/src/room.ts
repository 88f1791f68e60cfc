// One match of ten, with the rules of the arena's rifle (examples/arena/weapons.yaml).
import { type Client, Room } from "@colyseus/core";
import { Body } from "./body.js";
import { clearDistance, type Level } from "./level.js";
import { ArenaState, EYE_HEIGHT, INPUT, type Input, Pawn, TICK_RATE, Verdict } from "./protocol.js";

const MAX_HEALTH = 100;
const RANGE = 4000;
const DAMAGE = 10;
const HEAD_DAMAGE = 15;
const HEAD_ABOVE = 55;
const COOLDOWN_TICKS = 0.25 * TICK_RATE;
const RESPAWN_TICKS = 3 * TICK_RATE;
const RADIANS_PER_UNIT = Math.PI / 1800;

/** What only the server knows of a player. */
interface Fighter {
  pawn: Pawn;
  body: Body;
  input: Input;
  readyAt: number;
  respawnAt: number;
}

function isInput(message: unknown): message is Input {
  return Array.isArray(message) && message.length === 5 && message.every(Number.isInteger);
}

export class ArenaRoom extends Room<ArenaState> {
  maxClients = 10;
  state = new ArenaState();
  private level!: Level;
  private readonly fighters = new Map<string, Fighter>();
  private spawnings = 0;

  onCreate(options: { level: Level }): void {
    this.level = options.level;
    this.onMessage(INPUT, (client, message: unknown) => {
      const fighter = this.fighters.get(client.sessionId);
      if (fighter && isInput(message)) fighter.input = message;
    });
    // In this order each patch follows its tick at once, instead of an interval later.
    this.setSimulationInterval(() => this.tick(), 1000 / TICK_RATE);
    this.patchRate = 1000 / TICK_RATE;
  }

  onJoin(client: Client): void {
    const pawn = new Pawn();
    const onFirstTeam = [...this.fighters.values()].filter((other) => other.pawn.team === 1).length;
    pawn.team = onFirstTeam * 2 <= this.fighters.size ? 1 : 2;
    const body = this.spawn(pawn);
    const input: Input = [0, 0, 0, 0, 0];
    this.fighters.set(client.sessionId, { pawn, body, input, readyAt: 0, respawnAt: 0 });
    this.state.pawns.set(client.sessionId, pawn);
  }

  onLeave(client: Client): void {
    this.fighters.delete(client.sessionId);
    this.state.pawns.delete(client.sessionId);
  }

  private tick(): void {
    this.state.tick++;
    for (const fighter of this.fighters.values()) this.move(fighter);
    for (const fighter of this.fighters.values()) {
      const shot = fighter.input[4];
      if (shot === fighter.pawn.shot) continue;
      fighter.pawn.shot = shot;
      fighter.pawn.verdict = this.fire(fighter);
    }
  }

  private spawn(pawn: Pawn): Body {
    const spawns = this.level.spawns.filter((spawn) => spawn.team === pawn.team);
    const spawn = spawns[this.spawnings++ % spawns.length];
    if (!spawn) throw new Error(`the level has no spawn for team ${pawn.team}`);
    pawn.health = MAX_HEALTH;
    return new Body(spawn.at);
  }

  private move(fighter: Fighter): void {
    const { pawn, input } = fighter;
    if (pawn.health === 0) {
      if (this.state.tick < fighter.respawnAt) return;
      fighter.body = this.spawn(pawn);
    }
    fighter.body.move(this.level, input[0] / 100, input[1] / 100, 1 / TICK_RATE);
    pawn.x = Math.round(fighter.body.at.x);
    pawn.y = Math.round(fighter.body.at.y);
    pawn.z = Math.round(fighter.body.at.z);
    pawn.yaw = input[2];
    pawn.pitch = input[3];
  }

  private fire(shooter: Fighter): Verdict {
    if (shooter.pawn.health === 0) return Verdict.Dead;
    if (this.state.tick < shooter.readyAt) return Verdict.OnCooldown;
    shooter.readyAt = this.state.tick + COOLDOWN_TICKS;

    const yaw = shooter.pawn.yaw * RADIANS_PER_UNIT;
    const pitch = shooter.pawn.pitch * RADIANS_PER_UNIT;
    const flat = Math.cos(pitch);
    const direction = { x: Math.cos(yaw) * flat, y: Math.sin(yaw) * flat, z: Math.sin(pitch) };
    const eyes = { ...shooter.body.at, z: shooter.body.at.z + EYE_HEIGHT };

    let nearest = clearDistance(this.level, eyes, direction, RANGE);
    let victim: Fighter | undefined;
    for (const other of this.fighters.values()) {
      if (other.pawn.team === shooter.pawn.team || other.pawn.health === 0) continue;
      const distance = other.body.distanceAlong(eyes, direction);
      if (distance >= nearest) continue;
      nearest = distance;
      victim = other;
    }
    if (!victim) return Verdict.Missed;

    const inHead = eyes.z + direction.z * nearest - victim.body.at.z > HEAD_ABOVE;
    victim.pawn.health = Math.max(0, victim.pawn.health - (inHead ? HEAD_DAMAGE : DAMAGE));
    if (victim.pawn.health > 0) return Verdict.Hit;
    victim.respawnAt = this.state.tick + RESPAWN_TICKS;
    shooter.pawn.kills++;
    return Verdict.Killed;
  }
}
