// What a player chose by other means than aiming.
import type { Core } from "./core";
import type { EntityId, Vector } from "./types";

export type TargetChoice =
  | { readonly actors: readonly EntityId[] }
  | { readonly location: Vector }
  | { readonly enumValue: string }
  | { readonly slot: number }
  | { readonly fields: Readonly<Record<string, number>> };

export function chooseTarget(core: Core, ability: string, choice: TargetChoice): number {
  const { c, client, heap } = core;
  const name = heap.lendText(ability);
  if ("actors" in choice) {
    const actors = Uint32Array.from(choice.actors);
    return c.gasworks_choose_actors(client, name, heap.lend(actors), actors.length);
  }
  if ("location" in choice) {
    const { x, y, z } = choice.location;
    return c.gasworks_choose_location(client, name, x, y, z);
  }
  if ("enumValue" in choice) {
    return c.gasworks_choose_enum(client, name, heap.lendText(choice.enumValue));
  }
  if ("slot" in choice) return c.gasworks_choose_slot(client, name, choice.slot);
  if ("fields" in choice) {
    const names = Uint32Array.from(Object.keys(choice.fields), (field) => heap.lendText(field));
    const values = Float64Array.from(Object.values(choice.fields));
    const count = names.length;
    return c.gasworks_choose_struct(client, name, heap.lend(names), heap.lend(values), count);
  }
  throw new TypeError("a choice of target has actors, location, enumValue, slot or fields");
}
