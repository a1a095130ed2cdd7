import re
from pathlib import Path

import pytest

import game

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    """Each file of the project to which a page links, with the anchor in it."""
    for target in re.findall(r"\]\(([^):\s]+)\)", prose(page)):
        name, _, anchor = target.partition("#")
        yield (page.parent / name).resolve() if name else page, anchor


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_leads_somewhere(page):
    broken = [
        (path, anchor)
        for path, anchor in links(page)
        if not path.exists() or (anchor and anchor not in anchors(path))
    ]
    assert not broken


def test_every_page_is_linked_from_another():
    linked = {path for page in PAGES for path, _ in links(page) if path != page}
    assert set(PAGES) - linked == {ROOT / "README.md"}


def test_the_changelog_begins_with_this_release():
    releases = re.findall(r"^## (.+)$", prose(ROOT / "CHANGELOG.md"), re.MULTILINE)
    assert releases[0] == game.__version__
