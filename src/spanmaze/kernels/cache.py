"""Numba's cache of machine code, changed so that a damaged or unwritable file costs only a recompile."""

import pickle
import zlib
from contextlib import suppress
from typing import Any

from numba.core.caching import FunctionCache
from numba.core.runtime import rtsys
from numba.core.serialize import dumps


class ForgivingCache(FunctionCache):  # type: ignore[misc]
    """Entries are compressed for the sake of zlib's checksum: to load damaged machine code would end the process."""

    def load_overload(self, types: Any, context: Any) -> Any:
        """The code for arguments of these types, or None if it must be compiled."""
        rtsys.initialize(context)  # all that ready code needs; Numba's own cache also loads the compiler and SciPy
        key = self._index_key(types, context.codegen())
        try:
            if entry := self._cache_file.load(key):
                saved_key, code = pickle.loads(zlib.decompress(entry))
                if saved_key == key:  # after a failed write, the index may name the file of other types
                    return self._impl.rebuild(context, code)
        except Exception:  # a damaged pickle raises errors of every kind
            with suppress(OSError):
                self.flush()
        return None

    def save_overload(self, types: Any, compiled: Any) -> None:
        with suppress(Exception):
            if self._impl.check_cachable(compiled):
                key = self._index_key(types, compiled.codegen)
                self._cache_file.save(key, zlib.compress(dumps((key, self._impl.reduce(compiled))), 1))
