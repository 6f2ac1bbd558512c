"""As much of Cython's pure-Python mode as the kernels use. Their C types are all in the .pxd files."""

from contextlib import AbstractContextManager

compiled: bool
nogil: AbstractContextManager[None]
