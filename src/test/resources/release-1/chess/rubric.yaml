format: 1
title: Stored chess
game: chess
seed: a-stored-seed
tasks:
  - id: play
    points: 7
    generate:
      - {kind: positions, count: 8, hidden: true, weight: 0.5}
      - {kind: games, count: 1, plies: 20}
      - {kind: move-files, count: 1, plies: 8, hidden: true}
      - {kind: loads, count: 1}
      - {kind: saves, count: 1, hidden: true}
  - id: bonus
    points: 3
    parts:
      - {id: moves, points: 2, generate: [{kind: targets, count: 1}, {kind: checks, count: 1}]}
      - {id: back, points: 1, generate: [{kind: undos, count: 1, hidden: true}, {kind: choices, count: 1}]}
      - {id: looks, points: 2, manual: true}
