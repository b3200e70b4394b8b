"""Behaviour experiments. A new one is an `Assay` in one of these modules and its name in the list below."""

from alife.assays import conditioning, foraging, machines, pets, social, training, tricks
from alife.assays.colonies import ecology, hunts, nursery, rank, storytelling, wilderness
from alife.assays.protocol import Assay

ASSAYS: dict[str, Assay] = {
    assay.name: assay
    for assay in (
        conditioning.ACQUISITION,
        conditioning.EXTINCTION,
        conditioning.REVERSAL,
        conditioning.GENERALISATION,
        conditioning.BLOCKING,
        conditioning.NEGATIVE_PATTERNING,
        conditioning.DRIVE_CHOICE,
        foraging.TASTE_AVERSION,
        foraging.BLAME,
        foraging.CURIOSITY,
        foraging.LIFELONG,
        social.WATCHING,
        social.WORDS,
        training.RULES,
        training.VILLAGERS,
        training.SLOPPY_KEEPER,
        training.BOND,
        tricks.CUES,
        tricks.OCCASIONS,
        tricks.TRICKS,
        tricks.ROUTINE,
        tricks.VERDICTS,
        tricks.QUESTIONS,
        machines.LEVER,
        machines.DEVALUATION,
        machines.LATENT_LEARNING,
        machines.CHAIN,
        machines.DELAYED_RESPONSE,
        machines.HIDDEN_FOOD,
        *pets.SHOW_ASSAYS,
        machines.HEIRLOOM,
        social.TRADITION,
        ecology.SURVIVAL,
        ecology.COLONY,
        nursery.WARNINGS,
        storytelling.STORYTELLING,
        wilderness.WARINESS,
        wilderness.SHELTERING,
        wilderness.PACKS,
        hunts.DODGING,
        hunts.SHARING,
        hunts.AMBUSHING,
        rank.PECKING_ORDER,
    )
}
