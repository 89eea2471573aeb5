# yaml-language-server: $schema=../../schemas/rubric.schema.json
format: 1
title: Draughts
game: draughts
# The hidden cases come from this seed. For a real course, choose your own and keep it private.
seed: published-example
limits: {case: 2s, submission: 120s, memory: 256m}
tasks:
  - {id: init, title: Initialise the game, points: 10, derive: opening}
  - {id: files, title: Load and save, points: 15, derive: files}
  - id: play
    title: Play
    points: 60
    derive: play
    requirements:
      - {id: man, title: The man, points: 7}
      - {id: king, title: The king, points: 5}
      - {id: jumps, title: Jumps, points: 10}
      - {id: compulsory, title: Compulsory captures, points: 6}
      - {id: crowning, title: Crowning, points: 5}
      - {id: chains, title: Chains of jumps, points: 7}
      - {id: turns, title: Turns and refusals, points: 6, topics: [turn, capture, game]}
      - {id: move-files, title: Move files, points: 6, topics: [move-file]}
      - {id: ending, title: The end of the game, points: 8, curve: {least: 1/4}}
  - id: bonus
    title: Bonus
    points: 15
    parts:
      - {id: targets, title: Possible moves, points: 4, derive: targets}
      - {id: undo, title: Undo, points: 5, derive: undo}
      - {id: machine, title: Machine player, points: 6, derive: machine}
