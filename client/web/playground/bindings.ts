// Which key works each granted ability.
import type { Match, pb } from "../src";
import { keys, lookOf, type AbilityLook } from "./arena";

export interface Binding {
  key: string;
  input: number;
  spec: pb.AbilitySpec;
  look: AbilityLook;
}

/** Inputs that the arena does not have get the digits, in the order of their ids. */
export function bindingsOf({ content, world }: Match): Binding[] {
  const specs = [...world.own.abilities.values()];
  const bound = new Set(specs.flatMap((spec) => spec.inputs));
  const known = [...keys].map(([tag, key]) => ({ input: content.tags.indexOf(tag), key }));
  const others = [...bound]
    .filter((input) => !keys.has(content.tags[input] ?? ""))
    .sort((a, b) => a - b)
    .slice(0, 9)
    .map((input, i) => ({ input, key: `Digit${i + 1}` }));
  return [...known, ...others].flatMap(({ input, key }) =>
    specs
      .filter((spec) => spec.inputs.includes(input))
      .map((spec) => ({ key, input, spec, look: lookOf(content.abilities[spec.ability]) })),
  );
}
