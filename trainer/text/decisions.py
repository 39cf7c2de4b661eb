from trainer.text.coups import explain_decision as explain_decision
from trainer.text.coups import explain_natural_stand as explain_natural_stand
