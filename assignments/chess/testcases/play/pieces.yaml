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
    board: 3r4/8/8/1Nrn1P1B/8/K7/2k5/8 b - - 0 1
    allowed: [c5b5]
    refused: [c5a5, c5e5]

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
    board: 8/5P2/3N4/3rb3/2R2n1p/1K6/3k4/8 b - - 0 1
    allowed: [e5d6]
    refused: [e5c7, e5g3]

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
    board: n7/8/8/4Nqn1/8/B1K2P2/4k3/8 b - - 0 1
    allowed: [f5e5]
    refused: [f5d5, f5h5]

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
    board: 8/pB6/3R4/1p2n3/7K/8/2k5/8 b - - 0 1
    allowed: [e5c6, e5c4, e5d7, e5d3, e5f7, e5f3, e5g6, e5g4]
    refused: [e5c5, e5e7, e5d6, e5d4]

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
    board: 8/8/8/P3k3/7p/1K6/6p1/4N3 b - - 0 1
    allowed: [e5d5, e5e6, e5e4, e5f5, e5d6, e5d4, e5f6, e5f4]
    refused: [e5c5, e5e7, e5e3, e5g5, e5c6]
