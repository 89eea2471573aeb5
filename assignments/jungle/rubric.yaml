# yaml-language-server: $schema=../../schemas/rubric.schema.json
format: 1
title: Jungle
game: jungle
# The hidden cases come from this seed. For a real course, choose your own and keep it private.
seed: published-example
limits: {case: 2s, submission: 120s, memory: 256m}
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
