# yaml-language-server: $schema=../../schemas/rubric.schema.json
format: 1
title: Hexapawn
game: hexapawn
reference: reference
board: {files: 3, ranks: 3}
tasks:
  - {id: moves, title: Moves, points: 6, cases: cases.yaml}
  - {id: endings, title: Endings, points: 4, junit: tests}
