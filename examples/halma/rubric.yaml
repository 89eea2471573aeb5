# yaml-language-server: $schema=../../schemas/rubric.schema.json
title: Halma
rules: rules
seed: published-example
tasks:
  - {id: init, title: Initialise the game, points: 10, derive: opening}
  - {id: files, title: Load and save, points: 15, derive: files}
  - {id: play, title: Play, points: 63, derive: play}
  - id: bonus
    title: Bonus
    points: 12
    parts:
      - {id: targets, title: Possible moves, points: 4, derive: targets}
      - {id: undo, title: Undo, points: 5, derive: undo}
      - {id: machine, title: Machine player, points: 3, derive: machine}
