"""What the Table page remembers about the parts that it shows."""

from trainer.storage.settings import Setting

SHOW_ROADS = Setting("table.roads", False)
SHOW_STEPS = Setting("table.steps", False)
SHOW_OTHER_BETS = Setting("table.side-bets", True)
