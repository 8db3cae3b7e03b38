"""Piper, which speaks, and Whisper, which listens. Each uses one thread."""

import json
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import onnxruntime
from ctranslate2.converters import TransformersConverter
from faster_whisper import WhisperModel
from huggingface_hub import hf_hub_download
from piper import PiperConfig, PiperVoice, SynthesisConfig
from scipy import signal

from . import clips

VOICE = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"


@cache
def _speaker() -> PiperVoice:
    model, settings = (hf_hub_download("rhasspy/piper-voices", VOICE + e) for e in ("", ".json"))
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return PiperVoice(
        session=onnxruntime.InferenceSession(model, options),
        config=PiperConfig.from_dict(json.loads(Path(settings).read_bytes())),
    )


@cache
def _listener(size: str) -> WhisperModel:
    with TemporaryDirectory() as folder:
        converter = TransformersConverter(f"openai/whisper-{size}", copy_files=["tokenizer.json"])
        converter.convert(folder, quantization="int8", force=True)
        return WhisperModel(folder, device="cpu", compute_type="int8", cpu_threads=1)


def speak(line: str, lift: float, length: float) -> clips.Wave:
    """A new take, with pitch and formants times `lift`, and the usual duration times `length`.

    Piper speaks slowly and the take is played fast, which leaves no pitch shifter's artefacts.
    """
    voice = _speaker()
    phonemes = [sound for sentence in voice.phonemize(line) for sound in (*sentence, " ")][:-1]
    settings = SynthesisConfig(length_scale=lift * length)
    wave = np.asarray(voice.phoneme_ids_to_audio(voice.phonemes_to_ids(phonemes), settings), float)
    return np.asarray(
        signal.resample(wave, clips.samples(len(wave) / voice.config.sample_rate / lift))
    )


def listen(path: Path, size: str) -> str:
    """What one size of Whisper hears in a file, with no hint of what it should be."""
    wave = np.pad(clips.read(path, 16_000), 3_200).astype(np.float32)
    parts, _ = _listener(size).transcribe(
        wave, language="en", beam_size=1, temperature=0, without_timestamps=True, max_new_tokens=20
    )
    return "".join(part.text for part in parts).strip()
