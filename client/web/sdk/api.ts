// What the package exports on every host, beside `connect`.
export type { Client } from "./client";
export { JoinError } from "./connect";
export type { AbilityDescription, Bounds, Level } from "./descriptions";
export type {
  AbilityEvent,
  AttributeEvent,
  ClientEvent,
  CueEvent,
  DrainingEvent,
  EntityEvent,
  KillEvent,
  LoopingCueEvent,
  MontageEvent,
  TagEvent,
  TargetDataEvent,
  VerdictEvent,
} from "./events";
export type { Content } from "./names";
export type { NetworkConditions, Options } from "./options";
export type { Closure, EntityKind, Player, Status } from "./records";
export type { Stats } from "./session";
export { hasTag } from "./state";
export type {
  AbilitySpec,
  ActiveEffect,
  Entity,
  InventorySlot,
  MatchResult,
  State,
  TargetPreview,
} from "./state";
export type { TargetChoice } from "./target_choice";
export type { Aim, EntityId, Vector } from "./types";
