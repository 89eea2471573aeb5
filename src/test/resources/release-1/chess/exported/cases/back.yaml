cases:
  - id: back-private-undos-1
    title: Random moves are taken back
    topic: undo
    board: |
      r1bk1bnB/p1p1pp1p/1p5q/3p4/1n1P4/2N1P3/PPP2PPP/1R1QKBNR w K - 1 8
    steps: [g1f3, c7c6, f1a6, b4a6, undo, undo, undo, undo, status]
    hidden: true
    weight: 1
  - id: back-random-choices-1
    title: The machine picks a legal move
    topic: machine
    board: |
      r1bqkbnr/pp2p3/2p2p2/2np2pp/4P3/1PN2N2/P1PPQPPP/R1B1KB1R w KQkq g6 0 8
    steps: [choose-move, status]
    hidden: false
    weight: 1
