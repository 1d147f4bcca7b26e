# The plugin puts the edition's title in place of this name, and makes the navigation.
site_name: Académie
# Addresses that end in .html work on any server, and from a folder on a disk.
use_directory_urls: false
theme:
  name: material
  font: false
  favicon: assets/icon.svg
plugins:
  - academie
markdown_extensions:
  - admonition
  - tables
  - toc: {toc_depth: 3}
  - pymdownx.highlight
  - pymdownx.superfences
exclude_docs: /assets/screenshot.png
validation:
  anchors: warn
