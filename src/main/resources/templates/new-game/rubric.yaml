# yaml-language-server: $schema=schemas/rubric.schema.json
format: 1
title: {{quoted}}
rules: rules
# The hidden cases come from this seed. Keep it private.
seed: {{seed}}
tasks:
  - {id: init, title: Initialise the game, points: 10, derive: opening}
  - {id: files, title: Load and save, points: 15, derive: files}
  - {id: play, title: Play, points: 60, derive: play}
  - id: bonus
    title: Bonus
    points: 15
    parts:
      - {id: targets, title: Possible moves, points: 4, derive: targets}
      - {id: undo, title: Undo, points: 5, derive: undo}
      - {id: machine, title: Machine player, points: 6, derive: machine}
