cases:
  - id: pawn-first-b-white
    title: A pawn's first move on its file is at most 2 cells (White)
    topic: pawn
    board: 1/3/5/7/9/11/11/5k2K2/11/11/1P9 w - - 0 1
    allowed: [b1b2, b1b3]
    refused: [b1b4]

  - id: pawn-first-b-black
    title: A pawn's first move on its file is at most 2 cells (Black)
    like: pawn-first-b-white
    mirror: sides

  - id: pawn-first-c-white
    title: A pawn's first move on its file is at most 2 cells (White)
    topic: pawn
    board: 1/3/5/7/9/11/11/5k2K2/11/2P8/11 w - - 0 1
    allowed: [c2c3, c2c4]
    refused: [c2c5]

  - id: pawn-first-c-black
    title: A pawn's first move on its file is at most 2 cells (Black)
    topic: pawn
    hidden: true
    board: 1/3/2Q2/3K3/1p4n2/11/8k2/11/11/5N5/11 b - - 0 1
    allowed: [c7c6, c7c5]
    refused: [c7c4]

  - id: pawn-first-d-white
    title: A pawn's first move on its file is at most 2 cells (White)
    topic: pawn
    board: 1/3/5/7/9/11/k10/8K2/3P7/11/11 w - - 0 1
    allowed: [d3d4, d3d5]
    refused: [d3d6]

  - id: pawn-first-d-black
    title: A pawn's first move on its file is at most 2 cells (Black)
    like: pawn-first-d-white
    mirror: sides

  - id: pawn-first-e-white
    title: A pawn's first move on its file is at most 2 cells (White)
    topic: pawn
    board: 1/3/5/7/9/11/k10/4P3K2/11/11/11 w - - 0 1
    allowed: [e4e5, e4e6]
    refused: [e4e7]

  - id: pawn-first-e-black
    title: A pawn's first move on its file is at most 2 cells (Black)
    topic: pawn
    hidden: true
    board: 1/3/5/7/3p5/11/8k2/11/3B7/K10/1r1N7 b - - 0 1
    allowed: [e7e6, e7e5]
    refused: [e7e4]

  - id: pawn-first-f-white
    title: A pawn's first move on its file is at most 2 cells (White)
    topic: pawn
    board: 1/3/5/7/9/11/k4P5/8K2/11/11/11 w - - 0 1
    allowed: [f5f6, f5f7]
    refused: [f5f8]

  - id: pawn-first-f-black
    title: A pawn's first move on its file is at most 2 cells (Black)
    like: pawn-first-f-white
    mirror: sides

  - id: pawn-later-white
    title: Away from its starting cell, a pawn advances one cell (White)
    topic: pawn
    board: 1/3/5/7/9/5P5/k10/8K2/11/11/11 w - - 0 1
    allowed: [f6f7]
    refused: [f6f8, f6f5, f6e6, f6g6]

  - id: pawn-later-black
    title: Away from its starting cell, a pawn advances one cell (Black)
    topic: pawn
    hidden: true
    board: 1/1N1/5/7/3b5/5p5/8k2/11/11/K9R/11 b - - 0 1
    allowed: [f6f5]
    refused: [f6f4, f6f7, f6e5, f6g5]

  - id: pawn-captures-white
    title: A pawn captures to either side, and never straight ahead (White)
    topic: pawn
    board: 1/3/5/7/4n4/4nPn4/k10/8K2/11/11/11 w - - 0 1
    allowed: [f6e6, f6g6]
    refused: [f6f7]

  - id: pawn-captures-black
    title: A pawn captures to either side, and never straight ahead (Black)
    like: pawn-captures-white
    mirror: sides

  - id: pawn-blocked-white
    title: A pawn's long move needs an empty path (White)
    topic: pawn
    board: 1/3/5/7/9/11/k10/3n4K2/3P7/11/1P9 w - - 0 1
    allowed: [b1b2]
    refused: [d3d5]

  - id: pawn-blocked-black
    title: A pawn's long move needs an empty path (Black)
    topic: pawn
    hidden: true
    board: 1/3/3N1/7/p1p6/2PN1n5/8k2/11/11/K10/11 b - - 0 1
    allowed: [b7b6]
    refused: [d7d5]

  - id: pawn-promotes-white
    title: On the last cell a pawn becomes the piece that the move names (White)
    topic: pawn
    board: 1/1P1/5/7/9/11/k10/8K2/11/11/11 w - - 0 1
    allowed: [f10f11q, f10f11r, f10f11b, f10f11n]
    refused: [f10f11k]

  - id: pawn-promotes-black
    title: On the last cell a pawn becomes the piece that the move names (Black)
    like: pawn-promotes-white
    mirror: sides
