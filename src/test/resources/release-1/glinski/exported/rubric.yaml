format: 1
title: Stored glinski
game: glinski
limits: {case: 1000ms, memory: 256m, submission: 60000ms}
tasks:
  - {id: play, title: play, points: 7, cases: cases/play.yaml}
  - id: bonus
    title: bonus
    points: 3
    parts:
      - {id: moves, title: moves, points: 2, cases: cases/moves.yaml}
      - {id: back, title: back, points: 1, cases: cases/back.yaml}
      - {id: looks, title: looks, points: 2, manual: true}
