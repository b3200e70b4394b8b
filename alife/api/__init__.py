"""The public Python API: friendly handles on a simulation, which they change only through commands."""

from alife.api.creature import Creature
from alife.api.genome import Genome
from alife.api.hand import Hand
from alife.api.log import Log
from alife.api.run import Run
from alife.api.thing import Thing
from alife.api.world import World

__all__ = ["Creature", "Genome", "Hand", "Log", "Run", "Thing", "World"]
