"""Options and output that commands share. Results go to standard output, and progress to standard error."""

import json
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperGroup, TyperOption

from alife.core.errors import AlifeError
from alife.core.limits import MAX_SEED

LOG_SECONDS = 60

Json = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]
Seed = Annotated[int, typer.Option(min=0, max=MAX_SEED, metavar="N", help="Fixes every random choice.")]
Threads = Annotated[int, typer.Option(min=1, max=256, metavar="N", help="The result is the same for any number.")]
Storyteller = Annotated[
    str | None,
    typer.Option(metavar="DIFFICULTY", help="Have the world's storyteller pace danger: easy, normal, hard or off."),
]
Workers = Annotated[
    int | None,
    typer.Option(min=1, max=1024, metavar="N", help="Processes to share the work. [default: one for each core]"),
]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Use the workers of a Dask scheduler that you trust instead.")
]
Changes = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Change a setting or a dotted key of the world; may be repeated."),
]
Portal = Annotated[
    Path | None, typer.Option(metavar="DIR", help="Trade eggs and travellers with other worlds that name this folder.")
]
Force = Annotated[bool, typer.Option("--force", help="Keep no copy of the file that the output replaces.")]
RunFolder = Annotated[Path, typer.Argument(metavar="DIR", help="The folder that `alife run` wrote.")]
GenomeName = Annotated[str, typer.Option(metavar="GENOME", help="A shipped name, a genome file or an egg.")]


class Commands(TyperGroup):
    """Refuses an option that takes one value and is given two, of which Typer would keep the last."""

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        name, command, rest = super().resolve_command(ctx, args)
        if command and not isinstance(command, TyperGroup):
            context = command.context_class(command, parent=ctx, info_name=name)
            for option, times in Counter(command.make_parser(context).parse_args(list(rest))[2]).items():
                if times > 1 and isinstance(option, TyperOption) and not (option.multiple or option.is_flag):
                    raise AlifeError(f"{option.opts[0]} takes one value, and is given {times} times")
        return name, command, rest


def report(result: Mapping[str, Any], as_json: bool, text: str | None = None) -> None:
    """Print a result as JSON, or for people: as `text` if given, and otherwise a line for each key."""
    if as_json:
        print(json.dumps(result))
    else:
        lines = (f"{key.replace('_', ' ')}: {readable(value)}" for key, value in result.items() if value != "")
        text = "\n".join(lines) if text is None else text
        print(
            "".join(c if c == "\n" or c.isprintable() else " " for c in text)
        )  # a stranger's egg cannot steer the terminal


def table(rows: Sequence[Mapping[str, Any]]) -> str:
    """Rows with the same keys, as columns under those."""
    lines = [list(row) for row in rows[:1]] + [[readable(value) for value in row.values()] for row in rows]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)


def warn(message: str) -> None:
    print("alife:", " ".join(message.split()), file=sys.stderr)


def readable(value: Any) -> str:
    if isinstance(value, Mapping):
        return ", ".join(f"{key} {readable(item)}" for key, item in value.items()) or "none"
    if isinstance(value, list):
        return ", ".join(map(readable, value)) or "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return (f"{value:,.0f}" if abs(value) >= 1000 else f"{value:.3g}") if isinstance(value, float) else str(value)


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[[float, str], None]]:
    """A bar on standard error, and the function that sets its share done and its remark. A log gets a line a minute."""
    from rich import progress
    from rich.console import Console
    from rich.table import Column

    from alife.world.warmup import is_first_run, warm_up

    left = progress.TimeRemainingColumn(elapsed_when_finished=True)
    columns = (
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(bar_width=16),
        progress.TaskProgressColumn(),
        left,
        progress.TextColumn("{task.fields[remark]}", markup=False, table_column=Column()),  # which may wrap
    )
    console, logged = Console(stderr=True), time.monotonic()

    def update(share: float, remark: str) -> None:
        nonlocal logged
        bar.update(task, completed=share, remark=remark)
        if share < 1 and not console.is_terminal and time.monotonic() - logged > LOG_SECONDS:
            logged = time.monotonic()
            warn(f"{share:.0%}, {left.render(bar.tasks[0])} to go: {remark}")

    if not console.is_terminal and is_first_run():  # a bar in a log appears only once it is full
        warn("compiling, which takes up to a minute, and only the first time")
    with progress.Progress(*columns, console=console, redirect_stdout=False, speed_estimate_period=900) as bar:
        task = bar.add_task("Compiling", total=1, remark="(slow only the first time)")
        for share in warm_up():
            bar.update(task, completed=share)
        bar.remove_task(task)
        task = bar.add_task(title, total=1, remark="")
        try:
            yield update
        except AlifeError:
            bar.remove_task(task)
            console.quiet = not console.is_terminal  # so that the error stands alone
            raise
