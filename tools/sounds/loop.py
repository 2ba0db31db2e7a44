"""Lay parts out bar by bar and mix them down to a loop."""

from dataclasses import dataclass

import numpy as np

from tools.sounds.instruments import Voice
from tools.sounds.notation import hz, length, notes
from tools.sounds.synth import Wave, frames, pan, reverb, wrap


@dataclass(frozen=True)
class Player:
    voice: Voice
    gain: float
    position: float = 0


class Loop:
    def __init__(self, bars: int, steps: int, step: float, swing: float = 0) -> None:
        """A bar has `steps` steps of `step` seconds. Odd steps come `swing` of a step late."""
        self.steps = steps
        self.step = step
        self.swing = swing
        self.mix: Wave = np.zeros((frames(bars * steps * step), 2))
        self.random = np.random.default_rng(bars)

    def play(self, player: Player, first_bar: int, text: str) -> None:
        """Play bars that are separated by `|`."""
        for number, bar in enumerate(text.split("|"), first_bar):
            if length(bar) != self.steps:
                raise ValueError(f"bar {number} is not {self.steps} steps long: {bar.strip()}")
            for at, steps, name in notes(bar):
                start, end = self._seconds(at), self._seconds(at + steps)
                # Small slips of time and touch keep repeats from sounding mechanical.
                late = self.random.uniform(0, 0.012)
                touch = self.random.uniform(0.85, 1) * (1 if at == 0 else 0.88)
                wave = player.gain * touch * player.voice(hz(name), end - start)
                first = frames(number * self.steps * self.step + start + late)
                self.mix[(first + np.arange(len(wave))) % len(self.mix)] += pan(
                    wave, player.position
                )

    def comp(self, player: Player, first_bar: int, pattern: str, chords: list[str]) -> None:
        """Play one pattern to each chord, where `{0}` stands for the chord's first note."""
        self.play(player, first_bar, "|".join(pattern.format(*chord.split()) for chord in chords))

    def finish(self, room: float, wet: float) -> Wave:
        return wrap(reverb(self.mix, room, wet), len(self.mix))

    def _seconds(self, step: float) -> float:
        return (step + self.swing * (step % 2 == 1)) * self.step
