cases:
  - id: pawn-first-c-white
    title: A pawn's first move on its file is at most 2 cells (White)
    topic: pawn
    board: 1/3/5/7/9/11/11/5k2K2/11/11/2P8 w - - 0 1
    allowed: [c1c2, c1c3]
    refused: [c1c4]

  - id: pawn-first-c-black
    title: A pawn's first move on its file is at most 2 cells (Black)
    like: pawn-first-c-white
    mirror: sides

  - id: pawn-first-d-white
    title: A pawn's first move on its file is at most 2 cells (White)
    topic: pawn
    board: 1/3/5/7/9/11/k10/8K2/11/3P7/11 w - - 0 1
    allowed: [d2d3, d2d4]
    refused: [d2d5]

  - id: pawn-first-d-black
    title: A pawn's first move on its file is at most 2 cells (Black)
    topic: pawn
    hidden: true
    board: 1/3/1Q3/1p5/9/11/8k2/4r6/11/K6P3/11 b - - 0 1
    allowed: [d8d7, d8d6]
    refused: [d8d5]

  - id: pawn-first-e-white
    title: A pawn's first move on its file is at most 2 cells (White)
    topic: pawn
    board: 1/3/5/7/9/11/k10/8K2/4P6/11/11 w - - 0 1
    allowed: [e3e4, e3e5]
    refused: [e3e6]

  - id: pawn-first-e-black
    title: A pawn's first move on its file is at most 2 cells (Black)
    like: pawn-first-e-white
    mirror: sides

  - id: pawn-first-f-white
    title: A pawn's first move on its file is at most 1 cell (White)
    topic: pawn
    board: 1/3/5/7/9/11/k10/5P2K2/11/11/11 w - - 0 1
    allowed: [f4f5]
    refused: [f4f6]

  - id: pawn-first-f-black
    title: A pawn's first move on its file is at most 1 cell (Black)
    topic: pawn
    hidden: true
    board: 1/3/5/3p3/Q8/3P3b3/8k2/11/11/K10/11 b - - 0 1
    allowed: [f8f7]
    refused: [f8f6]

  - id: pawn-first-g-white
    title: A pawn's first move on its file is at most 2 cells (White)
    topic: pawn
    board: 1/3/5/7/9/11/k10/8K2/6P4/11/11 w - - 0 1
    allowed: [g3g4, g3g5]
    refused: [g3g6]

  - id: pawn-first-g-black
    title: A pawn's first move on its file is at most 2 cells (Black)
    like: pawn-first-g-white
    mirror: sides

  - id: pawn-later-white
    title: Away from its starting cell, a pawn advances one cell (White)
    topic: pawn
    board: 1/3/5/7/9/5P5/k10/8K2/11/11/11 w - - 0 1
    allowed: [f6f7]
    refused: [f6f8, f6f5, f6e7, f6g7]

  - id: pawn-later-black
    title: Away from its starting cell, a pawn advances one cell (Black)
    topic: pawn
    hidden: true
    board: 1/3/B4/7/9/n4p5/6B1k2/11/11/K10/11 b - - 0 1
    allowed: [f6f5]
    refused: [f6f4, f6f7, f6e4, f6g4]

  - id: pawn-captures-white
    title: A pawn captures to either side, and never straight ahead (White)
    topic: pawn
    board: 1/3/5/7/3nnn3/5P5/K10/11/11/6k4/11 w - - 0 1
    allowed: [f6e7, f6g7]
    refused: [f6f7]

  - id: pawn-captures-black
    title: A pawn captures to either side, and never straight ahead (Black)
    like: pawn-captures-white
    mirror: sides

  - id: pawn-blocked-white
    title: A pawn's long move needs an empty path (White)
    topic: pawn
    board: 1/3/5/7/9/11/k10/4n3K2/4P6/11/2P8 w - - 0 1
    allowed: [c1c2]
    refused: [e3e5]

  - id: pawn-blocked-black
    title: A pawn's long move needs an empty path (Black)
    topic: pawn
    hidden: true
    board: 1/3/5/p1p4/3N5/3R7/8k2/1P6r2/11/K10/11 b - - 0 1
    allowed: [c8c7]
    refused: [e8e6]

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
