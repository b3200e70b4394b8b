"""`alife assay`: behaviour experiments with controls."""

from statistics import median
from typing import Annotated, Any

import typer

from alife.cli.common import GenomeName, Json, Seed, Workers, progress_bar, report
from alife.core.errors import unknown


def assay(
    names: Annotated[
        list[str] | None,
        typer.Argument(metavar="[NAME]...", help="By default, all but the slow ones."),
    ] = None,
    genome: GenomeName = "forager",
    seeds: Annotated[int, typer.Option(min=3, max=1000, metavar="N", help="How many seeds to run.")] = 10,
    seed: Seed = 0,
    knockout: Annotated[
        bool, typer.Option("--knockout", help="Switch off what each one tests: it should fail.")
    ] = False,
    workers: Workers = None,
    as_json: Json = False,
) -> None:
    """Test a breed's learning, each experiment against a control and over several seeds."""
    from alife.assays import ASSAYS
    from alife.assays.breeds import TRAITS
    from alife.assays.protocol import Subject, judge, run_trials
    from alife.files.binary.eggs import load_egg
    from alife.lab.workers import cores, hire

    wanted = [name.casefold().replace("_", "-").replace(" ", "-") for name in names or ()]
    known = ASSAYS | TRAITS
    for name in wanted:
        if name not in known:
            raise unknown("assay", name, known)
    chosen = [known[name] for name in wanted] or [one for one in ASSAYS.values() if not one.slow]
    subject, results = Subject(load_egg(genome)), []
    with hire(min(workers or cores(), seeds)) as hired, progress_bar("Assays") as progress:
        for done, one in enumerate(chosen):
            trials: list[dict[str, float]] = []
            tested = one.knockout.apply(subject) if knockout else subject
            for figures in run_trials(one, tested, range(seed, seed + seeds), hired):
                trials.append(figures)
                progress((done + len(trials) / seeds) / len(chosen), one.name)
            results.append(judge(one, trials) | {"knockout": one.knockout.name if knockout else None})
    report({"assays": results}, as_json, "\n\n".join(map(_paragraph, results)))


def _paragraph(result: dict[str, Any]) -> str:
    low, high = result["interval"]
    lines = [
        f"{result['name']}: {'passed' if result['passed'] else 'FAILED'}"
        + (f", with {result['knockout']}" if result["knockout"] else ""),
        f"  {result['effect']:8.3g}  {result['measure']} (95% interval {low:.3g} to {high:.3g})",
        f"  {result['control']:8.3g}  control: {result['compared_with']}",
    ]
    others = {name: values for name, values in result["seeds"].items() if name not in ("effect", "control")}
    lines += [
        f"  {median(v):8.3g}  {name.replace('_', ' ')} ({min(v):.3g} to {max(v):.3g})" for name, v in others.items()
    ]
    return "\n".join(lines)
