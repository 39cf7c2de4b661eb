from trainer.text.odds import QUOTED_STAKE as QUOTED_STAKE
from trainer.text.odds import explain_cheaper as explain_cheaper
from trainer.text.odds import explain_cost as explain_cost
from trainer.text.odds import quoted_cost as quoted_cost
