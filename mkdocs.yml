site_name: Eldest
theme:
  name: readthedocs
  highlightjs: false
hooks:
  - scripts/manual.py
validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn
nav:
  - Eldest: index.md
  - Playing:
      - At the table: playing.md
      - The app: app.md
      - With friends: friends.md
      - Hints and reviews: review.md
      - Practice: practice.md
      - Scoring real cards: scoring.md
      - Languages: languages.md
      - Club nights and leagues: events.md
      - The command line: command-line.md
      - Hosting: hosting.md
  - Programming:
      - The Python API: python.md
      - The record format: records.md
      - The HTTP API: http-api.md
      - Bots: bots.md
      - The arena: arena.md
      - Research: research.md
      - Your own game: own-game.md
  - The project:
      - Figures: figures.md
      - Architecture: architecture.md
      - Contributing: contributing.md
