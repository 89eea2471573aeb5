# yaml-language-server: $schema=../../schemas/rubric.schema.json
format: 1
title: Chess
game: chess
# The hidden cases come from this seed. For a real course, choose your own and keep it private.
seed: published-example
limits: {case: 2s, submission: 120s, memory: 256m}
tasks:
  - id: init
    title: Initialise the game
    points: 10
    cases: testcases/init
    derive: opening
    requirements:
      - {id: opening, title: The opening position, points: 6, topics: [setup]}
      - {id: first-turn, title: The first turn and status, points: 2}
      - {id: restart, title: Starting again, points: 2, topics: [new-game]}
  - id: files
    title: Load and save
    points: 15
    cases: testcases/files
    derive: files
    generate:
      - {kind: loads, count: 2}
      - {kind: saves, count: 2}
      - {kind: loads, count: 2, hidden: true}
      - {kind: saves, count: 2, hidden: true}
    requirements:
      - {id: loading, title: Loading a board, points: 4, topics: [board-file]}
      - {id: refusing, title: Refusing bad boards, points: 7, topics: [bad-board]}
      - {id: saving, title: Saving a board, points: 4, topics: [save]}
  - id: play
    title: Play
    points: 35
    cases: testcases/play
    derive: rules
    requirements:
      - {id: king, title: The king, points: 4}
      - {id: queen, title: The queen, points: 4}
      - {id: rook, title: The rook, points: 4}
      - {id: bishop, title: The bishop, points: 4}
      - {id: knight, title: The knight, points: 4}
      - {id: pawn, title: The pawn, points: 4}
      - {id: turns, title: Turns and captures, points: 6, topics: [turn, capture, game]}
      - {id: move-files, title: Move files, points: 5, topics: [move-file]}
  - id: special
    title: Castling and en passant
    points: 10
    cases: testcases/special
    derive: rules
    requirements:
      - {id: castling, title: Castling, points: 6}
      - {id: en-passant, title: En passant, points: 4}
  - id: endings
    title: Check and the end of the game
    points: 15
    derive: rules
    requirements:
      - {id: check, title: Check, points: 7}
      - {id: ending, title: The end of the game, points: 8, curve: {least: 1/4}}
  - id: bonus
    title: Bonus
    points: 15
    parts:
      - {id: targets, title: Possible moves, points: 4, derive: targets}
      - {id: check, title: Check warning, points: 3, derive: check}
      - {id: undo, title: Undo, points: 4, derive: undo}
      - id: machine
        title: Machine player
        points: 4
        cases: testcases/bonus/machine.yaml
        generate: [{kind: strength, count: 2}, {kind: strength, count: 6, hidden: true}]
        requirements:
          - {id: machine, title: The machine plays legally, points: 1.5}
          - {id: greedy, title: "The machine takes what is free, and wins in one", points: 0.5}
          - {id: search, title: The machine looks two moves ahead, points: 2}
