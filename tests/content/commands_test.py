"""`gasworks check` and `inspect`, and the schema and reference that must keep step with them.

Usage: commands_test.py GASWORKS_BINARY, from the repository's root. The schema is compared with the
loader on a seeded sample of broken packs; set GASWORKS_ALL_MUTATIONS=1 to try every one.
"""

import copy
import importlib
import json
import os
import random
import re
import subprocess
import sys
import tempfile
import unittest
from collections.abc import Iterator
from pathlib import Path
from typing import Any

# Debian packages no type stubs that match these two.
jsonschema: Any = importlib.import_module("jsonschema")
yaml: Any = importlib.import_module("yaml")

BINARY = str(Path(sys.argv.pop(1)).resolve())
SCHEMA_FILE = Path("schema/pack.schema.json")
SCHEMA = json.loads(SCHEMA_FILE.read_text("utf-8"))
VALIDATOR = jsonschema.Draft7Validator(SCHEMA)
TRIANGLE = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"

# The errors that are about a value's form, as against what a name refers to or a formula means.
FORM_ERROR = re.compile(
    r": (unknown (key|value|step|targeting kind)|missing key|a step has one key|found "
    r"|expected (a |true|\[x|targeting))"
)

Place = tuple[Any, ...]
DELETE = object()


def gasworks(*arguments: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        [BINARY, *arguments], capture_output=True, encoding="utf-8", timeout=120, check=False
    )


def read_yaml(path: Path) -> Any:
    """As an editor sees it: every key is a string, and so are YAML 1.1's yes, no, on and off."""
    loader = yaml.SafeLoader(path.read_text("utf-8"))
    loader.bool_values = {word: word for word in loader.bool_values}
    loader.bool_values.update(true=True, false=False)
    return json.loads(json.dumps(loader.get_single_data()))


def walk(value: Any, place: Place = ()) -> Iterator[tuple[Place, Any]]:
    yield place, value
    if isinstance(value, (dict, list)):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from walk(inner, (*place, key))


def mutations_of(pack: Any) -> Iterator[tuple[Place, Any]]:
    """Each place, with each thing to put there."""
    for place, value in walk(pack):
        if isinstance(value, dict) and place[:1] != ("curves",):
            yield (*place, "bogus"), {"bogus": []}
        if not place:
            continue
        yield from ((place, other) for other in (DELETE, None, [[]], "bogus"))
        if isinstance(value, (int, float)):
            yield from ((place, other) for other in (-7, 0.5))


def mutated(pack: Any, place: Place, value: Any) -> Any:
    pack = parent = copy.deepcopy(pack)
    for key in place[:-1]:
        parent = parent[key]
    if value is DELETE:
        del parent[place[-1]]
    else:
        parent[place[-1]] = value
    return pack


def words_of_schema(*keywords: str) -> set[str]:
    return {
        word
        for place, value in walk(SCHEMA)
        if place and place[-1] in keywords and place[-2:-1] != ("properties",)
        for word in value
    }


class InFolder(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name: str, text: str, encoding: str = "utf-8") -> Path:
        path = self.folder / name
        path.write_text(text, encoding)
        return path


class Schema(InFolder):
    pack = read_yaml(Path("tests/content/every_key.yaml"))

    def check(self, pack: Any) -> subprocess.CompletedProcess[str]:
        self.write("ramp.obj", TRIANGLE)
        return gasworks("check", self.write("pack.yaml", json.dumps(pack)))

    def test_the_shipped_file_is_what_the_loader_describes(self) -> None:
        jsonschema.Draft7Validator.check_schema(SCHEMA)
        current = gasworks("check", "--schema").stdout == SCHEMA_FILE.read_text("utf-8")
        self.assertTrue(current, f"run: gasworks check --schema > {SCHEMA_FILE}")

    def test_both_accept_a_pack_with_every_key(self) -> None:
        result = self.check(self.pack)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        VALIDATOR.validate(self.pack)
        text = json.dumps(self.pack)
        unused = {key for key in words_of_schema("properties") if f'"{key}"' not in text}
        self.assertEqual(unused, set(), "add these to every_key.yaml")

    def test_it_accepts_every_pack_of_the_examples_and_scenarios(self) -> None:
        files = [*Path("examples").rglob("*.yaml"), *Path("tests").rglob("*.scenario.yaml")]
        self.assertGreater(len(files), 10)
        for path in files:
            document = read_yaml(path)
            pack = document["content"] if path.name.endswith(".scenario.yaml") else document
            if isinstance(pack, dict) and not (path.parent / "main.cpp").exists():
                with self.subTest(path=path):
                    VALIDATOR.validate(pack)

    def test_it_refuses_the_forms_that_the_loader_refuses_and_no_others(self) -> None:
        mutations = list(mutations_of(self.pack))
        if "GASWORKS_ALL_MUTATIONS" not in os.environ:
            mutations = random.Random(1).sample(mutations, 60)
        refused = 0
        for place, value in mutations:
            pack = mutated(self.pack, place, value)
            result = self.check(pack)
            with self.subTest(place=place, value=value):
                self.assertIn(result.returncode, (0, 2), result.stderr)
                if VALIDATOR.is_valid(pack):
                    errors = [x for x in result.stderr.splitlines() if "the formula" not in x]
                    self.assertNotRegex("\n".join(errors), FORM_ERROR)
                else:
                    refused += 1
                    self.assertEqual(result.returncode, 2)
        self.assertTrue(0 < refused < len(mutations))


