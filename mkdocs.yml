# For `mkdocs build` and `mkdocs serve` in a checkout. `academie site` shares the inherited part.
INHERIT: src/academie/publish/site/mkdocs.yml
docs_dir: site
site_dir: build/site
