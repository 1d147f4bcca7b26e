"""Finding the image of a page."""

from pathlib import Path, PurePosixPath

# Those that a browser shows come first.
SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".tif", ".tiff", ".jp2")
_SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff", b"RIFF", b"GIF8", b"II*\0", b"MM\0*", b"\0\0\0\x0cjP")


def as_path(named: str) -> PurePosixPath:
    return PurePosixPath(named.replace("\\", "/"))


def _is_image(path: Path, within: Path) -> bool:
    try:
        if not path.is_file() or not path.resolve().is_relative_to(within):
            return False
        with path.open("rb") as file:
            return file.read(8).startswith(_SIGNATURES)
    except (OSError, ValueError):
        return False


def find_image(ocr_file: Path, named: str, *, only_page: bool) -> Path | None:
    """The image that an OCR file names, or the one that shares its name.

    An image that is found gets published. So the search keeps to the file's folder and the one
    above, whatever path the file gives, and takes nothing but images.
    """
    folder = ocr_file.parent.resolve()
    path = as_path(named)
    stems = [path.stem] if path.stem else []
    if only_page:
        stems += [ocr_file.stem, Path(ocr_file.stem).stem]
    folders = [folder, folder / "images", folder.parent / "images"]
    if named and not path.is_absolute():
        folders = [folder / path.parent, *folders, folder.parent / path.parent]
    candidates = (
        place / f"{stem}{spelled}"
        for stem in dict.fromkeys(stems)
        for suffix in SUFFIXES
        for spelled in (suffix, suffix.upper())
        for place in dict.fromkeys(folders)
    )
    return next((found for found in candidates if _is_image(found, folder.parent)), None)
