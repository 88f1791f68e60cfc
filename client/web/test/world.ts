// What the client makes of updates, with no browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { create } from "@bufbuild/protobuf";
import { UpdateSchema } from "../src/generated/gasworks/v1/game_pb";
import { World } from "../src/world";

void test("an attribute is its exact value where one is sent", () => {
  const gold = { attribute: 1, value: 2 ** 24, exactValue: 2 ** 24 + 1 };
  const world = new World();
  world.apply(
    create(UpdateSchema, {
      entities: [{ id: 7, appearance: {}, attributes: [gold, { attribute: 2, value: 5 }] }],
      own: {
        attributes: [{ ...gold, base: 2 ** 53, exactBase: 2 ** 53 - 1 }],
        inventory: { slots: [{ attributes: [gold] }] },
      },
    }),
  );
  assert.deepEqual([...(world.entities.get(7)?.attributes.values() ?? [])], [2 ** 24 + 1, 5]);
  assert.equal(world.own.attributes.get(1)?.value, 2 ** 24 + 1);
  assert.equal(world.own.attributes.get(1)?.base, 2 ** 53 - 1);
  assert.equal(world.own.inventory?.slots[0]?.attributes[0]?.value, 2 ** 24 + 1);
});
