"""Names for the kinds of array that pass between the layers."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Flags: TypeAlias = NDArray[np.bool_]
Bytes: TypeAlias = NDArray[np.uint8]
Words: TypeAlias = NDArray[np.uint64]
Floats: TypeAlias = NDArray[np.float64]
Indices: TypeAlias = NDArray[Any]  # whole numbers, as narrow as the job allows
Weights: TypeAlias = NDArray[Any]  # any numbers that can be compared
