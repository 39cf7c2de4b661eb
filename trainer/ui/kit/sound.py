"""The app's sounds and the dealer's voice, under the learner's settings."""

from collections.abc import Callable
from enum import StrEnum
from typing import Any

from PySide6.QtCore import QObject, Signal

from trainer.resources import asset
from trainer.storage.settings import Setting
from trainer.ui.kit.speaker import Speaker

SOUND_ON = Setting("sound.on", True)
VOICE_ON = Setting("sound.voice", True)
VOLUME: Setting[int] = Setting("sound.volume", 70, lambda stored: min(max(int(stored), 0), 100))
MUTE_KEYS = "Ctrl+M F9"


class Sound(StrEnum):
    """The values name the files in assets/sounds."""

    CARD = "card"
    """A card slides across the felt."""
    TURN = "turn"
    CHIP = "chip"
    CHIPS = "chips"
    RIGHT = "right"
    WRONG = "wrong"


class Sounds(QObject):
    """Plays sounds unless they are switched off. A sound played again cuts itself off."""

    device_changed = Signal()
    """`speaker.has_device` has changed."""

    def __init__(self, get: Callable[[Setting[Any]], Any]) -> None:
        super().__init__()
        self._get = get
        self.speaker = Speaker(on_device_change=lambda: self.device_changed.emit())

    def play(self, sound: Sound) -> None:
        if self.apply_settings():
            self.speaker.play(asset(f"sounds/{sound}.wav"))

    def speak(self, *calls: str) -> None:
        """Say calls from `text.spoken_calls` in place of any being said. With none, fall silent."""
        said = calls if self.apply_settings() and self._get(VOICE_ON) else ()
        self.speaker.speak([asset(f"sounds/calls/{call}.ogg") for call in said])

    def apply_settings(self) -> bool:
        """Set the volume, for what is playing too. Return whether anything can be heard."""
        # Squared, since loudness is heard roughly as a logarithm.
        self.speaker.volume = (self._get(VOLUME) / 100) ** 2 if self._get(SOUND_ON) else 0
        return self.speaker.volume > 0
