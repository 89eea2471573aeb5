# yaml-language-server: $schema=../../schemas/rubric.schema.json
format: 1
title: Othello
game: othello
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
      - {id: placing, title: Placing a disc, points: 14}
      - {id: turning, title: Turning discs over, points: 12}
      - {id: passing, title: Passing, points: 8}
      - {id: turns, title: Turns and refusals, points: 8, topics: [turn, capture, game]}
      - {id: move-files, title: Move files, points: 8, topics: [move-file]}
      - {id: ending, title: The end of the game, points: 10, curve: {least: 1/4}}
  - id: bonus
    title: Bonus
    points: 15
    parts:
      - {id: targets, title: Possible moves, points: 5, derive: targets}
      - {id: undo, title: Undo, points: 5, derive: undo}
      - id: machine
        title: Machine player
        points: 5
        derive: machine
        requirements: [{id: machine, title: Machine player, points: 5}]
