# yaml-language-server: $schema=../../schemas/rubric.schema.json
format: 1
title: Othello
game: othello
# The hidden generated cases come from this seed. For a real course, choose your own and keep it private.
seed: published-example
limits: {case: 2s, submission: 120s, memory: 256m}
tasks:
  - id: init
    title: Initialise the game
    points: 10
    cases: testcases/opening.yaml
    requirements:
      - {id: opening, title: The opening position, points: 6, topics: [setup]}
      - {id: first-turn, title: The first turn and status, points: 2}
      - {id: restart, title: Starting again, points: 2, topics: [new-game]}
  - id: files
    title: Load and save
    points: 15
    cases: testcases/files.yaml
    generate:
      - {kind: loads, count: 2, hidden: true}
      - {kind: saves, count: 2, hidden: true}
    requirements:
      - {id: loading, title: Loading a board, points: 4, topics: [board-file]}
      - {id: refusing, title: Refusing bad boards, points: 7, topics: [bad-board]}
      - {id: saving, title: Saving a board, points: 4, topics: [save]}
  - id: play
    title: Play
    points: 60
    cases: [testcases/placing.yaml, testcases/turning.yaml, testcases/turns.yaml, testcases/ending.yaml, testcases/move-files.yaml]
    generate:
      - {kind: positions, count: 4}
      - {kind: positions, count: 8, hidden: true}
      - {kind: kinds, requirement: disc, count: 4, hidden: true}
      - {kind: passes, count: 2, hidden: true}
      - {kind: endings, count: 4, hidden: true}
      - {kind: games, count: 2, plies: 60, hidden: true}
      - {kind: move-files, count: 2, plies: 20, hidden: true}
    requirements:
      - {id: disc, title: Placing and turning discs, points: 24}
      - {id: turns, title: Turns and passing, points: 12, topics: [turn, capture, game], curve: {useless-at: 100%}}
      - {id: move-files, title: Move files, points: 12, topics: [move-file]}
      - {id: ending, title: The end of the game, points: 12, topics: [ending]}
  - id: bonus
    title: Bonus
    points: 15
    parts:
      - id: targets
        title: Possible moves
        points: 5
        cases: testcases/targets.yaml
        generate: [{kind: targets, count: 2}, {kind: targets, count: 4, hidden: true}]
        requirements: [{id: targets, title: Possible moves, points: 5}]
      - id: undo
        title: Undo
        points: 5
        cases: testcases/undo.yaml
        generate: [{kind: undos, count: 2, hidden: true}]
        requirements: [{id: undo, title: Undo, points: 5}]
      - id: machine
        title: Machine player
        points: 5
        cases: testcases/machine.yaml
        generate: [{kind: choices, count: 2, hidden: true}]
        requirements: [{id: machine, title: Machine player, points: 5}]
