cases:
  - id: pawn-first-a-white
    title: A pawn's first move on its file is at most 1 cell (White)
    topic: pawn
    board: 5/6/7/k7/9/9/8/5K1/P5/5 w - - 0 1
    allowed: [a2a3]
    refused: [a2a4]

  - id: pawn-first-a-black
    title: A pawn's first move on its file is at most 1 cell (Black)
    like: pawn-first-a-white
    mirror: [sides, files]

  - id: pawn-first-b-white
    title: A pawn's first move on its file is at most 2 cells (White)
    topic: pawn
    board: 5/k5/7/8/9/9/8/5K1/1P4/5 w - - 0 1
    allowed: [b2b3, b2b4]
    refused: [b2b5]

  - id: pawn-first-b-black
    title: A pawn's first move on its file is at most 2 cells (Black)
    topic: pawn
    hidden: true
    board: 5/4p1/1k5/5p2/9/9/1P2R3/7/5K/5 b - - 0 1
    allowed: [h9h8, h9h7]
    refused: [h9h6]

  - id: pawn-first-c-white
    title: A pawn's first move on its file is at most 2 cells (White)
    topic: pawn
    board: 5/6/7/k7/9/9/8/5K1/2P3/5 w - - 0 1
    allowed: [c2c3, c2c4]
    refused: [c2c5]

  - id: pawn-first-c-black
    title: A pawn's first move on its file is at most 2 cells (Black)
    like: pawn-first-c-white
    mirror: [sides, files]

  - id: pawn-first-d-white
    title: A pawn's first move on its file is at most 3 cells (White)
    topic: pawn
    board: 5/6/7/k7/9/9/8/5K1/3P2/5 w - - 0 1
    allowed: [d2d3, d2d4, d2d5]
    refused: [d2d6]

  - id: pawn-first-d-black
    title: A pawn's first move on its file is at most 3 cells (Black)
    topic: pawn
    hidden: true
    board: 5/2p3/1k5/1N6/9/9/6PK/1b5/6/5 b - - 0 1
    allowed: [f9f8, f9f7, f9f6]
    refused: [f9f5]

  - id: pawn-first-e-white
    title: A pawn's first move on its file is at most 3 cells (White)
    topic: pawn
    board: 5/6/7/k7/9/9/8/5K1/4P1/5 w - - 0 1
    allowed: [e2e3, e2e4, e2e5]
    refused: [e2e6]

  - id: pawn-first-e-black
    title: A pawn's first move on its file is at most 3 cells (Black)
    like: pawn-first-e-white
    mirror: [sides, files]

  - id: pawn-later-white
    title: Away from its starting cell, a pawn advances one cell (White)
    topic: pawn
    board: 5/6/7/k7/9/4P4/8/5K1/6/5 w - - 0 1
    allowed: [e5e6]
    refused: [e5e7, e5e4, e5d6, e5f7]

  - id: pawn-later-black
    title: Away from its starting cell, a pawn advances one cell (Black)
    topic: pawn
    hidden: true
    board: 5/1p4/1k5/2N5/4p4/9/7K/7/N5/5 b - - 0 1
    allowed: [e6e5]
    refused: [e6e4, e6e7, e6f5, e6d4]

  - id: pawn-captures-white
    title: A pawn captures to either side, and never straight ahead (White)
    topic: pawn
    board: 5/k5/7/4n3/3nn4/4P4/8/5K1/6/5 w - - 0 1
    allowed: [e5d6, e5f7]
    refused: [e5e6]

  - id: pawn-captures-black
    title: A pawn captures to either side, and never straight ahead (Black)
    like: pawn-captures-white
    mirror: [sides, files]

  - id: pawn-blocked-white
    title: A pawn's long move needs an empty path (White)
    topic: pawn
    board: 5/6/7/k7/9/9/8/3n1K1/P2P2/5 w - - 0 1
    allowed: [a2a3]
    refused: [d2d4]

  - id: pawn-blocked-black
    title: A pawn's long move needs an empty path (Black)
    topic: pawn
    hidden: true
    board: 5/2p2p/1k1N3/8/2N6/9/2B4K/3q3/6/5 b - - 0 1
    allowed: [i9i8]
    refused: [f9f7]

  - id: pawn-promotes-white
    title: On the last cell a pawn becomes the piece that the move names (White)
    topic: pawn
    board: 5/1P4/7/k7/9/9/8/5K1/6/5 w - - 0 1
    allowed: [e9e10q, e9e10r, e9e10b, e9e10n]
    refused: [e9e10k]

  - id: pawn-promotes-black
    title: On the last cell a pawn becomes the piece that the move names (Black)
    like: pawn-promotes-white
    mirror: [sides, files]
