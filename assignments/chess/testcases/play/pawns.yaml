cases:
  - id: pawn-first-a-white
    title: A pawn's first move on its file is at most 2 cells (White)
    topic: pawn
    board: 8/2K5/8/6k1/8/8/P7/8 w - - 0 1
    allowed: [a2a3, a2a4]
    refused: [a2a5]

  - id: pawn-first-a-black
    title: A pawn's first move on its file is at most 2 cells (Black)
    like: pawn-first-a-white
    mirror: sides

  - id: pawn-first-c-white
    title: A pawn's first move on its file is at most 2 cells (White)
    topic: pawn
    board: 8/8/8/1K4k1/8/8/2P5/8 w - - 0 1
    allowed: [c2c3, c2c4]
    refused: [c2c5]

  - id: pawn-first-c-black
    title: A pawn's first move on its file is at most 2 cells (Black)
    topic: pawn
    hidden: true
    board: 8/p3q3/8/8/1k3BK1/8/8/B7 b - - 0 1
    allowed: [a7a6, a7a5]
    refused: [a7a4]

  - id: pawn-first-e-white
    title: A pawn's first move on its file is at most 2 cells (White)
    topic: pawn
    board: 8/2K5/8/1k6/8/8/4P3/8 w - - 0 1
    allowed: [e2e3, e2e4]
    refused: [e2e5]

  - id: pawn-first-e-black
    title: A pawn's first move on its file is at most 2 cells (Black)
    like: pawn-first-e-white
    mirror: sides

  - id: pawn-first-g-white
    title: A pawn's first move on its file is at most 2 cells (White)
    topic: pawn
    board: 8/2K5/8/1k6/8/8/6P1/8 w - - 0 1
    allowed: [g2g3, g2g4]
    refused: [g2g5]

  - id: pawn-first-g-black
    title: A pawn's first move on its file is at most 2 cells (Black)
    topic: pawn
    hidden: true
    board: 8/7p/P7/8/2K4N/8/3k4/4b3 b - - 0 1
    allowed: [h7h6, h7h5]
    refused: [h7h4]

  - id: pawn-later-white
    title: Away from its starting cell, a pawn advances one cell (White)
    topic: pawn
    board: 8/2K5/8/6k1/3P4/8/8/8 w - - 0 1
    allowed: [d4d5]
    refused: [d4d6, d4d3, d4c5, d4e5]

  - id: pawn-later-black
    title: Away from its starting cell, a pawn advances one cell (Black)
    like: pawn-later-white
    mirror: sides

  - id: pawn-captures-white
    title: A pawn captures to either side, and never straight ahead (White)
    topic: pawn
    board: 8/8/8/1Knnn1k1/3P4/8/8/8 w - - 0 1
    allowed: [d4c5, d4e5]
    refused: [d4d5]

  - id: pawn-captures-black
    title: A pawn captures to either side, and never straight ahead (Black)
    topic: pawn
    hidden: true
    board: 8/8/6P1/4p3/2kNNN1K/8/8/R6b b - - 0 1
    allowed: [e5d4, e5f4]
    refused: [e5e4]

  - id: pawn-blocked-white
    title: A pawn's long move needs an empty path (White)
    topic: pawn
    board: 8/8/8/6K1/8/2n4k/P1P5/8 w - - 0 1
    allowed: [a2a3]
    refused: [c2c4]

  - id: pawn-blocked-black
    title: A pawn's long move needs an empty path (Black)
    like: pawn-blocked-white
    mirror: sides

  - id: pawn-promotes-white
    title: On the last cell a pawn becomes the piece that the move names (White)
    topic: pawn
    board: 8/2KP4/8/1k6/8/8/8/8 w - - 0 1
    allowed: [d7d8q, d7d8r, d7d8b, d7d8n]
    refused: [d7d8k]

  - id: pawn-promotes-black
    title: On the last cell a pawn becomes the piece that the move names (Black)
    topic: pawn
    hidden: true
    board: 3N4/8/5q1P/8/1K6/8/2k2p2/8 b - - 0 1
    allowed: [f2f1q, f2f1r, f2f1b, f2f1n]
    refused: [f2f1k]

  - id: pawn-capture-promotes-white
    title: A pawn that captures on the last rank promotes too (White)
    topic: pawn
    board: 1r5k/P7/8/8/8/8/8/4K3 w - - 0 1
    allowed: [a7b8q, a7b8n]

  - id: pawn-capture-promotes-black
    title: A pawn that captures on the last rank promotes too (Black)
    like: pawn-capture-promotes-white
    mirror: sides
