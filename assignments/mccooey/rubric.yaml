# yaml-language-server: $schema=../../schemas/rubric.schema.json
format: 1
title: McCooey's hexagonal chess
game: mccooey
# The hidden generated cases come from this seed. For a real course, choose your own and keep it private.
seed: published-example
limits: {case: 2s, submission: 120s, memory: 256m}
tasks:
  - {id: init, title: Initialise the game, points: 10, cases: testcases/init}
  - id: files
    title: Load and save
    points: 15
    cases: testcases/files
    generate:
      - {kind: loads, count: 2}
      - {kind: saves, count: 2}
      - {kind: loads, count: 2, hidden: true}
      - {kind: saves, count: 2, hidden: true}
  - id: play
    title: Play
    points: 35
    cases:
      - testcases/play/move-files.yaml
      - testcases/play/pawns.yaml
      - ../glinski/testcases/play/pieces.yaml
      - testcases/play/turns.yaml
    generate:
      - {kind: positions, count: 12, weight: 0.5}
      - {kind: positions, count: 24, weight: 0.5, hidden: true}
      - {kind: games, count: 2, plies: 60, weight: 0.5}
      - {kind: games, count: 3, plies: 60, weight: 0.5, hidden: true}
  - {id: special, title: En passant, points: 10, cases: testcases/special}
  - {id: endings, title: Check and the end of the game, points: 15, cases: testcases/endings}
  - id: bonus
    title: Bonus
    points: 15
    parts:
      - id: targets
        title: Possible moves
        points: 4
        cases: testcases/bonus/targets.yaml
        generate: [{kind: targets, count: 6}, {kind: targets, count: 6, hidden: true}]
      - id: check
        title: Check warning
        points: 3
        generate: [{kind: checks, count: 4}, {kind: checks, count: 4, hidden: true}]
      - {id: undo, title: Undo, points: 4, cases: testcases/bonus/undo.yaml}
      - {id: machine, title: Machine player, points: 4, cases: ../glinski/testcases/bonus/machine.yaml}
