"""World and genome files: TOML that people read and edit."""

import tomllib
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any

from alife.core.errors import AlifeError, nearest, unknown
from alife.files.stock import FIRST_WITH_ORGANS, LATER_KINDS, has_new_diet, with_later_genes, with_matching_gut
from alife.files.storage.disk import Source, naming, read
from alife.files.versions import newest, upgrade_text
from alife.genetics.deriving import derive
from alife.genetics.genome import Genome
from alife.genetics.values import tidy
from alife.world.spec.habitat import CREATURE_KINDS
from alife.world.spec.world import WorldSpec

WORLD_FORMAT, GENOME_FORMAT = newest("world"), newest("genome")
TEXT_LIMIT = 2**20
MAX_BORROWING = 6
CLASSIC_SUFFIXES = (".gen", ".creature", ".exp")

_PACKAGE = Path(__file__).parents[2]
_SHIPPED = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parent  # in a wheel, or a checkout


def shipped(what: str) -> dict[str, Path]:
    """The `world`, `genome` or `study` files that come with alife, by name."""
    folder = "studies" if what == "study" else f"{what}s"
    return {path.stem: path for path in sorted((_SHIPPED / folder).glob("*.toml"))}


def named(sort: str) -> dict[str, Path]:
    """Those, and the genomes that are there only to found a shipped world."""
    return {path.stem: path for path in (_SHIPPED / f"{sort}s" / "founders").glob("*.toml")} | shipped(sort)


def locate(source: Source, *sorts: str, beside: Path = Path()) -> Path:
    """The file that a shipped name or a path stands for. A bare word is a shipped name, if there is one."""
    names = {name: path for sort in sorts for name, path in named(sort).items()}
    text = str(source)
    if text.casefold() in names:
        return names[text.casefold()]
    path = beside / Path(text).expanduser()
    with naming(text):
        missing = not path.exists()
    if missing and Path(text).stem == text:
        raise unknown(" or ".join(sorts), text, names)
    return path


def read_toml(path: Path) -> dict[str, Any]:
    return parse_toml(read(path, TEXT_LIMIT), path)


def parse_toml(content: bytes, path: Path) -> dict[str, Any]:
    if not content.strip():
        raise AlifeError(f"{path}: the file is empty")
    try:
        return _with_tidy_keys(tomllib.loads(content.decode("utf-8-sig")))
    except AlifeError as error:
        raise AlifeError(f"{path}: {error}") from error
    except UnicodeDecodeError as error:
        problem = hint_at(path) or "not an alife file, or text that was not saved as UTF-8"
        raise AlifeError(f"{path}: {problem}") from error
    except (ValueError, RecursionError) as error:
        raise AlifeError(f"{path}: {hint_at(path) or f'not valid TOML: {error}'}") from error


def _with_tidy_keys(data: Any, where: str = "") -> Any:
    """Keys are compared as names are, so that `[kinds.Berry]` is `[kinds.berry]` before any two files are merged."""
    if isinstance(data, list):
        return [_with_tidy_keys(item, f"{where}[{number}]") for number, item in enumerate(data, 1)]
    if not isinstance(data, dict):
        return data
    spellings: dict[str, str] = {}
    for key in data:
        if (other := spellings.setdefault(tidy(key), key)) != key:
            raise AlifeError(f"{where}: {other!r} and {key!r} are one key, given twice".lstrip(".: "))
    return {name: _with_tidy_keys(data[key], f"{where}.{name}") for name, key in spellings.items()}


def hint_at(path: Path) -> str:
    """What to do with a file that is no alife file, if its name tells."""
    if path.suffix.lower() in CLASSIC_SUFFIXES:
        return "a file from the Creatures games has to be imported: use `alife genome import`, or drop it on the window"
    lossy = path.suffix.lower() in (".jpg", ".jpeg", ".webp", ".avif", ".gif")
    return "a picture egg is a PNG, and loses its egg if it is converted: ask for the original file" * lossy


def is_genome(data: dict[str, Any]) -> bool:
    """Whether the contents of a TOML file are meant for a genome, and not a world."""
    return bool(data.keys() & {"genes", "without", "mutable", "breed"}) or tidy(data.get("base", "")) in named("genome")


def read_world(path: Path, depth: int = 0) -> WorldSpec:
    return world_from(read_toml(path), path, depth)


