"""Zarr and Dask are optional."""

from importlib import import_module

from spanmaze.base.errors import SpanmazeError


def require_extra(module: str, purpose: str) -> None:
    try:
        import_module(module)
    except ImportError:
        raise SpanmazeError(f"{purpose} needs the extra scale. Run: pip install 'spanmaze[scale]'") from None
