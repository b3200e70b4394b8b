from alife.files.world_setup import plan_world


def test_a_table_changes_only_the_keys_that_it_names():
    whole, dotted = ({"kinds.berry": {"regrow": 60}}, {"kinds.berry.regrow": 60})
    assert plan_world("meadow", **whole).spec.model_dump() == plan_world("meadow", **dotted).spec.model_dump()


def test_a_dotted_key_can_vary_a_gene_that_the_world_does_not():
    assert plan_world("meadow", **{"colony.1.varied.legs.speed": 3}).spec.colony[0].varied == {"legs": {"speed": 3}}
