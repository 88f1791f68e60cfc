"""The C# binding as files copied into a project, compiled by Mono's mcs with no options."""

import re
from pathlib import Path

import binding
import c_header
import rig


class UnderMono(binding.Binding):
    runtime = "mono"

    @classmethod
    def setUpClass(cls) -> None:
        super().setUpClass()
        # The whole folder: what is for Unity alone must keep out of the way.
        copied = sorted(Path("client/csharp").rglob("*.cs"))
        for name, sources in ("example", [binding.EXAMPLE]), ("checks", binding.CHECKS):
            rig.run("mcs", "-warnaserror", f"-out:{cls.built / name}.exe", *sources, *copied)

    def test_every_function_is_declared_with_the_headers_types_and_called(self) -> None:
        declared = re.findall(r"extern (\w+) (\w+)\((.*?)\);",
                              Path("client/csharp/Native.cs").read_text("utf-8"), re.S)
        self.assertEqual({name: [result, *re.findall(r"(\w+) \w+", parameters)]
                          for result, name, parameters in declared}, c_header.signatures())
        sources = "".join(path.read_text("utf-8") for path in binding.BINDING)
        self.assertEqual(set(re.findall(r"Native\.(gasworks_\w+)", sources)),
                         set(c_header.signatures()))


if __name__ == "__main__":
    rig.main()
