import subprocess
import sys

import pytest

from trainer.engine.bets import bets
from trainer.engine.cards import DECK, format_cards


def test_json(cli):
    odds = cli("odds", "--decks", 6, "--json").json
    assert odds["ways"] == {
        "total": 878_869_206_895_680,
        "banker": 403_095_751_234_560,
        "player": 392_220_492_728_832,
        "tie": 83_552_962_932_288,
    }
    assert odds["bets"].keys() == bets().keys()
    assert odds["bets"]["banker"] == pytest.approx({"win": 0.458653, "edge": 0.010558}, abs=1e-6)


def test_text_is_sorted_by_edge_under_the_chosen_rules(cli):
    rows = cli("odds", "--rules", "no-commission", "--tie-pays", 9).out.splitlines()[-len(bets()) :]
    assert len(set(map(len, rows))) == 1
    edges = [(row.split()[0], row.split()[-1]) for row in rows]
    assert edges[:2] == [("player", "1.2351%"), ("banker", "1.4581%")]
    assert ("tie", "4.8440%") in edges


def test_removed_cards_leave_the_shoe(cli):
    six_left = cli("odds", "--decks", 1, "--removed", format_cards(DECK[6:]), "--json").json
    assert six_left["ways"]["total"] == 720
    assert six_left["bets"]["either-pair"] == {"win": 0, "edge": 1}


def test_a_rank_alone_may_remove_every_suit(cli):
    assert "384 cards" in cli("odds", "--removed", "A " * 31, "--removed", "AS").out


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--removed", "AS " * 9], "AS is removed 9 times"),
        (["--decks", 1, "--removed", format_cards(DECK[5:])], "has 5 left"),
        (["--decks", 0], "from 1 to 8"),
        (["--removed", "ZZ"], "'ZZ'"),
    ],
)
def test_refusals(cli, flags, cause):
    assert cause in cli("odds", *flags).refusal


def test_exact_odds_need_neither_numpy_nor_qt():
    script = "import sys, trainer.main as m; m.main(['odds']); print(sorted(sys.modules))"
    out = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout
    assert b"'trainer.engine.odds.edges'" in out
    assert b"numpy" not in out
    assert b"PySide6" not in out
