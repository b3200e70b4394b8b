from alife.world.life.reproduction import conceive, egg_of


def mate(sim, one, other):
    """A pregnancy at once, with no courtship. The two are ids."""
    mother, father = sorted(map(sim.life, (one, other)), key=lambda life: life.sex)
    conceive(sim.population, mother, father, egg_of(sim.population, mother, father))
