"""Refuses a measure that a run will not have, before the runs, which may take hours."""

import re

from alife.core.errors import AlifeError, unknown
from alife.core.names import CALLS, CAUSES, SEXES, STAGES, SUBSTANCES
from alife.core.verbs import VERBS
from alife.genetics.values import tidy
from alife.lab.analysis.measures import measure_names
from alife.lab.runs.design import Design
from alife.lab.runs.history import TEXTS
from alife.lab.runs.islands import Founding, Island, Orders
from alife.lab.runs.tables import HEADERS
from alife.lab.studies.query import Between, Query
from alife.lab.studies.trials import check_trial
from alife.probes.events.columns import no_events
from alife.probes.events.names import chosen_events
from alife.world.state.census import LEFT
from alife.world.state.kinds import kinds_of

JOINING_WORDS = ("with", "of", "the", "tribe", "itself", "little", "young", "old")  # in a description


def check_measure(query: str | Query, design: Design, origin: bytes | None) -> None:
    if isinstance(query, str):
        if query not in (names := measure_names(design)):
            raise unknown("outcome or trait", query, names, listed=False)
        return
    for trial in filter(None, (query.trial, query.over)):
        check_trial(trial, design)
    numeric, known = _columns(query.table, design, origin), _known_cells(design, query)
    for name in {*query.where, *query.among, *filter(None, [query.column])} - numeric.keys():
        raise unknown("column", name, numeric)
    if query.column and query.statistic != "count" and not numeric[query.column]:
        raise AlifeError(f"{query.column} holds text, which has no {query.statistic}")
    for name, wanted in (*query.where.items(), *query.among.items()):
        if isinstance(wanted, Between):
            if not numeric[name]:
                raise AlifeError(f"{name} holds text, which has no range")
        elif name == "event":
            chosen_events(map(str, wanted))
        elif name in known:
            _check_cells(name, {tidy(cell) for cell in wanted}, known[name])


def _columns(table: str, design: Design, origin: bytes | None) -> dict[str, bool]:
    """Whether each holds numbers."""
    if table == "events":
        schema = no_events(Island(design, 0, Founding(origin)).sim).schema
        return {field.name: str(field.type) != "string" for field in schema}
    if table == "stats":
        return dict.fromkeys(Island(design, 0, Founding(origin)).advance(Orders(design.start, [])).stats[0], True)
    return {name: name not in TEXTS for name in HEADERS[table].split(",")}


def _check_cells(name: str, cells: set[str], known: list[str]) -> None:
    if name in ("target", "result"):
        cells = {word for cell in cells for word in re.split(", " if name == "result" else r"[ ():]+", cell) if word}
    for cell in cells.difference(known):
        raise unknown(name, cell, known, listed=len(known) < 50)


def _known_cells(design: Design, query: Query) -> dict[str, list[str]]:
    panels, things = design.panels(), kinds_of(design.world)
    known = {"kind": list(panels), "sex": list(SEXES), "cause": [*CAUSES, LEFT]}
    known["trait"] = [name for panel in panels.values() for name in panel.names]
    if query.table == "events":
        known = {"kind": [*panels, *things], "verb": list(VERBS)}
        for kind in things.values():
            known |= {subject: [*known.get(subject, ()), *values] for subject, values in kind.attributes.items()}
        named = [*SEXES, *STAGES, *known, *(cell for cells in known.values() for cell in cells)]
        known["target"] = [*" ".join(named).split(), *JOINING_WORDS, *(colony.tribe for colony in design.world.colony)]
        known["result"] = ["hurt", *SUBSTANCES, *design.world.chemicals(), *STAGES, *CAUSES, *CALLS]
    return {name: list(dict.fromkeys(cells)) for name, cells in known.items()}
