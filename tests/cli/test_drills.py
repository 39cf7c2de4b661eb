from trainer.learning.drills import DRILL_IDS


def test_json_lists_every_drill_by_id_and_name(cli):
    drills = cli("drills", "--json").json["drills"]
    assert tuple(drill["id"] for drill in drills) == DRILL_IDS
    assert (drills[0]["id"], drills[0]["name"]) == ("draw-or-stand", "Draw or stand")


def test_text_lists_every_drill_under_its_group(cli):
    out = cli("drills").out
    assert out.startswith("Cards\n  draw-or-stand ")
    assert all(drill in out for drill in DRILL_IDS)
