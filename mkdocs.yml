site_name: alife
strict: true
theme:
  name: mkdocs
  highlightjs: false
validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn
markdown_extensions:
  - toc: { permalink: true }
nav:
  - index.md
  - Tutorials:
      - tutorials/pet.md
      - tutorials/share.md
      - tutorials/evolve.md
      - tutorials/debug.md
      - tutorials/make-a-world.md
  - Guides:
      - guide/window.md
      - guide/teaching.md
      - guide/lives.md
      - guide/friends.md
      - guide/machines.md
      - guide/wilds.md
      - guide/inspector.md
      - guide/atlas.md
      - guide/editor.md
      - guide/eggs.md
      - guide/breeds.md
      - guide/creatures-import.md
      - guide/evolution.md
      - guide/organs.md
      - guide/natural-history.md
      - guide/studies.md
      - guide/python.md
      - guide/rl.md
      - guide/scripting.md
  - Reference:
      - reference/commands.md
      - reference/api.md
      - reference/brain.md
      - reference/genomes.md
      - reference/names.md
      - reference/worlds.md
      - reference/scenarios.md
      - reference/formats.md
      - reference/limits.md
      - reference/glossary.md
  - Evidence:
      - evidence/learning.md
      - evidence/lives.md
      - evidence/evolution.md
      - evidence/natural-history.md
      - evidence/speed.md
  - The code:
      - code/architecture.md
      - code/extending.md
