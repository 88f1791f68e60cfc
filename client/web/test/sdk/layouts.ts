// The offsets that TypeScript reads at are those that the core's compiler gives the header.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { constants, layouts, sizes } from "../../sdk/abi";
import { recordLayouts } from "../../sdk/records";

void test("every offset, size and constant is the header's on wasm32", () => {
  const facts = [
    ...Object.entries({ ...recordLayouts, ...layouts }).flatMap(([struct, fields]) =>
      Object.entries(fields).map(
        ([field, at]) => `__builtin_offsetof(${struct}, ${field}) == ${at}`,
      ),
    ),
    ...Object.entries(sizes).map(([struct, size]) => `sizeof(${struct}) == ${size}`),
    ...Object.entries(constants).map(([name, value]) => `${name} == ${value}`),
  ];
  const input = facts.map((fact) => `_Static_assert(${fact}, "");\n`).join("");
  const flags = "--target=wasm32 -ffreestanding -fsyntax-only -include ../c/gasworks.h -x c -";
  const { error, status, stderr } = spawnSync("clang-19", flags.split(" "), { input });
  assert.ifError(error);
  assert.equal(status, 0, String(stderr));
});
