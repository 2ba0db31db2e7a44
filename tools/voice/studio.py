"""The models and the codec: Piper speaks, Opus packs, and Whisper listens."""

import io
from typing import Any

import av
import numpy as np
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from piper import PiperVoice, SynthesisConfig
from transformers import WhisperForConditionalGeneration, WhisperProcessor

from tools.voice.script import Script

Samples = NDArray[np.float32]

LEVEL, PEAK = -22, -4  # In dBFS. The level is the RMS of the frames that aren't silent.
NOISE = 0.4, 0.4  # How much Piper varies its sound and its rhythm.
SILENCE = -48  # In dB under the loudest frame.
FRAME_SECONDS = 0.01
MARGIN_FRAMES = 4  # Kept round the speech, for its softest consonants.
PAUSE_SECONDS = 0.3  # Between sentences.
BITS_A_SECOND = 15_000
WHISPER_RATE = 16_000


class Reader:
    def __init__(self, voice: str) -> None:
        model, config = (
            hf_hub_download("rhasspy/piper-voices", f"{voice}.{kind}")
            for kind in ("onnx", "onnx.json")
        )
        self._voice = PiperVoice.load(model, config)
        self._rate: int = self._voice.config.sample_rate

    def take(self, script: Script) -> bytes:
        """As Ogg Opus. No two takes are the same."""
        config = SynthesisConfig(None, script.length_scale, *NOISE)
        pause = np.zeros(int(PAUSE_SECONDS * self._rate), np.float32)
        parts: list[Samples] = []
        for sentence in self._sentences(script):
            ids = self._voice.phonemes_to_ids(list(sentence))
            parts += [pause, self._mastered(self._voice.phoneme_ids_to_audio(ids, config))]
        return _encoded(np.concatenate(parts[1:]), self._rate)

    def _sentences(self, script: Script) -> list[str]:
        """As phonemes. Piper's own [[markup]] for them loses the punctuation that follows."""
        sentences = ["".join(sentence) for sentence in self._voice.phonemize(script.text)]
        for word, right in script.respelt.items():
            wrong = "".join(self._voice.phonemize(word)[0])
            sentences = [sentence.replace(wrong, right) for sentence in sentences]
        return sentences

    def _mastered(self, samples: Samples) -> Samples:
        size = int(FRAME_SECONDS * self._rate)
        power = np.square(samples[: len(samples) // size * size]).reshape(-1, size).mean(axis=1)
        loud = np.flatnonzero(power > power.max() * 10 ** (SILENCE / 10))
        first, last = max(0, loud[0] - MARGIN_FRAMES), loud[-1] + 1 + MARGIN_FRAMES
        kept = (
            samples[first * size : last * size] * 10 ** (LEVEL / 20) / np.sqrt(power[loud].mean())
        )
        from_an_end = np.minimum(np.arange(len(kept)), np.arange(len(kept))[::-1])
        return np.asarray(
            kept * _limiter(kept, size) * np.minimum(1, from_an_end / size), np.float32
        )


def _limiter(samples: Samples, reach: int) -> Samples:
    """A gain that dips smoothly round each peak, so that one peak doesn't quieten a sentence."""
    needed = 1 / np.maximum(1, np.abs(samples) / 10 ** (PEAK / 20))
    padded = np.pad(needed, 2 * reach, constant_values=1)
    least = np.lib.stride_tricks.sliding_window_view(padded, 2 * reach + 1).min(axis=1)
    window = np.hanning(2 * reach + 1)
    return np.asarray(np.convolve(least, window / window.sum(), "valid"), np.float32)


def _encoded(samples: Samples, rate: int) -> bytes:
    file = io.BytesIO()
    with av.open(file, "w", "ogg", {"fflags": "+bitexact", "page_duration": "20000000"}) as ogg:
        options = {"application": "voip", "frame_duration": "60", "b": str(BITS_A_SECOND)}
        stream = ogg.add_stream("libopus", 24_000, options, layout="mono")
        frame = av.AudioFrame.from_ndarray(samples[None], "flt", "mono")
        frame.sample_rate, frame.pts = rate, 0
        ogg.mux([*stream.encode(frame), *stream.encode(None)])
    return file.getvalue()


def decoded(clip: bytes) -> Samples:
    """At Whisper's rate."""
    resampler = av.AudioResampler("flt", "mono", WHISPER_RATE)
    with av.open(io.BytesIO(clip), "r") as ogg:
        frames = [
            out for frame in (*ogg.decode(audio=0), None) for out in resampler.resample(frame)
        ]
    return np.concatenate([frame.to_ndarray()[0] for frame in frames])


def seconds(clip: bytes) -> float:
    return len(decoded(clip)) / WHISPER_RATE


class Listener:
    """It hears each clip alone, as it is shipped, and is given no hint of the words."""

    def __init__(self, model: str) -> None:
        self._processor = WhisperProcessor.from_pretrained(model)
        self._model: Any = WhisperForConditionalGeneration.from_pretrained(model)

    def hear(self, clip: bytes) -> str:
        samples = np.pad(decoded(clip), WHISPER_RATE // 4)
        given = self._processor(samples, sampling_rate=WHISPER_RATE, return_tensors="pt")
        tokens = self._model.generate(given.input_features, language="en", max_new_tokens=80)
        return str(self._processor.batch_decode(tokens, skip_special_tokens=True)[0]).strip()