class Reference(unittest.TestCase):
    def test_it_names_every_key_step_kind_and_choice(self) -> None:
        page = Path("docs/game/content-format.md").read_text("utf-8")
        spans = re.findall(r"`([^`\n]+)`", re.sub(r"^```.*?^```", "", page, flags=re.M | re.S))
        named = set(re.findall(r"\w+", " ".join(spans)))
        self.assertEqual(words_of_schema("properties", "enum") - named, set())


class Check(InFolder):
    def test_errors_end_with_2_and_leave_standard_output_empty(self) -> None:
        path = self.write("p.yaml", "effects: {Burn: {on_apply: [Brun], chnace: 1}}")
        result = gasworks("check", path)
        self.assertEqual((result.returncode, result.stdout), (2, ""))
        self.assertRegex(result.stderr, r"p.yaml:1:29: Burn: .*\n.*p.yaml:1:36: .*\n2 errors\n$")

    def test_warnings_fail_only_a_strict_check(self) -> None:
        path = self.write("p.yaml", "abilities: {A: {stay_active: true}}")
        result = gasworks("check", path)
        self.assertEqual(result.returncode, 0)
        self.assertIn("warning: A: it can never end", result.stderr)
        self.assertEqual(gasworks("check", "--strict", path).returncode, 2)

    def test_it_needs_a_pack(self) -> None:
        self.assertEqual(gasworks("check").returncode, 2)
        self.assertEqual(gasworks("check", self.folder / "gone").returncode, 2)


class Inspect(InFolder):
    def inspect(self, name: str, text: str, encoding: str = "utf-8") -> Any:
        result = gasworks("inspect", self.write(name, text, encoding))
        self.assertEqual(result.returncode, 0, result.stderr)
        return json.loads(result.stdout)

    def test_it_prints_tags_curves_and_meshes_as_json(self) -> None:
        tags = self.inspect("t.ini", '+GameplayTagList=(Tag="A.B")\r\n', "utf-16")
        self.assertEqual(tags, {"tags": ["A.B"], "redirects": {}})
        curves = self.inspect("c.csv", "Name;1;2\nFire;1,5;3\n")
        self.assertEqual(curves, {"curves": {"Fire": [[1, 1.5], [2, 3]]}})
        self.assertEqual(self.inspect("m.OBJ", TRIANGLE)["triangles"], 1)

    def test_it_prints_an_attribute_table(self) -> None:
        table = self.inspect("a.csv", "---,BaseValue,MinValue,MaxValue\nVitals.Health,80,0,120\n")
        self.assertEqual(table["attributes"], {"Vitals.Health": {"base": 80, "min": 0, "max": 120}})

    def test_it_says_where_a_far_mesh_lies_and_what_brings_it_back(self) -> None:
        far = self.write("m.obj", "v 500000 0 0\nv 500002 0 0\nv 500000 0 2\nf 1 2 3\n")
        result = gasworks("inspect", far)
        self.assertEqual(json.loads(result.stdout)["bounds"], [[500000, 0, 0], [500002, 2, 0]])
        self.assertIn("at: [-500001, -1, 0]", result.stderr)

    def test_a_pack_gives_each_levels_navigation_mesh(self) -> None:
        arena = json.loads(gasworks("inspect", "examples/arena").stdout)
        (mesh,) = arena["levels"]["Yard"]["navigation"]
        self.assertEqual((mesh["radius"], mesh["half_height"]), (34, 88))
        # The yard is 1,200 square metres, and the open floor around it has a rim.
        self.assertTrue(1000 < mesh["square_metres"] < 2500 and mesh["polygons"] > 50, mesh)

    def test_a_bad_file_ends_with_2_and_prints_no_json(self) -> None:
        bad = [self.write("c.csv", "Name,1\nFire,lots\n"), self.write("m.glb", "x"), self.folder]
        for path in [*bad, self.folder / "gone.ini"]:
            result = gasworks("inspect", path)
            self.assertEqual((result.returncode, result.stdout), (2, ""))
            self.assertIn(path.name, result.stderr)


if __name__ == "__main__":
    unittest.main()
