"""Writing a genome as the TOML that people edit: one gene a line, and whole in itself."""

import textwrap
from pathlib import Path
from typing import Any

import tomli_w

from alife.files.storage.outputs import Output, Tell, write_output
from alife.files.text.toml import GENOME_FORMAT
from alife.genetics.breeding import Egg


def genome_text(egg: Egg) -> str:
    """What the egg says of itself goes in comments, which is all that a genome file keeps of it."""
    data = egg.genome.to_data()
    genes = data.pop("genes")
    about = egg.model_dump(include={"name", "mother", "father", "generation"})
    remarks = [f"{key.capitalize()}: {value}" for key, value in about.items() if value] + egg.note.splitlines()
    printable = ("".join(c if c.isprintable() else " " for c in remark) for remark in remarks)
    comments = "".join(f"# {line}\n" for remark in printable for line in textwrap.wrap(remark, 118))
    lines = "".join(f"  {_inline(gene)},\n" for gene in genes)
    return f"{comments}{tomli_w.dumps({'format': GENOME_FORMAT} | data)}\ngenes = [\n{lines}]\n"


def write_genome(path: Path, egg: Egg, force: bool = False, tell: Tell | None = None) -> None:
    write_output(path, genome_text(egg).encode(), Output.GENOME, force, tell)


def _inline(value: Any) -> str:
    """tomli-w spells every key and plain value, but would spread a gene's table over several lines."""
    if isinstance(value, dict):
        pairs = (tomli_w.dumps({key: 0}).removesuffix("0\n") + _inline(item) for key, item in value.items())
        return f"{{ {', '.join(pairs)} }}" if value else "{}"
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    return tomli_w.dumps({"v": value}).removeprefix("v = ").removesuffix("\n")
