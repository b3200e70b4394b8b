"""The commands that take a creature out of a world or bring one in. Each changes the world and its ledger together."""

import secrets
from dataclasses import dataclass, replace
from typing import Any

from alife.core.errors import AlifeError
from alife.files.binary.creatures import encode_creature
from alife.files.binary.eggs import encode_egg
from alife.pets.portal.folder import MOST_LISTED, Letter, Sign, Survey
from alife.world.commands.husbandry import Introduce, Point, SendAway, TakeEgg
from alife.world.commands.keeping.keepsakes import chronicle
from alife.world.ecosystem import Ecosystem
from alife.world.persistence.travel import Adopt, depart
from alife.world.state.census import LEFT
from alife.world.state.ledger import ANYONE, MOST_UNDELIVERED, Ledger, Parcel


def new_address() -> str:
    return secrets.token_hex(8)


def name_of(world: Ecosystem) -> str:
    return world.album.ledger.name or world.spec.name


def has_room_to_send(ledger: Ledger) -> bool:
    return len(ledger.outbox) < MOST_UNDELIVERED


@dataclass
class Amend:
    """Change some fields of the ledger."""

    changes: dict[str, Any]

    def apply(self, world: Ecosystem) -> None:
        world.album.ledger = world.album.ledger.but(**self.changes)


@dataclass
class Send:
    """Put an egg or a whole creature in the outbox. With no addressee, it waits there for one."""

    creature: int
    to: str = ""

    def apply(self, world: Ecosystem) -> None:
        album, ledger = world.album, world.album.ledger
        if not has_room_to_send(ledger):
            raise AlifeError(f"{MOST_UNDELIVERED:,} are on their way already, and nobody has let them in")
        if egg := world.census.eggs.get(self.creature):
            parcel = Parcel(id=new_address(), to=self.to, content=encode_egg(egg.named_egg()))
            TakeEgg(creature=egg.id).apply(world)
        else:
            life = world.life(self.creature)
            chronicle(world, life, "journey", f"Left {name_of(world)} by the portal.")
            story = album.of(life)
            story = story.but(passport=story.passport or new_address(), home=story.home or ledger.address)
            content = encode_creature(replace(depart(world, life), story=story))
            parcel = Parcel(id=new_address(), to=self.to, passport=story.passport, content=content)
            album.stories[life.id] = story
            SendAway(creature=life.id).apply(world)
            if story.home == ledger.address:
                ledger = ledger.but(abroad=ledger.abroad | {story.passport: life.name})
        album.ledger = ledger.but(outbox=(*ledger.outbox, parcel), left=ledger.left + 1)


@dataclass
class Admit:
    """Let in what has been claimed, and return its id. With `hatch`, an egg hatches at once."""

    letter: Letter
    at: Point | None = None
    hatch: bool = False

    def apply(self, world: Ecosystem) -> int:
        (tag, _, egg, traveller), ledger = self.letter, world.album.ledger
        if tag.id in ledger.received:
            raise AlifeError(f"{egg.name or 'that egg'} has come in already")
        if traveller is None:
            creature = Introduce(egg=egg, at=self.at, age=0 if self.hatch else None).apply(world)
        else:
            life = world.life(creature := Adopt(traveller=traveller, at=self.at).apply(world))
            passport, stories = world.album.of(life).passport, world.album.stories
            home = passport in ledger.abroad
            for earlier in [id_ for id_, one in stories.items() if passport and one.passport == passport]:
                if earlier != creature and earlier not in world.census.living:
                    del stories[earlier]  # it brings its own, which is longer
                    world.census.dead.pop(earlier, None)
            world.album.revise(life, favourite=home)
            way = f" from {'another ' * (tag.place == name_of(world))}{tag.place}" * bool(tag.place)
            chronicle(world, life, "journey", f"Came {'home ' * home}to {name_of(world)}{way}.")
            abroad = {other: name for other, name in ledger.abroad.items() if other != passport}
            ledger = ledger.but(abroad=abroad, calling=tuple(one for one in ledger.calling if one != passport))
        world.album.ledger = ledger.but(received=(*ledger.received, tag.id))
        return creature


@dataclass
class SendBack:
    """Return what has been claimed to its sender, unopened."""

    letter: Letter

    def apply(self, world: Ecosystem) -> None:
        tag, ledger = self.letter.tag, world.album.ledger
        if tag.id not in ledger.received:
            parcel = Parcel(
                id=new_address(), to=tag.sender or ANYONE, passport=tag.passport, content=self.letter.content
            )
            world.album.ledger = ledger.but(outbox=(*ledger.outbox, parcel), received=(*ledger.received, tag.id))


def brought_up_to_date(ledger: Ledger, survey: Survey, closing: bool = False) -> Amend | None:
    """Forget what has been delivered, and deal what has no addressee among the worlds that are open."""
    worlds = [address for address, sign in survey.signs.items() if sign.open] or [ANYONE * closing]
    outbox = tuple(
        parcel if parcel.to else parcel.model_copy(update={"to": worlds[int(parcel.id, 16) % len(worlds)]})
        for parcel in ledger.outbox
        if parcel.id not in survey.delivered
    )
    return None if outbox == ledger.outbox else Amend({"outbox": outbox})


def called_home(world: Ecosystem, survey: Survey) -> list[Send]:
    """A guest leaves at the call of its own world, and of no other."""
    return [
        Send(creature, story.home)
        for creature, story in world.album.stories.items()
        if story.home in survey.signs and story.passport in survey.signs[story.home].calling
        if creature in world.census.living
    ]


def sign_of(world: Ecosystem, is_open: bool) -> Sign:
    census, ledger = world.census, world.album.ledger
    guests = {id_: one.passport for id_, one in world.album.stories.items() if one.home not in ("", ledger.address)}
    dead = [passport for id_, passport in guests.items() if id_ in census.dead and census.dead[id_].cause != LEFT]
    return Sign(
        name=name_of(world),
        open=is_open,
        calling=ledger.calling[-MOST_LISTED:],
        hosting=tuple(passport for id_, passport in guests.items() if id_ in census.living)[-MOST_LISTED:],
        mourning=tuple(dead[-MOST_LISTED:]),
    )
