"""Mixes clips and plays them through miniaudio, on a thread that ends with the sound."""

import os
import sys
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from pathlib import Path
from threading import Lock, Thread
from typing import Any

RATE = 22_050
LINGER_SECONDS = 3.0
"""How long the device stays open after a sound, since opening it again would delay the next."""
RETRY_SECONDS = 1.0
"""How long sounds are dropped after the device failed, before one tries it again."""

_BUFFER_MS = 30
_STALLED_SECONDS = 2.0
_GAP_BETWEEN_CALLS = RATE // 8
_VOICE = "voice"


class Speaker:
    """Every method returns at once. Without a sound device, nothing is played or printed."""

    def __init__(
        self, backends: Sequence[Any] = (), on_device_change: Callable[[], object] = lambda: None
    ) -> None:
        """`on_device_change` is called on the speaker's thread, after `has_device` has changed."""
        self.volume = 1.0
        self.has_device = True
        """False from a failure to open the device until it opens again."""
        self._backends, self._on_device_change = list(backends), on_device_change
        self._retry_at = self._last_mixed = 0.0
        self._lock = Lock()
        self._waiting: dict[object, Sequence[Path]] = {}
        self._playing: dict[object, Any] = {}
        """The samples left on each channel. A new clip cuts off the one on its channel."""
        self._thread: Thread | None = None
        self._closing = False

    @property
    def is_open(self) -> bool:
        return self._thread is not None

    def preload(self) -> None:
        """Import miniaudio, which brings numpy, before a key press has to wait for it."""
        Thread(target=import_module, args=["miniaudio"]).start()

    def play(self, effect: Path) -> None:
        self._request(effect, [effect])

    def speak(self, calls: Sequence[Path]) -> None:
        """Say these in turn, in place of whatever is being said."""
        self._request(_VOICE, calls)

    def close(self) -> None:
        self._closing = True
        if (thread := self._thread) is not None:
            thread.join()

    def mix(self, frames: int) -> bytes:
        """The next samples of all channels together, as 16-bit mono."""
        import numpy as np

        self._last_mixed = time.monotonic()
        with self._lock:
            waiting, self._waiting = self._waiting, {}
        for channel, clips in waiting.items():
            gap = np.zeros(_GAP_BETWEEN_CALLS if channel == _VOICE else 0)
            self._playing[channel] = np.hstack([[], *(np.append(_samples(c), gap) for c in clips)])
        mixed = np.zeros(frames)
        for samples in self._playing.values():
            mixed[: len(samples)] += samples[:frames]
        self._playing = {
            channel: left[frames:] for channel, left in self._playing.items() if len(left) > frames
        }
        return np.clip(mixed * self.volume, -32768, 32767).astype(np.int16).tobytes()

    def _request(self, channel: object, clips: Sequence[Path]) -> None:
        with self._lock:
            may_open = clips and time.monotonic() >= self._retry_at
            if not self._closing and (may_open or self.is_open):
                self._waiting[channel] = clips
                if self._thread is None:
                    self._thread = Thread(target=self._run, daemon=True)
                    self._thread.start()

    def _run(self) -> None:
        import miniaudio

        # Left to choose, miniaudio would settle for a device that plays nothing.
        real = [each for each in miniaudio.Backend if each is not miniaudio.Backend.NULL]
        try:
            with _silenced_stderr():  # ALSA complains there of each device that it cannot find.
                device = miniaudio.PlaybackDevice(
                    nchannels=1,
                    sample_rate=RATE,
                    buffersize_msec=_BUFFER_MS,
                    backends=self._backends or real,
                )
            with device:
                stream = self._stream()
                next(stream)
                device.start(stream)
                self._set_has_device(True)
                self._wait_for_silence(device)
        except miniaudio.MiniaudioError:
            self._set_has_device(False)
            with self._lock:
                self._retry_at = time.monotonic() + RETRY_SECONDS
                self._thread, self._waiting = None, {}

    def _set_has_device(self, has_device: bool) -> None:
        if has_device != self.has_device:
            self.has_device = has_device
            self._on_device_change()

    def _stream(self) -> Generator[bytes, int, None]:
        frames = yield b""
        while True:
            frames = yield self.mix(frames)

    def _wait_for_silence(self, device: Any) -> None:
        last_sound = self._last_mixed = time.monotonic()
        while True:
            time.sleep(0.1)
            with self._lock:
                if self._waiting or self._playing:
                    last_sound = time.monotonic()
                is_quiet = time.monotonic() - last_sound > LINGER_SECONDS
                # A device whose server has gone may still say that it is running.
                is_lost = time.monotonic() - self._last_mixed > _STALLED_SECONDS
                if is_quiet or is_lost or self._closing or not device.running:
                    self._thread, self._waiting, self._playing = None, {}, {}
                    return


@cache
def _samples(clip: Path) -> Any:
    import miniaudio

    return miniaudio.decode(clip.read_bytes(), nchannels=1, sample_rate=RATE).samples


@contextmanager
def _silenced_stderr() -> Iterator[None]:
    if sys.platform != "linux":  # Only ALSA prints, and a windowed program has no stderr.
        yield
        return
    with Path(os.devnull).open("w") as nowhere:
        kept = os.dup(2)
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(kept, 2)
            os.close(kept)
