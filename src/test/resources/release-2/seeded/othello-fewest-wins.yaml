format: 1
title: Stored othello
game: othello
seed: a-stored-seed
house-rules: [fewest-wins]
tasks:
  - id: play
    points: 7
    generate:
      - {kind: positions, count: 2}
      - {kind: positions, count: 6, hidden: true, weight: 0.5}
      - {kind: games, count: 1, plies: 40, hidden: true}
      - {kind: move-files, count: 1, plies: 8}
      - {kind: kinds, count: 2, hidden: true}
      - {kind: endings, count: 2, hidden: true}
      - {kind: passes, count: 2, hidden: true}
  - {id: files, points: 2, generate: [{kind: loads, count: 1}, {kind: saves, count: 1, hidden: true}]}
  - id: bonus
    points: 3
    parts:
      - {id: moves, points: 2, generate: [{kind: targets, count: 1}]}
      - {id: back, points: 1, generate: [{kind: undos, count: 1, hidden: true}, {kind: choices, count: 1}]}
