"""`alife experiment`: a study that is declared as data."""

from pathlib import Path
from typing import Annotated

import typer

from alife.cli.common import Json, Scheduler, Threads, Workers, progress_bar, report, table, warn
from alife.cli.run import carry_out
from alife.core.errors import AlifeError
from alife.core.limits import MAX_SEED


def experiment(
    study: Annotated[
        str | None, typer.Argument(metavar="[NAME|FILE]", help="A shipped study or a study file. With none, list them.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="A new folder; or this study's own, to go on with it.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(min=0, max=MAX_SEED, metavar="N", help="The first seed. [default: the study's]")
    ] = None,
    seeds: Annotated[int | None, typer.Option(min=1, metavar="N", help="How many. [default: the study's]")] = None,
    quick: Annotated[bool, typer.Option("--quick", help="A short trial, to see that it runs.")] = False,
    threads: Threads = 1,
    workers: Workers = None,
    scheduler: Scheduler = None,
    as_json: Json = False,
) -> None:
    """Run each of a study's conditions on each seed, say whether its prediction held, and write a report."""
    from alife.api.display import portrait_address
    from alife.files.text.toml import shipped
    from alife.lab.report.reports import gathered
    from alife.lab.runs.batches import prepare_to_resume
    from alife.lab.runs.planning import lay_out
    from alife.lab.studies.designs import check_study, design_study, is_begun
    from alife.lab.studies.study import read_study
    from alife.lab.workers import cores, hire

    if study is None:
        rows = [{"name": name, "prediction": read_study(name)[0].prediction.says} for name in shipped("study")]
        return report({"studies": rows}, as_json, table(rows))
    written, beside = read_study(study)
    if out is None:
        raise AlifeError("name a folder for the results with --out DIR")
    plan = written.as_run(seed, seeds, quick)
    layout = design_study(plan, beside)
    begun = is_begun(out, plan, layout)
    for warning in dict.fromkeys(layout.warnings):
        warn(warning)

    def begin() -> None:
        if begun:
            prepare_to_resume(out, None)
        else:
            check_study(plan, layout)
            lay_out(out, layout.designs, layout.saves, study=plan.model_dump(mode="json"))

    if carry_out(out, layout.designs[0], len(layout.designs), threads, workers, scheduler, begin)["interrupted"]:
        warn("stopped, and nothing is lost. To go on, give the same command again")
        raise KeyboardInterrupt
    with hire(min(workers or cores(), len(layout.designs))) as hired, progress_bar("Report") as progress:
        page = gathered(out, (), progress, warn, hired).write(out, [], warn, portrait_address)
    result = page["study"] | {"report": page["report"]}
    trial = " That is no test of the prediction." * quick
    parts = [f"{part['prediction']}\n\n{table(part['seeds'])}" for part in result["parts"]]
    text = "\n\n".join([*parts, result["verdict"] + trial, f"report: {page['report']}"])
    return report(result, as_json, text)
