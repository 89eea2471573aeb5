cases:
  - id: back-private-undos-1
    title: Random moves are taken back
    topic: undo
    board: |
      1/qbk/n1bbn/rr5/1pppppp1p/1p3B5/4PP2p2/5QP4/3P2RP3/2P2B2P2/1PRN1BKN1P1 w - - 10 8
    steps: [f2c5, e10e9, f4e2, d8f8, undo, undo, undo, undo, status]
    hidden: true
    weight: 1
  - id: back-random-choices-1
    title: The machine picks a legal move
    topic: machine
    board: |
      b/kbn/4n/r5r/Qpp1ppp1p/11/4pP2p2/4P1PB3/q2P3P3/2P3KBP2/1PRNNB2RP1 w - - 1 8
    steps: [choose-move, status]
    hidden: false
    weight: 1
