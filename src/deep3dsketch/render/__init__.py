"""Soft and hard silhouettes, line drawings and shaded pictures, all without OpenGL."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from deep3dsketch.render.autograd import soft_silhouette

__all__ = ["soft_silhouette"]


def __getattr__(name: str) -> Any:
    # Only this function needs PyTorch; the rest of the folder must import without it.
    if name == "soft_silhouette":
        from deep3dsketch.extras import needing

        with needing("train"):
            from deep3dsketch.render.autograd import soft_silhouette
        return soft_silhouette
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
