"""The compiled steps that commands are made of. One that needs a deed takes the first workspace's episode."""

from alife.body.chemistry import read_receptors, stimulate
from alife.brain.opinions.induction import grow_trees
from alife.brain.opinions.lessons import forget, remember
from alife.core.jit.kernels import entry
from alife.world.state.tables import State


@entry
def feel(state: State, slot: int, stimulus: int, intensity: float) -> None:
    """Let a creature feel something that was not its own doing."""
    stimulate(state.bodies[slot], stimulus, intensity, False)
    read_receptors(state.bodies[slot])


@entry
def add_lesson(state: State, slot: int, strength: float, weight: float, source: int) -> None:
    work = state.workspaces[0]
    remember(state.brains[slot].opinions, work, work.episode, strength, weight, source, state.sky[0].tick)


@entry
def drop_lesson(state: State, slot: int, index: int) -> None:
    forget(state.brains[slot].opinions, index)


@entry
def regrow(state: State, slot: int) -> None:
    grow_trees(state.brains[slot].opinions, state.workspaces[0], state.inputs, state.sky[0].tick)
