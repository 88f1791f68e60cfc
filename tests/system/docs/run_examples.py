"""Runs the examples in the docs, so that they stay true.

A comment on the line above a fenced block says what to do with it:

    <!-- file: PATH -->    write it to PATH, in a folder that starts empty for each page
    <!-- append: PATH -->  add it to the end of PATH
    <!-- run -->           run its "$ " lines in that folder, and expect the other lines
    <!-- quote: PATH -->   expect it within PATH in the repository

Usage: run_examples.py GASWORKS_BINARY, from the repository's root.
"""

import difflib
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

MARKED_BLOCK = re.compile(
    r"^<!-- (file|append|run|quote):? ?(\S*) -->\n```\w*\n(.*?)^```$", re.M | re.S
)


def transcript(block: str, folder: Path, binary: Path) -> str:
    """The block as it would read if its commands were typed now."""
    environment = {**os.environ, "PATH": f"{binary.parent}{os.pathsep}{os.environ['PATH']}"}
    text = ""
    status = 0
    for command in re.findall(r"^\$ (.*)$", block, re.M):
        result = subprocess.run(
            ["sh", "-c", f"(exit {status}); {command}"],
            cwd=folder,
            env=environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            timeout=120,
            check=False,
        )
        status = result.returncode
        text += f"$ {command}\n{result.stdout}"
    return text


def problem_with(action: str, path: str, block: str, folder: Path, binary: Path) -> str:
    if action == "quote":
        return "" if block in Path(path).read_text("utf-8") else f"{path} no longer says this\n"
    if action == "run":
        found = transcript(block, folder, binary)
        return "".join(
            difflib.unified_diff(block.splitlines(True), found.splitlines(True), "docs", "found")
        )
    (folder / path).parent.mkdir(parents=True, exist_ok=True)
    with (folder / path).open("w" if action == "file" else "a", encoding="utf-8") as file:
        file.write(block)
    return ""


def main() -> int:
    binary = Path(sys.argv[1]).resolve()
    blocks = 0
    failures = 0
    for page in [Path("README.md"), *sorted(Path("docs").rglob("*.md"))]:
        text = page.read_text("utf-8") if page.exists() else ""
        with tempfile.TemporaryDirectory() as folder:
            for block in MARKED_BLOCK.finditer(text):
                blocks += 1
                if problem := problem_with(block[1], block[2], block[3], Path(folder), binary):
                    failures += 1
                    line = text.count("\n", 0, block.start()) + 1
                    print(f"{page}:{line}:\n{problem}")
    print(f"{blocks} examples, {failures} wrong")
    return 1 if failures or not blocks else 0


if __name__ == "__main__":
    sys.exit(main())
