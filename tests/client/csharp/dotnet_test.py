"""The C# binding compiled as Unity compiles it, and run by .NET with its marshalling turned off."""

import json
import os
import shutil
import sys
from pathlib import Path

import binding
import rig

DOTNET = Path("build/tools/dotnet/lib/dotnet").absolute()
UNITY_PART = sorted(Path("client/csharp").glob("*/**/*.cs"))
RUNTIME = {"runtimeOptions": {"framework": {"name": "Microsoft.NETCore.App", "version": "8.0.0"},
                              "configProperties": {"System.Globalization.Invariant": True}}}
# With the first, a call that needs any marshalling throws. .NET Standard lacks the attribute, which
# the runtime knows by its name.
ATTRIBUTES = """
[assembly: System.Runtime.CompilerServices.DisableRuntimeMarshalling]
[assembly: System.Runtime.CompilerServices.InternalsVisibleTo("checks")]
namespace System.Runtime.CompilerServices {
  class DisableRuntimeMarshallingAttribute : Attribute { }
}
public static class Canary {
  [System.Runtime.InteropServices.DllImport("gasworks_client")]
  public static extern int gasworks_press(System.IntPtr client, string tag);
}
"""
CANARY = "class Program { static void Main() => Canary.gasworks_press(default, null); }"


def references(pack: str) -> list[str]:
    return [f"-r:{path}" for path in DOTNET.glob(f"packs/{pack}/*/ref/*/*.dll")]


class UnderDotNet(binding.Binding):
    runtime = DOTNET / "dotnet"

    @classmethod
    def compile(cls, name: str, *arguments: str | Path) -> None:
        rig.run(cls.runtime, next(DOTNET.glob("sdk/*/Roslyn/bincore/csc.dll")), "-nologo",
                "-langversion:9", "-warn:9999", "-warnaserror", "-optimize",
                "-define:UNITY_5_3_OR_NEWER", f"-out:{cls.built / name}",
                "-target:library" if name.endswith(".dll") else "-target:exe", *arguments)
        (cls.built / name).with_suffix(".runtimeconfig.json").write_text(json.dumps(RUNTIME))

    @classmethod
    def setUpClass(cls) -> None:
        super().setUpClass()
        (cls.built / "attributes.cs").write_text(ATTRIBUTES)
        (cls.built / "canary.cs").write_text(CANARY)
        standard = references("NETStandard.Library.Ref")
        cls.compile("UnityEngine.dll", *standard, binding.HERE / "unity/UnityEngine.cs")
        unity = f"-r:{cls.built}/UnityEngine.dll"
        cls.compile("Gasworks.dll", *standard, unity, *binding.BINDING, *UNITY_PART,
                    cls.built / "attributes.cs")
        program = [*references("Microsoft.NETCore.App.Ref"), unity, f"-r:{cls.built}/Gasworks.dll"]
        cls.compile("checks.exe", *program, *binding.CHECKS, binding.HERE / "unity/UnityPart.cs")
        cls.compile("example.exe", *program, binding.EXAMPLE)
        cls.compile("canary.exe", *program, cls.built / "canary.cs")

    def test_marshalling_really_is_off(self) -> None:
        with self.assertRaisesRegex(AssertionError, "MarshalDirectiveException"):
            self.run_program("canary.exe")

    def test_the_unity_part(self) -> None:
        self.run_checks([binding.HERE / "unity/UnityPart.cs"], self.serve_pack())


if __name__ == "__main__":
    if not (DOTNET / "dotnet").exists():
        print("Skipped: the C# binding under .NET. scripts/dotnet-tools installs it.")
        # Debian has no .NET, so only a machine with micromamba can be asked for it.
        is_wanted = os.environ.get("GASWORKS_TEST_EVERY_PLATFORM") == "1"
        sys.exit(1 if is_wanted and shutil.which("micromamba") else rig.SKIPPED)
    os.environ["DOTNET_SYSTEM_GLOBALIZATION_INVARIANT"] = "1"
    rig.main()
