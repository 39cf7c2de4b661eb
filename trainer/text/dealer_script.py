from trainer.text.calls import call as call
