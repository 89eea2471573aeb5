cases:
  - id: rook-lines-white
    title: A rook slides along its own lines only (White)
    topic: rook
    board: 1/3/5/7/6k2/5R5/11/8K2/11/11/11 w - - 0 1
    allowed: [f6a1, f6a6, f6f1, f6f11, f6l1, f6l6]
    refused: [f6d5, f6e4, f6e7, f6g4, f6c4, f6c5, f6d3]

  - id: rook-lines-black
    title: A rook slides along its own lines only (Black)
    like: rook-lines-white
    mirror: sides

  - id: rook-blocked-white
    title: A rook stops at the first piece in its way (White)
    topic: rook
    board: 1/3/5/7/9/5RN4/k3n6/8K2/11/11/11 w - - 0 1
    allowed: [f6e5]
    refused: [f6d4, f6h6]

  - id: rook-blocked-black
    title: A rook stops at the first piece in its way (Black)
    topic: rook
    hidden: true
    board: 1/3/5/7/9/4Nr5/4N1n1k2/11/11/KQr8/11 b - - 0 1
    allowed: [f6e6]
    refused: [f6d6, f6h4]

  - id: bishop-lines-white
    title: A bishop slides along its own lines only (White)
    topic: bishop
    board: k/3/5/7/9/5B5/11/5P2K2/11/11/11 w - - 0 1
    allowed: [f6b4, f6d2, f6d8, f6h2, f6h8, f6k4]
    refused: [f6e5, f6e6, f6f5, f6f7, f6c4, f6c5, f6d3]

  - id: bishop-lines-black
    title: A bishop slides along its own lines only (Black)
    like: bishop-lines-white
    mirror: sides

  - id: bishop-blocked-white
    title: A bishop stops at the first piece in its way (White)
    topic: bishop
    board: 1/3/2k2/7/9/5B2P2/3n3N3/8K2/11/11/11 w - - 0 1
    allowed: [f6d5]
    refused: [f6b4, f6k4]

  - id: bishop-blocked-black
    title: A bishop stops at the first piece in its way (Black)
    topic: bishop
    hidden: true
    board: N/3/5/7/9/5b5/3N3nk2/11/3n1K2p2/7N3/11 b - - 0 1
    allowed: [f6d5]
    refused: [f6b4, f6k4]

  - id: queen-lines-white
    title: A queen slides along its own lines only (White)
    topic: queen
    board: 1/3/5/7/9/5Q5/11/8K1k/11/11/11 w - - 0 1
    allowed: [f6a1, f6f1, f6l1, f6b4, f6d8, f6h8, f6b4]
    refused: [f6c4, f6c5, f6d3]

  - id: queen-lines-black
    title: A queen slides along its own lines only (Black)
    like: queen-lines-white
    mirror: sides

  - id: queen-blocked-white
    title: A queen stops at the first piece in its way (White)
    topic: queen
    board: 1/3/5/7/9/5QN4/k3n6/8K2/11/11/11 w - - 0 1
    allowed: [f6e5]
    refused: [f6d4, f6h6]

  - id: queen-blocked-black
    title: A queen stops at the first piece in its way (Black)
    topic: queen
    hidden: true
    board: 1/3/5/7/9/1q2Nq5/6n1k2/11/4R6/K10/2R8 b - - 0 1
    allowed: [f6e6]
    refused: [f6d6, f6h4]

  - id: queen-blocked-diagonally-white
    title: A queen stops at the first piece in its way (White)
    topic: queen
    board: 1/3/5/7/6k2/5Q5/3n3N3/8K2/11/11/11 w - - 0 1
    allowed: [f6d5]
    refused: [f6b4, f6k4]

  - id: queen-blocked-diagonally-black
    title: A queen stops at the first piece in its way (Black)
    like: queen-blocked-diagonally-white
    mirror: sides

  - id: knight-jumps-white
    title: A knight makes each of its jumps (White)
    topic: knight
    board: 1/3/5/7/9/5N2P2/k10/5K5/11/11/11 w - - 0 1
    allowed: [f6c4, f6c5, f6d3, f6d7, f6e3, f6e8, f6g3, f6g8, f6h3, f6h7, f6i4, f6i5]
    refused: [f6d4, f6d6, f6d5, f6e4]

  - id: knight-jumps-black
    title: A knight makes each of its jumps (Black)
    topic: knight
    hidden: true
    board: 1/B2/5/3k3/9/5n5/11/10Q/8p2/K9n/11 b - - 0 1
    allowed: [f6c5, f6c4, f6d7, f6d3, f6e8, f6e3, f6g8, f6g3, f6h7, f6h3, f6i5, f6i4]
    refused: [f6d6, f6d4, f6d5, f6e7]

  - id: knight-over-white
    title: A knight jumps over other pieces (White)
    topic: knight
    board: 1/3/5/7/4p4/5N2k2/K4P5/11/11/11/11 w - - 0 1
    allowed: [f6d3, f6d7, f6e3, f6e8]
    refused: [f6b4]

  - id: knight-over-black
    title: A knight jumps over other pieces (Black)
    like: knight-over-white
    mirror: sides

  - id: king-steps-white
    title: A king takes one step in any direction (White)
    topic: king
    board: 1/3/5/7/9/5K5/k10/8P2/11/11/11 w - - 0 1
    allowed: [f6e5, f6e6, f6f5, f6f7, f6g5, f6g6, f6d5, f6e4, f6e7, f6g4, f6g7, f6h5]
    refused: [f6d4, f6d6, f6f4, f6f8, f6h4, f6h6, f6c4]

  - id: king-steps-black
    title: A king takes one step in any direction (Black)
    topic: king
    hidden: true
    board: 1/3/5/7/9/1P3k2n2/8p2/11/11/K10/3P7 b - - 0 1
    allowed: [f6e6, f6e5, f6f7, f6f5, f6g6, f6g5, f6d5, f6e7, f6e4, f6g7, f6g4, f6h5]
    refused: [f6d6, f6d4, f6f8, f6f4, f6h6, f6h4, f6c5]
