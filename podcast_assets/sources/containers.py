"""Look into a media file without letting it make FFmpeg open other files or addresses, as a playlist would."""

from typing import TYPE_CHECKING, BinaryIO

if TYPE_CHECKING:
    from av.container import InputContainer


def open_container(file: BinaryIO) -> "InputContainer":
    import av

    return av.open(file, "r", container_options={"protocol_whitelist": "none"}, metadata_errors="replace")
