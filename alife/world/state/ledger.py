"""A world's own record of its portal. It is saved in one step with the world, so the two always agree."""

from typing import Annotated, Any, Literal

from pydantic import Field

from alife.genetics.breeding import Label
from alife.genetics.values import Model

MOST_UNDELIVERED = 1000
ANYONE = "anyone"

Address = Annotated[str, Field(pattern="^([0-9a-f]{16})?$")]  # random: of a world, a parcel or a traveller
Addressee = Annotated[str, Field(pattern=f"^([0-9a-f]{{16}}|{ANYONE})?$")]


class Parcel(Model):
    """An egg or a traveller that has left, and is not known to have arrived."""

    id: Address
    to: Addressee  # none, until there is someone to send it to. Once it is set, it never changes
    passport: Address = ""
    content: bytes  # an egg file or a creature file


class Ledger(Model):
    address: Address = ""
    name: Label = ""  # by which other worlds know it, if not by its world file's
    outbox: tuple[Parcel, ...] = ()
    received: tuple[Address, ...] = ()  # parcels
    left: Annotated[int, Field(ge=0)] = 0
    abroad: dict[Address, Label] = Field(default_factory=dict)  # its own travellers' names, by passport
    calling: tuple[Address, ...] = ()  # those of them that are called home
    admits: Literal["nobody", "ask", "anyone"] = "ask"
    eggs_wander: bool = False

    def but(self, **changes: Any) -> "Ledger":
        return self.model_copy(update=changes)
