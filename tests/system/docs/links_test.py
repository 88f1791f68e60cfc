"""Every link between the project's pages leads to a file, and to a heading that it has."""

import re
import unittest
from pathlib import Path

PAGES = [Path("README.md"), Path("CHANGELOG.md"), *Path("docs").rglob("*.md")]
PAGES += [*Path("deploy").rglob("*.md"), *Path("examples").glob("*/README.md")]


def prose_of(page):
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.MULTILINE | re.DOTALL)


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)$", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


class Links(unittest.TestCase):
    def test_each_leads_somewhere(self):
        links = [
            (page, path, anchor)
            for page in PAGES
            for path, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)",
                                           prose_of(page))
        ]
        self.assertGreater(len(links), len(PAGES))
        broken = []
        for page, path, anchor in links:
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors_of(target)):
                broken.append(f"{page}: {path}#{anchor}")
        self.assertEqual(broken, [])


if __name__ == "__main__":
    unittest.main()
