// What the page knows of examples/arena. A thin client is sent names and not rules, so the ranges
// here repeat the pack's. Any other pack is played with the server aiming, and a plain look.

export type Targeting =
  | { kind: "line"; range: number }
  | { kind: "actor"; range: number }
  | { kind: "ground"; range: number; radius: number }
  | { kind: "direction" }
  | { kind: "item_switch" };

export interface AbilityLook {
  label: string;
  color: string;
  /** An SVG path, 24 by 24. */
  icon: string;
  targeting?: Targeting;
  /** The radius of the blast when its projectile or area goes. */
  blast?: number;
}

const abilities: Partial<Record<string, AbilityLook>> = {
  RifleShot: {
    label: "Rifle",
    color: "#ffe08a",
    icon: "M12 2v6M12 16v6M2 12h6M16 12h6M12 5a7 7 0 1 0 .01 0",
    targeting: { kind: "line", range: 4000 },
  },
  ShotgunBlast: {
    label: "Shotgun",
    color: "#ffe08a",
    icon: "M3 12h18M3 12l16-7M3 12l16 7",
    targeting: { kind: "line", range: 1500 },
  },
  SwordCombo: {
    label: "Sword",
    color: "#ffe08a",
    icon: "M20 4h-4l-8 9 3 3 9-8zM5 12l7 7M8 16l-4 4",
  },
  SwitchWeapon: {
    label: "Switch",
    color: "#a3adc2",
    icon: "M4 8h15l-4-4M20 16H5l4 4",
    targeting: { kind: "item_switch" },
  },
  Fireball: {
    label: "Fireball",
    color: "#ff8a3d",
    icon: "M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-2 1-4 3-5 0 2 1 3 2 3 0-4 0-8 2-11z",
    blast: 90,
  },
  Grenade: {
    label: "Grenade",
    color: "#d9c26a",
    icon: "M11 8a7 7 0 1 0 .01 0M15 9l3-4h3",
    blast: 300,
  },
  PoisonDart: { label: "Poison", color: "#9be35a", icon: "M12 3l6 10a6.5 6.5 0 1 1-12 0z" },
  ChainLightning: {
    label: "Lightning",
    color: "#b9a2ff",
    icon: "M14 2L5 14h6l-1 8 9-12h-6z",
    targeting: { kind: "actor", range: 1500 },
  },
  Meteor: {
    label: "Meteor",
    color: "#ff7a59",
    icon: "M8 11a5 5 0 1 0 .01 0M13 11l8-8M9 8l4-4M16 15l4-4",
    targeting: { kind: "ground", range: 2000, radius: 350 },
    blast: 350,
  },
  Shield: { label: "Shield", color: "#8fd3ff", icon: "M12 3l8 3v6c0 5-4 8-8 9-4-1-8-4-8-9V6z" },
  Dodge: {
    label: "Dodge",
    color: "#5df2d6",
    icon: "M3 17c3-10 11-11 17-6M20 5v6h-6",
    targeting: { kind: "direction" },
  },
  Sprint: { label: "Sprint", color: "#5df2d6", icon: "M5 5l7 7-7 7M13 5l7 7-7 7" },
  Jump: { label: "Jump", color: "#5df2d6", icon: "M12 17V4M6 10l6-6 6 6M5 21h14" },
};

export function lookOf(ability: string | undefined): AbilityLook {
  const plain = { label: ability ?? "", color: "#a3adc2", icon: "M12 3l9 9-9 9-9-9z" };
  return abilities[ability ?? ""] ?? plain;
}

export function isArena(abilityNames: string[]): boolean {
  return Object.keys(abilities).every((name) => abilityNames.includes(name));
}

/** By input tag, in the ability bar's order: a KeyboardEvent.code, or "Click". */
export const keys = new Map([
  ["Input.Attack", "Click"],
  ["Input.Fire", "Click"],
  ["Input.Switch", "KeyX"],
  ["Input.Fireball", "KeyQ"],
  ["Input.Lightning", "KeyE"],
  ["Input.Meteor", "KeyR"],
  ["Input.Shield", "KeyF"],
  ["Input.Grenade", "KeyG"],
  ["Input.Poison", "KeyC"],
  ["Input.Dodge", "Space"],
  ["Input.Sprint", "ShiftLeft"],
  ["Input.Jump", "KeyV"],
]);

/** Of a pawn, in cm/s². It brakes as fast. */
export const acceleration = 2048;

export const pools = [
  { attribute: "Health", color: "#2f8f52" },
  { attribute: "Mana", color: "#2f63b8" },
  { attribute: "Stamina", color: "#9a7420" },
];

/** The ring round an actor while it has that looping cue. */
export const auras = new Map([
  ["Cue.Shielded", "#8fd3ff"],
  ["Cue.Poisoned", "#9be35a"],
  ["Cue.Stunned", "#ffe08a"],
  ["Cue.Dodging", "#5df2d6"],
]);
