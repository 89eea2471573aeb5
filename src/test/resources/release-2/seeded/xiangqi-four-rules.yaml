format: 1
title: Stored xiangqi
game: xiangqi
seed: a-stored-seed
house-rules: [no-flying-general, advisor-leaves-palace, chariot-range-four, cannon-enemy-screen]
tasks:
  - id: play
    points: 7
    generate:
      - {kind: positions, count: 2}
      - {kind: positions, count: 6, hidden: true, weight: 0.5}
      - {kind: games, count: 1, plies: 40, hidden: true}
      - {kind: move-files, count: 1, plies: 8}
  - {id: files, points: 2, generate: [{kind: loads, count: 1}, {kind: saves, count: 1, hidden: true}]}
  - id: bonus
    points: 3
    parts:
      - {id: moves, points: 2, generate: [{kind: targets, count: 1}, {kind: checks, count: 1}]}
      - {id: back, points: 1, generate: [{kind: undos, count: 1, hidden: true}, {kind: choices, count: 1}]}
