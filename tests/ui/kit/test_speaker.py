"""The real mixer and miniaudio, on its null back end."""

import subprocess
import sys
from random import Random

import miniaudio
import numpy as np
import pytest

from tests.end_to_end.desktop import wait_for
from trainer.engine.shoe import endless_coups
from trainer.resources import asset
from trainer.text.spoken_calls import every_call, spoken_calls
from trainer.ui.kit import speaker as speakers
from trainer.ui.kit.setting_controls import SoundButton
from trainer.ui.kit.sound import Sound
from trainer.ui.kit.speaker import RATE, Speaker

CHIP = asset("sounds/chip.wav")


@pytest.fixture
def heard():
    """Overrides the fixture that keeps every other test silent."""


def call(name):
    return asset(f"sounds/calls/{name}.ogg")


@pytest.fixture
def mixer(monkeypatch):
    monkeypatch.setattr(Speaker, "_run", lambda _: None)
    return Speaker()


def drain(mixer):
    """All that is left to play, without the silence at its end."""
    return np.trim_zeros(np.frombuffer(mixer.mix(5 * RATE), np.int16), "b")


def test_every_sound_and_call_is_a_short_clip_that_can_be_heard(mixer):
    for clip in [*(asset(f"sounds/{sound}.wav") for sound in Sound), *map(call, every_call())]:
        mixer.play(clip)
        samples = drain(mixer)
        assert 0.05 < len(samples) / RATE < 2, clip
        assert 3000 < samples.max() < 32767, clip


def test_every_call_of_a_coup_has_a_clip():
    coups = endless_coups(Random(1))
    needed = {
        name
        for _, coup in zip(range(3000), coups, strict=False)
        for count in range(len(coup.steps) + 1)
        for name in spoken_calls(coup.first(count))
    }
    assert set(every_call()) - needed == {"place-your-bets", "no-more-bets", "last-hand"}
    assert needed <= set(every_call())


def test_a_new_call_replaces_the_last_and_none_pile_up(mixer):
    mixer.speak([call("banker-wins")])
    alone = drain(mixer)
    for _ in range(20):
        mixer.speak([call("player-wins"), call("9-over-7")])
        mixer.mix(100)
    mixer.speak([call("banker-wins")])
    assert np.array_equal(drain(mixer), alone)
    mixer.speak([call("banker-wins")])
    mixer.speak([])
    assert len(drain(mixer)) == 0


def test_the_volume_scales_the_sound(mixer):
    mixer.play(CHIP)
    loud = drain(mixer).max()
    mixer.volume = 0.25
    mixer.play(CHIP)
    assert drain(mixer).max() == pytest.approx(loud / 4, abs=1)


def test_the_device_closes_after_a_sound_and_opens_for_the_next(monkeypatch):
    monkeypatch.setattr(speakers, "LINGER_SECONDS", 0)
    speaker = Speaker([miniaudio.Backend.NULL])
    for _ in range(2):
        assert not speaker.is_open
        speaker.play(CHIP)
        assert speaker.is_open
        wait_for(lambda: not speaker.is_open)
    assert speaker.has_device


def test_a_later_sound_tries_a_failed_device_again(monkeypatch):
    def fail(**_):
        raise miniaudio.MiniaudioError

    monkeypatch.setattr(speakers, "RETRY_SECONDS", 0)
    changes = []
    speaker = Speaker([miniaudio.Backend.NULL], lambda: changes.append(speaker.has_device))
    with monkeypatch.context() as stopped:
        stopped.setattr(miniaudio, "PlaybackDevice", fail)
        speaker.speak([call("no-more-bets")])
        wait_for(lambda: not speaker.is_open)
    assert len(drain(speaker)) == 0  # It is not said late.
    speaker.play(CHIP)
    wait_for(lambda: len(changes) == 2)
    speaker.close()
    assert changes == [False, True]


def test_a_device_that_stops_asking_for_sound_is_let_go(monkeypatch):
    monkeypatch.setattr(speakers, "_STALLED_SECONDS", 0)
    monkeypatch.setattr(Speaker, "mix", lambda *_: b"")
    speaker = Speaker([miniaudio.Backend.NULL])
    speaker.play(CHIP)
    assert wait_for(lambda: not speaker.is_open)


def test_the_icon_says_when_there_is_no_device(launch):
    app = launch("table")
    button = app.window.findChild(SoundButton)
    app.services.sounds.speaker._set_has_device(False)
    assert "No sound device" in button.accessibleName()
    app.services.sounds.speaker._set_has_device(True)
    assert button.accessibleName() == "Sound"


@pytest.mark.skipif(sys.platform != "linux", reason="ALSA is Linux's")
def test_with_no_device_it_is_silent_and_prints_nothing(tmp_path):
    script = f"""
import miniaudio, pathlib, time
from trainer.ui.kit.speaker import Speaker
speaker = Speaker([miniaudio.Backend.ALSA])
speaker.play(pathlib.Path({str(CHIP)!r}))
while speaker.is_open:
    time.sleep(0.01)
print(speaker.has_device)
"""
    no_devices = {"ALSA_CONFIG_PATH": str(tmp_path / "none")}
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, env=no_devices)
    assert (done.stdout, done.stderr) == (b"False\n", b"")
