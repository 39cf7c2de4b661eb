from trainer.engine.finish import Finish as Finish
from trainer.engine.finish import Match as Match
from trainer.engine.finish import Pairs as Pairs
