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
    board: 8/2p5/8/8/1k4K1/8/8/8 b - - 0 1
    allowed: [c7c6, c7c5]
    refused: [c7c4]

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
    board: 8/6p1/8/8/1K6/8/2k5/8 b - - 0 1
    allowed: [g7g6, g7g5]
    refused: [g7g4]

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
    board: 8/8/8/3p4/1kNNN1K1/8/8/8 b - - 0 1
    allowed: [d5c4, d5e4]
    refused: [d5d4]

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
    board: 8/8/8/8/1K6/8/2kp4/8 b - - 0 1
    allowed: [d2d1q, d2d1r, d2d1b, d2d1n]
    refused: [d2d1k]
