# yaml-language-server: $schema=../../schemas/rubric.schema.json
format: 1
title: Xiangqi with the standard rules
game: xiangqi-standard
# The hidden generated cases come from this seed. For a real course, choose your own and keep it private.
seed: published-example
limits: {case: 2s, submission: 120s, memory: 256m}
tasks:
  - {id: init, title: Initialise the game, points: 10, cases: ../../testcases/init}
  - {id: files, title: Load and save, points: 15, cases: ../../testcases/files}
  - id: play
    title: Play
    points: 35
    cases:
      - ../../testcases/play/pieces
      - ../../testcases/play/turns.yaml
      - ../../testcases/play/move-files.yaml
    generate:
      - {kind: positions, count: 14, weight: 0.5}
      - {kind: positions, count: 28, weight: 0.5, hidden: true}
  - id: endings
    title: Check and the end of the game
    points: 20
    cases: testcases/check
    generate:
      - {kind: games, count: 2, plies: 60, weight: 0.5}
      - {kind: games, count: 3, plies: 60, weight: 0.5, hidden: true}
  - id: bonus
    title: Bonus
    points: 20
    parts:
      - id: targets
        title: Possible moves
        points: 5
        cases: ../../testcases/bonus/targets
        generate: [{kind: targets, count: 14, hidden: true}]
      - id: check
        title: Check warning
        points: 5
        generate: [{kind: checks, count: 4}, {kind: checks, count: 6, hidden: true}]
      - {id: undo, title: Undo, points: 5, cases: ../../testcases/bonus/undo}
      - {id: machine, title: Machine player, points: 5, cases: ../../testcases/bonus/machine}
