"""Finding the image of a page."""

import re
from pathlib import Path, PurePosixPath

# Those that a browser shows come first.
SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".tif", ".tiff", ".jp2", ".j2k", ".bmp")
SIGNATURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|RIFF.{4}WEBP|GIF8[79]a|II[*+]\0|MM\0[*+]|\0\0\0\x0cjP|\xff\x4f\xff\x51"
    rb"|BM.{4}\0{4}",
    re.DOTALL,
)


def as_path(named: str) -> PurePosixPath:
    return PurePosixPath(named.replace("\\", "/"))


def is_image(path: Path, within: Path | None = None) -> bool:
    try:
        if not path.is_file() or (within and not path.resolve().is_relative_to(within)):
            return False
        with path.open("rb") as file:
            return bool(SIGNATURE.match(file.read(16)))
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
    if "_" in path.stem:  # the Internet Archive's NAME_jp2/NAME_0001.jp2
        folders.append(folder / f"{path.stem.rpartition('_')[0]}_jp2")
    if folder.name.lower() in ("page", "alto"):  # as Transkribus exports them
        folders.append(folder.parent)
    if named and not path.is_absolute():
        folders = [folder / path.parent, *folders, folder.parent / path.parent]
    candidates = (
        place / f"{stem}{spelled}"
        for stem in dict.fromkeys(stems)
        for suffix in SUFFIXES
        for spelled in (suffix, suffix.upper())
        for place in dict.fromkeys(folders)
    )
    return next((found for found in candidates if is_image(found, folder.parent)), None)
