"""The few instruments from which every sound is made. Times are in seconds and pitches in hertz."""

import math
from collections.abc import Iterable
from random import Random

RATE = 44_100

Signal = list[float]


def rustle(random: Random, seconds: float, start: float, end: float, swell: float) -> Signal:
    """Paper on paper: noise whose pitch glides, loudest after the share `swell` of its length."""
    length = _samples(seconds)
    pitches = (start * (end / start) ** (index / length) for index in range(length))
    skew = math.log(0.5) / math.log(swell)
    return [
        sample * math.sin(math.pi * (index / length) ** skew) ** 2
        for index, sample in enumerate(_noise(random, pitches))
    ]


def tap(random: Random, pitch: float, decay: float) -> Signal:
    """Something struck that does not ring."""
    return _struck(_noise(random, [pitch] * _samples(8 * decay)), attack=0.0012, decay=decay)


def tone(pitch: float, decay: float, attack: float = 0.003) -> Signal:
    wave = [math.sin(math.tau * pitch * index / RATE) for index in range(_samples(6 * decay))]
    return _struck(wave, attack, decay)


def bar(pitch: float, decay: float) -> Signal:
    """A tuned bar under a soft mallet. Its overtones die first."""
    return mix(
        (0, 1, tone(pitch, decay)),
        (0, 0.2, tone(2 * pitch, decay / 2)),
        (0, 0.09, tone(4 * pitch, decay / 5)),
    )


def mix(*parts: tuple[float, float, Signal]) -> Signal:
    """Adds up parts given as (start, peak, signal)."""
    total = [0.0] * max(_samples(start) + len(signal) for start, _, signal in parts)
    for start, peak, signal in parts:
        gain = peak / max(map(abs, signal))
        for index, sample in enumerate(signal, _samples(start)):
            total[index] += gain * sample
    return total


def master(signal: Signal, decibels: float) -> Signal:
    """Takes out rumble, DC and hiss, fades the end, and sets the loudness of the loudest 50 ms."""
    signal = [*signal, *[0.0] * _samples(0.02)]
    signal = [sample - low for sample, low in zip(signal, _smooth(signal, 70), strict=True)]
    signal = _smooth(_smooth(signal, 6500), 6500)
    window, fade = _samples(0.05), _samples(0.02)
    loudest = max(
        math.hypot(*signal[start : start + window]) for start in range(0, len(signal), window // 10)
    )
    gain = 10 ** (decibels / 20) * math.sqrt(window) / loudest
    return [gain * sample * min(1, (len(signal) - 1 - index) / fade) for index, sample in enumerate(signal)]


def _noise(random: Random, pitches: Iterable[float]) -> Signal:
    """White noise through a broad band-pass filter, one sample for each pitch."""
    signal, low, band = [], 0.0, 0.0
    for pitch in pitches:
        step = 2 * math.sin(math.pi * pitch / RATE)
        low += step * band
        band += step * (2 * random.random() - 1 - low - band)
        signal.append(band)
    return signal


def _struck(signal: Signal, attack: float, decay: float) -> Signal:
    return [
        sample
        * math.sin(math.pi / 2 * min(1, index / RATE / attack)) ** 2
        * math.exp(-index / RATE / decay)
        * min(1, 5 * (1 - index / len(signal)))
        for index, sample in enumerate(signal)
    ]


def _smooth(signal: Signal, pitch: float) -> Signal:
    step = 1 - math.exp(-math.tau * pitch / RATE)
    level = 0.0
    return [level := level + step * (sample - level) for sample in signal]


def _samples(seconds: float) -> int:
    return round(seconds * RATE)
