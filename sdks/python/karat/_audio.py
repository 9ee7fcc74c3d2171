"""Sound, made from NumPy's arrays."""

from collections.abc import Iterable, Iterator
from typing import Unpack

import numpy as np
from numpy.typing import ArrayLike

from karat import _binding
from karat._api import Asset, AudioBase, SoundDef, SoundDefOptions


class Audio(AudioBase):
    """A game's sound. What a frame asks for is heard from the end of that frame, all at once."""

    def create(
        self,
        /,
        name: str,
        samples: Iterable[float] | ArrayLike,
        def_: SoundDef | None = None,
        **options: Unpack[SoundDefOptions],
    ) -> Asset:
        """Makes a sound from samples between -1 and 1, or replaces the one with this name.

        An array of shape `(frames, 2)` is stereo.
        """
        if isinstance(samples, np.ndarray) and np.issubdtype(samples.dtype, np.integer):
            raise TypeError(
                f"samples are floats from -1 to 1, not {samples.dtype}; "
                "divide them by their full scale, which is 32768 for int16"
            )
        array = np.asarray(list(samples) if isinstance(samples, Iterator) else samples, np.float32)
        if array.ndim != 1:
            columns = array.shape[1] if array.ndim == 2 else 0
            if columns not in (1, 2) or options.setdefault("channels", columns) != columns:
                raise ValueError(
                    f"the samples have the shape {array.shape}, but it must be (samples,) "
                    "or (frames, channels), with 1 or 2 channels"
                )
        return super().create(name, array.ravel(), def_ or SoundDef(), **options)


_binding.bind_class("Audio", Audio)
