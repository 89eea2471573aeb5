cases:
  - id: rook-lines-white
    title: A rook slides along its own lines only (White)
    topic: rook
    board: 8/2K4k/8/8/3R4/8/8/8 w - - 0 1
    allowed: [d4a4, d4d1, d4d8, d4h4]
    refused: [d4c3, d4c5, d4e3, d4e5, d4b3, d4b5, d4c2]

  - id: rook-lines-black
    title: A rook slides along its own lines only (Black)
    like: rook-lines-white
    mirror: sides

  - id: rook-blocked-white
    title: A rook stops at the first piece in its way (White)
    topic: rook
    board: 8/2K5/k7/8/2nRN3/8/8/8 w - - 0 1
    allowed: [d4c4]
    refused: [d4b4, d4f4]

  - id: rook-blocked-black
    title: A rook stops at the first piece in its way (Black)
    topic: rook
    hidden: true
    board: 8/8/8/2Nrn3/8/K7/2k5/8 b - - 0 1
    allowed: [d5c5]
    refused: [d5b5, d5f5]

  - id: bishop-lines-white
    title: A bishop slides along its own lines only (White)
    topic: bishop
    board: 8/2K5/8/6k1/P2B4/8/8/8 w - - 0 1
    allowed: [d4a1, d4a7, d4g1, d4h8]
    refused: [d4c4, d4d3, d4d5, d4e4, d4b3, d4b5, d4c2]

  - id: bishop-lines-black
    title: A bishop slides along its own lines only (Black)
    like: bishop-lines-white
    mirror: sides

  - id: bishop-blocked-white
    title: A bishop stops at the first piece in its way (White)
    topic: bishop
    board: 8/2K5/k7/4N1P1/3B4/2n5/8/8 w - - 0 1
    allowed: [d4c3]
    refused: [d4b2, d4f6]

  - id: bishop-blocked-black
    title: A bishop stops at the first piece in its way (Black)
    topic: bishop
    hidden: true
    board: 8/8/2N5/3b4/4n1p1/K7/2k5/8 b - - 0 1
    allowed: [d5c6]
    refused: [d5b7, d5f3]

  - id: queen-lines-white
    title: A queen slides along its own lines only (White)
    topic: queen
    board: 8/2K5/8/5k2/3Q4/8/8/8 w - - 0 1
    allowed: [d4a4, d4d1, d4d8, d4h4, d4a1, d4a7, d4g1, d4h8]
    refused: [d4b3, d4b5, d4c2]

  - id: queen-lines-black
    title: A queen slides along its own lines only (Black)
    like: queen-lines-white
    mirror: sides

  - id: queen-blocked-white
    title: A queen stops at the first piece in its way (White)
    topic: queen
    board: 8/2K5/k7/8/2nQN3/8/8/8 w - - 0 1
    allowed: [d4c4]
    refused: [d4b4, d4f4]

  - id: queen-blocked-black
    title: A queen stops at the first piece in its way (Black)
    topic: queen
    hidden: true
    board: 8/8/8/2Nqn3/8/K7/2k5/8 b - - 0 1
    allowed: [d5c5]
    refused: [d5b5, d5f5]

  - id: queen-blocked-diagonally-white
    title: A queen stops at the first piece in its way (White)
    topic: queen
    board: 8/2K5/k7/4N3/3Q4/2n5/8/8 w - - 0 1
    allowed: [d4c3]
    refused: [d4b2, d4f6]

  - id: queen-blocked-diagonally-black
    title: A queen stops at the first piece in its way (Black)
    like: queen-blocked-diagonally-white
    mirror: sides

  - id: knight-jumps-white
    title: A knight makes each of its jumps (White)
    topic: knight
    board: 8/2K5/8/7k/P2N4/8/8/8 w - - 0 1
    allowed: [d4b3, d4b5, d4c2, d4c6, d4e2, d4e6, d4f3, d4f5]
    refused: [d4b4, d4d2, d4c3, d4c5]

  - id: knight-jumps-black
    title: A knight makes each of its jumps (Black)
    topic: knight
    hidden: true
    board: 8/8/8/p2n4/7K/8/2k5/8 b - - 0 1
    allowed: [d5b6, d5b4, d5c7, d5c3, d5e7, d5e3, d5f6, d5f4]
    refused: [d5b5, d5d7, d5c6, d5c4]

  - id: knight-over-white
    title: A knight jumps over other pieces (White)
    topic: knight
    board: 8/2K5/8/3p2k1/3N4/3P4/8/8 w - - 0 1
    allowed: [d4c2, d4c6, d4e2, d4e6]
    refused: [d4b2]

  - id: knight-over-black
    title: A knight jumps over other pieces (Black)
    like: knight-over-white
    mirror: sides

  - id: king-steps-white
    title: A king takes one step in any direction (White)
    topic: king
    board: 8/8/k7/6P1/3K4/8/8/8 w - - 0 1
    allowed: [d4c4, d4d3, d4d5, d4e4, d4c3, d4c5, d4e3, d4e5]
    refused: [d4b4, d4d2, d4d6, d4f4, d4b3]

  - id: king-steps-black
    title: A king takes one step in any direction (Black)
    topic: king
    hidden: true
    board: 8/8/8/3k4/6p1/K7/8/8 b - - 0 1
    allowed: [d5c5, d5d6, d5d4, d5e5, d5c6, d5c4, d5e6, d5e4]
    refused: [d5b5, d5d7, d5d3, d5f5, d5b6]