def world_from(data: dict[str, Any], path: Path, depth: int = 0) -> WorldSpec:
    with naming(path, data, ("format", "base", "kinds_from")):
        if is_genome(data):
            raise AlifeError("this is a genome, not a world")
        data, version = upgrade_text("world", data)
        own, lent = data.get("kinds", {}), {}
        if (lender := _borrowed(data, "kinds_from", "world", path, depth)) and isinstance(own, dict):
            lent = read_world(lender, depth + 1).kinds
            data["kinds"] = lent | own
        base = _borrowed(data, "base", "world", path, depth)
        inherited = _as_written(base, depth + 1) if base else {}
        spec = WorldSpec.model_validate(overlaid(inherited, data))
        for name in own.keys() - inherited.get("kinds", {}).keys():
            if version > 1 or name not in LATER_KINDS:
                _check_whole(spec, name, [*lent, *inherited.get("kinds", ())])
        _check_spelling(spec)
        return spec


def _check_spelling(spec: WorldSpec) -> None:
    """A genome may bring any kind of creature, so only a near miss of a known kind can be told to be a slip."""
    known = [*spec.kinds, *CREATURE_KINDS]
    named = {f"kinds.{name}": (kind.hides, *kind.remains_of) for name, kind in spec.kinds.items()}
    for where, kinds in (named | {"scents": tuple(spec.scents)}).items():
        for kind in filter(None, kinds):
            if kind not in known and get_close_matches(kind, known, cutoff=0.85):
                raise AlifeError(f"{where}: unknown kind {kind!r}{nearest(kind, known)}")


def _check_whole(spec: WorldSpec, name: str, borrowed: list[str]) -> None:
    """Refuse a kind that stands alone, but reads as a change to a borrowed one: it would silently do something else."""
    kind = spec.kinds[name]
    if "verbs" in kind.model_fields_set or not (hint := nearest(name, borrowed)):
        return
    if name in borrowed and (kind.portions or kind.regrow):
        raise AlifeError(f"kinds.{name} replaces the whole kind, and has no verbs: to change some keys, use base")
    if name not in borrowed and kind.look is None and not spec.places(name):
        raise AlifeError(f"kinds.{name} is a new kind, with no verbs, that nothing places{hint}")


def _as_written(path: Path, depth: int) -> dict[str, Any]:
    """A world's keys, with any genome file that it names found from anywhere."""

    def found(source: str) -> str:
        shipped = source.casefold() in named("genome")
        return source if shipped else str(locate(source, "genome", beside=path.parent).absolute())

    spec = read_world(path, depth)
    data = spec.model_dump(mode="json", exclude_unset=True)
    for colony, written in zip(spec.colony, data.get("colony", ()), strict=True):
        written["genome"] = [*map(found, colony.genomes)]
    return data


def overlaid(base: Any, own: Any) -> Any:
    """Tables are merged key by key. Anything else, a list too, is replaced."""
    if not (isinstance(base, dict) and isinstance(own, dict)):
        return own
    return base | {key: overlaid(base.get(key), value) for key, value in own.items()}


def read_genome(path: Path, depth: int = 0) -> Genome:
    data = read_toml(path)
    with naming(path, data, ("format", "base", "without", "mutable")):
        if "land" in data or (isinstance(data.get("base"), str) and data["base"].casefold() in shipped("world")):
            raise AlifeError("this is a world, not a genome")
        if "base" in data and data.get("format") == 1:  # as two breeds of the first release said, and so their copies
            data["format"] = 2
        data, version = upgrade_text("genome", data)
        if not (base := _borrowed(data, "base", "genome", path, depth)):
            return caught_up(Genome.model_validate(data), version)
        parent = read_genome(base, depth + 1)
        data |= derive(parent, data)  # in place, so that a mistake is told by its gene's id
        genome = Genome.model_validate(data)
        return with_matching_gut(genome) if version < FIRST_WITH_ORGANS and has_new_diet(genome, parent) else genome


def caught_up(genome: Genome, version: int) -> Genome:
    """A genome of some format, with the stock genes for the systems that it predates."""
    return genome if version == newest("genome") else with_later_genes(genome, version, stock_genome())


@cache
def stock_genome() -> Genome:
    return read_genome(shipped("genome")["forager"])


def _borrowed(data: dict[str, Any], key: str, sort: str, path: Path, depth: int) -> Path | None:
    """The other file that a key says this one builds on."""
    if key not in data:
        return None
    if not isinstance(source := data.pop(key), str):
        raise AlifeError(f"{key} should be the name of a {sort}, or a path, in quotes")
    if depth >= MAX_BORROWING:
        raise AlifeError(f"{key}: files may build on each other at most {MAX_BORROWING} deep, and not in a circle")
    return locate(source, sort, beside=path.parent)
