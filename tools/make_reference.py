"""Writes the pages of docs/reference that come from the code: `uv run python tools/make_reference.py`."""

import inspect
import re
import subprocess
import sys
from pathlib import Path

import alife
from alife.core.names import DRIVES, FUNCTIONS, HAPPENINGS, REFLEXES, SENSES, SUBSTANCES, TRIGGERS
from alife.core.organs import ORGAN_TABLE
from alife.core.verbs import VERBS
from alife.genetics.genes import GENE_TYPES, Gene

REFERENCE = Path(__file__).parents[1] / "docs" / "reference"
NOTICE = "<!-- Written from the code by tools/make_reference.py. -->"


def commands():
    typer = [sys.executable, "-m", "typer", "alife.cli", "utils", "docs", "--name", "alife", "--title", "Commands"]
    title, _, text = subprocess.check_output(typer, encoding="utf-8").partition("\n")
    text = re.sub(r"\* `--help`.*\n|\*\*Commands\*\*:\n\n(\* .*\n)+\n|\*\*Usage\*\*:\n\n", "", text)
    yield title
    yield "[Using commands from scripts](../guide/scripting.md) has the JSON keys, and the rule for outputs."
    yield text.replace("**Options**:\n\n\n", "").strip()


def api():
    yield "# Python API"
    yield "[Using alife from Python](../guide/python.md) has examples. A path is a string or a `Path`."
    for title in ("World", "Hand", "Creature", "Thing", "Genome", "Log", "Run", "AlifeError"):
        public = getattr(alife, title)
        yield f"## `alife.{title}`"
        yield inspect.getdoc(public)
        members = {name: getattr(public, name) for name in vars(public) if not name.startswith("_")}
        if rows := [f"| `{call(name, member)}` | {one_line(member)} |" for name, member in members.items()]:
            yield "\n".join(["| Member | |", "|---|---|", *rows])


def call(name, member):
    if isinstance(member, property):
        return name
    parameters = inspect.signature(member).parameters.values()
    bare = inspect.Signature([one.replace(annotation=one.empty) for one in parameters if one.name != "self"])
    return f"{member.__self__.__name__}.{name}{bare}" if inspect.ismethod(member) else f"{name}{bare}"


def one_line(member):
    return " ".join(inspect.getdoc(member).split())


def names():
    yield "# Names in a genome"
    yield "[Genomes](genomes.md) says what these mean."
    lists = {"Drives": DRIVES, "Functions": FUNCTIONS, "Senses": SENSES, "Substances": SUBSTANCES, "Verbs": VERBS}
    rows = [f"| {title} | {quoted(listed)} |" for title, listed in lists.items()]
    rows.append(f"| Stimuli | Each verb; `receive_` and a verb; {quoted(HAPPENINGS)} |")
    rows.append(f"| What a reflex is `on` | Each verb; {quoted(TRIGGERS[len(VERBS) :])} |")
    rows.append(f"| What a reflex `does` | {quoted(REFLEXES)} |")
    yield "\n".join(["| | Names |", "|---|---|", *rows])
    yield "## Organs"
    yield "The upkeep is what all of an organ adds to a body's, which is about 1. That of legs goes by their square."
    rows = [f"| `{o.name}` | {o.use} | {o.cost} | {o.upkeep:.2g} | {start_of(o)} |" for o in ORGAN_TABLE]
    yield "\n".join(["| Organ | Use | Cost | Upkeep | Before its loci |", "|---|---|---|---|---|", *rows])
    for sort in GENE_TYPES:
        yield f"## `{sort.model_fields['type'].default}`"
        keys = {key: field for key, field in sort.model_fields.items() if key not in Gene.model_fields}
        schemas = sort.model_json_schema()["properties"]
        rows = [f"| `{key}` | {span(schemas[key])} | {default(field)} |" for key, field in keys.items()]
        yield "\n".join(["| Key | Range | Default |", "|---|---|---|", *rows])


def start_of(organ):
    if not organ.start:
        return f"{organ.rest:g}"
    low, high = (max(min(end, 1), 0) if organ.name == "coat" else end for end in organ.ends)
    return f"{organ.starting(low):.2g} to {organ.starting(high):.2g}, as `{organ.start}` is {low:g} to {high:g}"


def quoted(listed):
    return ", ".join(f"`{name}`" for name in listed)


def span(schema):
    return f"{schema['minimum']:g} to {schema['maximum']:g}" if "minimum" in schema else ""


def default(field):
    value = None if field.is_required() else field.get_default(call_default_factory=True)
    return "Required" if field.is_required() else str(value).lower() if isinstance(value, int | float) else "None"


def pages():
    return {REFERENCE / f"{page.__name__}.md": "\n\n".join([*page(), NOTICE]) + "\n" for page in (commands, api, names)}


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, "utf-8", newline="\n")
