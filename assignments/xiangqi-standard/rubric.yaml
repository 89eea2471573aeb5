# yaml-language-server: $schema=../../schemas/rubric.schema.json
format: 1
title: Xiangqi with the standard rules
game: xiangqi-standard
# The hidden cases come from this seed. For a real course, choose your own and keep it private.
seed: published-example
limits: {case: 2s, submission: 120s, memory: 256m}
tasks:
  - id: init
    title: Initialise the game
    points: 10
    cases: ../../testcases/init
    derive: opening
    requirements:
      - {id: opening, title: The opening position, points: 6, topics: [setup]}
      - {id: first-turn, title: The first turn and status, points: 2}
      - {id: restart, title: Starting again, points: 2, topics: [new-game]}
  - id: files
    title: Load and save
    points: 15
    cases: ../../testcases/files
    derive: loading
    generate:
      - {kind: loads, count: 2, hidden: true}
      - {kind: saves, count: 2, hidden: true}
    requirements:
      - {id: loading, title: Loading a board, points: 4, topics: [board-file]}
      - {id: refusing, title: Refusing bad boards, points: 7, topics: [bad-board]}
      - {id: saving, title: Saving a board, points: 4, topics: [save]}
  - id: play
    title: Play
    points: 35
    cases:
      - ../../testcases/play/pieces
      - ../../testcases/play/turns.yaml
      - ../../testcases/play/move-files.yaml
    derive: rules
    requirements:
      - {id: general, title: The general, points: 3}
      - {id: advisor, title: The advisor, points: 3}
      - {id: elephant, title: The elephant, points: 3}
      - {id: horse, title: The horse, points: 3}
      - {id: chariot, title: The chariot, points: 3}
      - {id: cannon, title: The cannon, points: 3}
      - {id: soldier, title: The soldier, points: 3}
      - {id: turns, title: Turns and captures, points: 7, topics: [turn, capture, game], curve: {useless-at: 100%}}
      - {id: move-files, title: Move files, points: 7, topics: [move-file]}
  - id: endings
    title: Check and the end of the game
    points: 20
    cases: testcases/check
    derive: rules
    requirements:
      - {id: check, title: Check, points: 10}
      - {id: ending, title: The end of the game, points: 10, topics: [ending]}
  - id: bonus
    title: Bonus
    points: 20
    parts:
      - id: targets
        title: Possible moves
        points: 5
        cases: ../../testcases/bonus/targets
        derive: targets
        requirements: [{id: targets, title: Possible moves, points: 5}]
      - id: check
        title: Check warning
        points: 5
        derive: check
        requirements: [{id: in-check, title: Check warning, points: 5}]
      - {id: undo, title: Undo, points: 5, derive: undo}
      - id: machine
        title: Machine player
        points: 5
        cases: ../../testcases/bonus/machine
        generate: [{kind: strength, count: 2}, {kind: strength, count: 6, hidden: true}]
        requirements:
          - {id: machine, title: The machine plays legally, points: 1.5}
          - {id: greedy, title: "The machine takes what is free, and wins in one", points: 1}
          - {id: search, title: The machine looks two moves ahead, points: 2.5}
