"""Where the tests find the checkout's files."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
DOCS, FIXTURES, SUPPORT = ROOT / "docs", ROOT / "tests" / "fixtures", ROOT / "tests" / "support"
YARD = FIXTURES / "yard.toml"
