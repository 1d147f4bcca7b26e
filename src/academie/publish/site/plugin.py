"""The MkDocs plugin: it adds the edition's pages to the manual's."""

import logging
from collections.abc import Callable
from pathlib import Path
from typing import Any

from mkdocs.config import base, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page as MkDocsPage
from mkdocs.utils.templates import TemplateContext

from academie.audit.check import check
from academie.audit.options import AuditOptions
from academie.errors import AcademieError, Faults
from academie.locations import find_corpus
from academie.publish.site import folder, search
from academie.publish.site.attachments import write_attachments
from academie.publish.site.metadata import citation_tags
from academie.publish.site.pages import rendering
from academie.publish.site.prepare import Preparer
from academie.publish.site.publication import Publication

_log = logging.getLogger("mkdocs.plugins.academie")
# The manual's other pages follow, in the order of their names.
_FIRST = (
    *(
        "index",
        "site",
        "cases",
        "questions",
        "players",
        "audit",
        "text",
        "exports",
        "language",
        "pieces",
        "library",
        "tutorial",
    ),
    *("workbench", "ingest", "cleaner", "proofing", "review", "collation"),
    *("commands", "limits", "python", "speed"),
)


class Options(base.Config):  # type: ignore[no-untyped-call]
    corpus = config_options.Optional(config_options.Dir(exists=True))


class EditionPlugin(BasePlugin[Options]):  # type: ignore[no-untyped-call]
    """`academie site` sets `site` itself. Under `mkdocs`, the plugin checks the corpus."""

    site: Publication | None = None
    _pages: dict[str, rendering.Page]
    _manual: list[search.SearchEntry]

    def _checked(self) -> Publication:
        report = check(find_corpus(self.config.corpus))
        if report.errors:
            raise Faults(report.errors)
        # Not as warnings: they are shown on the site, and must not stop a strict build.
        for fault in (*report.warnings, *report.failed):
            _log.info(str(fault))
        return Preparer(_log.info)(report, (), {}, AuditOptions())

    def on_config(self, config: MkDocsConfig) -> None:
        try:
            folder.refuse_foreign(Path(config.site_dir))
            self._site = self.site or self._checked()
        except AcademieError as error:
            raise PluginError(str(error)) from None
        config.site_name = self._site.edition.title
        config.theme.dirs.insert(0, str(rendering.TEMPLATES / "theme"))
        # Both would need to know the server's address.
        config.theme.static_templates.clear()

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        folder.claim(Path(config.site_dir))

    def on_files(self, files: Files, *, config: MkDocsConfig) -> None:
        # Material's scripts serve its header and search, and the site has its own.
        for file in [asset for asset in files if asset.src_uri.startswith("assets/javascripts/")]:
            files.remove(file)
        manual = sorted(document.src_uri for document in files.documentation_pages())
        first = [name for stem in _FIRST if (name := f"manual/{stem}.md") in manual]
        config.nav = list(dict.fromkeys([*first, *manual]))
        self._pages, self._manual = {}, []
        for page in rendering.pages_of(self._site):
            name = page.path.removesuffix(".html") + ".md"
            self._pages[name] = page
            file = File.generated(config, name, content="", inclusion=InclusionLevel.NOT_IN_NAV)
            file.dest_uri = page.path
            files.append(file)

    def on_page_context(
        self, context: TemplateContext, *, page: MkDocsPage, config: MkDocsConfig, nav: Navigation
    ) -> TemplateContext:
        # Rendered only now, one at a time, so that a whole book is never in memory as HTML.
        own = self._pages.get(page.file.src_uri)
        if not own:
            self._manual += search.manual_entries(page.url, page.title or "", page.content or "")
        added: Any = context
        added.update(site=self._site, own=own, body=own and rendering.render(self._site, own))
        title = own.title if own else page.title or ""
        added.update(citation_tags=citation_tags(self._site, title))
        return context

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        write_attachments(self._site, self._manual, Path(config.site_dir))
        folder.record(Path(config.site_dir))

    def on_serve(
        self, server: LiveReloadServer, *, config: MkDocsConfig, builder: Callable[..., None]
    ) -> None:
        server.watch(str(self._site.edition.corpus))
