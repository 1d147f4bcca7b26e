"""Building the site, and serving it while it is edited."""

from collections.abc import Callable, Iterable
from pathlib import Path

from mkdocs.commands.build import build
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException
from mkdocs.livereload import LiveReloadServer

from academie.errors import AcademieError, Place
from academie.locations import BUNDLED
from academie.publish.site import folder
from academie.publish.site.plugin import EditionPlugin
from academie.publish.site.publication import Publication

_PROSE = BUNDLED / "site"
_SETTINGS = Path(__file__).with_name("mkdocs.yml")
_HOST = "127.0.0.1"


def refuse_misplaced(out: Path, corpus: Path) -> None:
    for name, inputs in (("the corpus", corpus), ("the site's own sources", _PROSE)):
        if out.resolve().is_relative_to(inputs.resolve()):
            hint = "Choose another folder with --out."
            raise AcademieError(f"this folder is within {name}", Place(str(out)), hint)
    folder.refuse_foreign(out)


def _configured(site: Publication, draft: Path) -> MkDocsConfig:
    # Not `load_config`, which needs a real standard input, and so fails in a notebook.
    config = MkDocsConfig(str(_SETTINGS))
    with _SETTINGS.open("rb") as file:
        config.load_file(file)
    config.load_dict({"docs_dir": str(_PROSE), "site_dir": str(draft.resolve())})
    for name, error in config.validate()[0]:
        raise AcademieError(
            f"MkDocs cannot use its '{name}': {error}", hint="Install academie again."
        )
    plugin = config.plugins["academie"]
    assert isinstance(plugin, EditionPlugin)
    plugin.site = site
    return config


def build_site(site: Publication, out: Path) -> None:
    with folder.draft_of(out) as draft:
        try:
            build(_configured(site, draft))
        except MkDocsException as error:
            raise AcademieError(f"the site could not be built: {error.message}") from None


def serve_site(
    out: Path,
    port: int,
    watched: Iterable[Path],
    rebuild: Callable[[], object],
    announce: Callable[[str], None],
) -> None:
    """Serves to this computer alone, until interrupted. Open pages reload after each rebuild."""

    def builder() -> None:
        rebuild()

    server = LiveReloadServer(builder, _HOST, port, str(out))
    for path in (*watched, _PROSE):
        server.watch(str(path))
    announce(f"http://{_HOST}:{port}/")
    try:
        server.serve()  # type: ignore[no-untyped-call]
    except OSError as error:
        hint = "Choose another with --port."
        raise AcademieError(f"cannot serve on port {port}: {error.strerror}", hint=hint) from None
    finally:
        server.shutdown()
