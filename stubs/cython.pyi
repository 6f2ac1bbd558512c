"""As much of Cython's pure-Python mode as the kernels use. Their C types are all in the .pxd files."""

from contextlib import AbstractContextManager
from typing import Any

compiled: bool
nogil: AbstractContextManager[None]
p_char: object
p_short: object

def cast(c_type: object, value: object) -> Any: ...
