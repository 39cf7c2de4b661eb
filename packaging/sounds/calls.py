"""Record the dealer's calls into assets/sounds/calls, and check them with a speech recogniser.

    pip install piper-tts soundfile torch transformers
    python packaging/sounds/calls.py          # record the clips that are missing
    python packaging/sounds/calls.py --check  # listen to every clip again

The voice is Piper's en_US-ljspeech-medium, trained on the public-domain LJ Speech data set. It
says a phrase differently each time, so a take is kept only if three sizes of Whisper all hear the
right words.
"""

import re
import sys
from pathlib import Path

import numpy as np
import soundfile
from huggingface_hub import hf_hub_download
from piper import PiperVoice, SynthesisConfig
from transformers import WhisperForConditionalGeneration, WhisperProcessor

from trainer.resources import asset
from trainer.text.spoken_calls import NO_MORE_BETS, every_call

VOICE = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
LISTENERS = ("openai/whisper-tiny", "openai/whisper-base", "openai/whisper-small")
RATE, WHISPER_RATE = 22_050, 16_000
TAKES = 25
DIGITS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
# Words that sound the same as ours, which no listener could tell apart.
SOUND_ALIKE = {"to": "two", "too": "two", "for": "four", "won": "one", "pear": "pair", "ty": "tie"}
SOUND_ALIKE |= {"thai": "tie", "ate": "eight"}


def words(text: str) -> list[str]:
    found = re.findall(r"[a-z]+|\d", text.lower())
    return [DIGITS[int(word)] if word.isdigit() else word for word in found]


def sounds_the_same(heard: str, call: str) -> bool:
    first, second = (
        [SOUND_ALIKE.get(word, word) for word in words(each)] for each in (heard, call)
    )
    return first == second


class Recogniser:
    def __init__(self, model: str) -> None:
        self._processor = WhisperProcessor.from_pretrained(model)
        self._model = WhisperForConditionalGeneration.from_pretrained(model)

    def hear(self, clip: Path) -> str:
        samples, _ = soundfile.read(clip)
        spectrum = np.fft.rfft(np.pad(samples, RATE // 4))
        count = (len(samples) + RATE // 2) * WHISPER_RATE // RATE
        audio = np.fft.irfft(spectrum[: count // 2 + 1], count)
        inputs = self._processor(audio, sampling_rate=WHISPER_RATE, return_tensors="pt")
        tokens = self._model.generate(inputs.input_features, language="en", max_length=16)
        return self._processor.batch_decode(tokens, skip_special_tokens=True)[0].strip()


def speak(voice: PiperVoice, call: str, clip: Path) -> None:
    # Without the comma, the voice swallows the end of the first word.
    sentence = re.sub(r"^(Player|Banker|Tie) ", r"\1, ", " ".join(words(call)).capitalize())
    sentence += "!" if call == NO_MORE_BETS else "."  # Said flatly, "bets" comes out as "bits".
    [chunk] = voice.synthesize(sentence, SynthesisConfig(length_scale=1.1, noise_scale=0.5))
    samples = chunk.audio_float_array
    loud = np.flatnonzero(abs(samples) > 0.008)
    trimmed = samples[max(loud[0] - 400, 0) : loud[-1] + 1500]
    soundfile.write(clip, 0.7 * trimmed, RATE, compression_level=0.8)


def record(clips: dict[str, Path]) -> None:
    model, _ = (hf_hub_download("rhasspy/piper-voices", VOICE + end) for end in ("", ".json"))
    voice, recognisers = PiperVoice.load(model), [Recogniser(each) for each in LISTENERS]
    for call, clip in clips.items():
        for _ in range(0 if clip.exists() else TAKES):
            speak(voice, call, clip)
            if all(sounds_the_same(each.hear(clip), call) for each in recognisers):
                break
            clip.unlink()
    print("Still missing:", [call for call, clip in clips.items() if not clip.exists()])


def check(clips: dict[str, Path]) -> None:
    recogniser = Recogniser(LISTENERS[-1])
    heard = {call: recogniser.hear(clip) for call, clip in clips.items()}
    wrong = {call: text for call, text in heard.items() if not sounds_the_same(text, call)}
    print(f"Whisper heard {len(clips) - len(wrong)} of {len(clips)} exactly. Others: {wrong}")


if __name__ == "__main__":
    job = check if "--check" in sys.argv else record
    job({call: asset(f"sounds/calls/{call}.ogg") for call in every_call()})
