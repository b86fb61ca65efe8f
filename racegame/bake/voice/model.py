"""Runs the Kokoro speech model, which is used here alone, and is neither committed nor given to players."""

from pathlib import Path
from typing import NamedTuple

import espeakng_loader
import msgspec
import numpy as np
import onnx
import onnxruntime
from huggingface_hub import hf_hub_download
from phonemizer.backend import EspeakBackend
from phonemizer.backend.espeak.wrapper import EspeakWrapper

from racegame.bake.sounds.dsp import Signal

REPOSITORY = "onnx-community/Kokoro-82M-v1.0-ONNX"
REVISION = "1939ad2a8e416c0acfeecc08a694d14ef25f2231"
VOICE = "voices/bm_george.bin"
RATE = 24000
FRAME = 600  # samples, in which the model counts the length of each phoneme
STYLE_SIZE = 256

# Two values inside the model's graph: the frames of each phoneme, and the pitch in hertz.
LENGTHS = "/encoder/Clip_output_0"
PITCH = "/encoder/F0_proj/Conv_output_0"

# ruff: noqa: RUF001 (phonemes look like other letters)
# The model spells these sounds with letters of its own, where eSpeak uses two.
RESPELLINGS = {
    "eɪ": "A",
    "aɪ": "I",
    "aʊ": "W",
    "ɔɪ": "Y",
    "əʊ": "Q",
    "dʒ": "ʤ",
    "tʃ": "ʧ",
    "eə": "ɛː",
    "iə": "ɪə",
    "wˌɒn": "wˈʌn",  # and eSpeak leaves the "one" of "number one" unstressed
}


class Speech(NamedTuple):
    """A sentence as the model has spoken it."""

    samples: Signal
    starts: list[int]  # the sample at which each phoneme starts, and then that at which the last ends


class Model:
    """The model, with its pitch made adjustable and the timing of its phonemes laid open."""

    def __init__(self, folder: Path | None) -> None:
        """`folder` is laid out as the model's repository is. Without one, the files come from the hub."""
        tokenizer = msgspec.json.decode(_file("tokenizer.json", folder).read_bytes())
        self._ids: dict[str, int] = tokenizer["model"]["vocab"]
        self._styles = np.fromfile(_file(VOICE, folder), np.float32).reshape(-1, 1, STYLE_SIZE)
        graph = _opened_up(onnx.load(_file("onnx/model.onnx", folder)))
        self._session = onnxruntime.InferenceSession(graph.SerializeToString())
        EspeakWrapper.set_library(espeakng_loader.get_library_path())
        EspeakWrapper.set_data_path(espeakng_loader.get_data_path())
        self._espeak = EspeakBackend("en-gb", preserve_punctuation=True, with_stress=True)

    def phonemes(self, text: str) -> str:
        """Return British English text as the model's phonemes, with its spaces and punctuation."""
        spelt: str = self._espeak.phonemize([text], strip=True)[0]
        for espeaks, models in RESPELLINGS.items():
            spelt = spelt.replace(espeaks, models)
        return spelt

    def speak(self, phonemes: str, speed: float, semitones: float) -> Speech:
        """Raising the pitch inside the model leaves the voice its own size, as resampling would not."""
        ids = [self._ids[phoneme] for phoneme in phonemes]
        inputs = {
            "input_ids": np.array([[0, *ids, 0]]),
            "style": self._styles[len(ids)],
            "speed": np.array([speed], np.float32),
            "pitch": np.array([2 ** (semitones / 12)], np.float32),
        }
        samples, lengths = self._session.run(["waveform", LENGTHS], inputs)
        ends = np.cumsum(lengths.ravel()).astype(int) * FRAME
        return Speech(samples.ravel().astype(np.float64), starts=ends[:-1].tolist())


def _file(name: str, folder: Path | None) -> Path:
    return folder / name if folder else Path(hf_hub_download(REPOSITORY, name, revision=REVISION))


def _opened_up(model: onnx.ModelProto) -> onnx.ModelProto:
    """Add an input that multiplies the pitch, and an output with the length of each phoneme."""
    graph = model.graph
    index = next(index for index, node in enumerate(graph.node) if PITCH in node.output)
    graph.node[index].output[0] = "own_pitch"
    graph.node.insert(index + 1, onnx.helper.make_node("Mul", ["own_pitch", "pitch"], [PITCH]))
    graph.input.append(onnx.helper.make_tensor_value_info("pitch", onnx.TensorProto.FLOAT, [1]))
    graph.output.append(onnx.helper.make_tensor_value_info(LENGTHS, onnx.TensorProto.FLOAT, None))
    return model
