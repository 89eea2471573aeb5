cases:
  - id: rook-lines-white
    title: A rook slides along its own lines only (White)
    topic: rook
    board: 5/6/7/7k/9/4R4/8/5K1/6/5 w - - 0 1
    allowed: [e5a1, e5a5, e5e1, e5e10, e5i5, e5i9]
    refused: [e5c4, e5d3, e5d6, e5f4, e5b3, e5b4, e5c2]

  - id: rook-lines-black
    title: A rook slides along its own lines only (Black)
    like: rook-lines-white
    mirror: [sides, files]

  - id: rook-blocked-white
    title: A rook stops at the first piece in its way (White)
    topic: rook
    board: 5/6/7/k7/5N3/4R4/3n4/7/3K2/5 w - - 0 1
    allowed: [e5d4]
    refused: [e5c3, e5g7]

  - id: rook-blocked-black
    title: A rook stops at the first piece in its way (Black)
    topic: rook
    hidden: true
    board: 5/2k3/3N2R/4N3/4r4/3nq4/7K/7/6/5 b - - 0 1
    allowed: [e6f7]
    refused: [e6g8, e6c4]

  - id: bishop-lines-white
    title: A bishop slides along its own lines only (White)
    topic: bishop
    board: 5/1k4/7/8/2P6/4B4/8/5K1/6/5 w - - 0 1
    allowed: [e5a3, e5c1, e5c7, e5g3, e5g9, e5i7]
    refused: [e5d4, e5d5, e5e4, e5e6, e5b3, e5b4, e5c2]

  - id: bishop-lines-black
    title: A bishop slides along its own lines only (Black)
    like: bishop-lines-white
    mirror: [sides, files]

  - id: bishop-blocked-white
    title: A bishop stops at the first piece in its way (White)
    topic: bishop
    board: 5/k5/7/K7/6N2/1P2B4/2n5/7/6/5 w - - 0 1
    allowed: [e5c4]
    refused: [e5a3, e5i7]

  - id: bishop-blocked-black
    title: A bishop stops at the first piece in its way (Black)
    topic: bishop
    hidden: true
    board: 5/2R3/7/5N2/4b2p1/2n6/7k/7/3n1K/Q4 b - - 0 1
    allowed: [e6g7]
    refused: [e6i8, e6a4]

  - id: queen-lines-white
    title: A queen slides along its own lines only (White)
    topic: queen
    board: 5/6/6k/8/9/4Q4/8/5K1/6/5 w - - 0 1
    allowed: [e5a1, e5e1, e5i5, e5a3, e5c7, e5g9, e5a3]
    refused: [e5b3, e5b4, e5c2]

  - id: queen-lines-black
    title: A queen slides along its own lines only (Black)
    like: queen-lines-white
    mirror: [sides, files]

  - id: queen-blocked-white
    title: A queen stops at the first piece in its way (White)
    topic: queen
    board: 5/6/7/k7/5N3/4Q4/3n4/7/3K2/5 w - - 0 1
    allowed: [e5d4]
    refused: [e5c3, e5g7]

  - id: queen-blocked-black
    title: A queen stops at the first piece in its way (Black)
    topic: queen
    hidden: true
    board: 5/2k3/7/4N3/4q2p1/1P1n3R1/7K/7/6/5 b - - 0 1
    allowed: [e6f7]
    refused: [e6g8, e6c4]

  - id: queen-blocked-diagonally-white
    title: A queen stops at the first piece in its way (White)
    topic: queen
    board: 5/k5/7/K7/6N2/4Q4/2n5/7/6/5 w - - 0 1
    allowed: [e5c4]
    refused: [e5a3, e5i7]

  - id: queen-blocked-diagonally-black
    title: A queen stops at the first piece in its way (Black)
    like: queen-blocked-diagonally-white
    mirror: [sides, files]

  - id: knight-jumps-white
    title: A knight makes each of its jumps (White)
    topic: knight
    board: 5/k5/7/K7/9/4N4/8/P6/6/5 w - - 0 1
    allowed: [e5b3, e5b4, e5c2, e5c6, e5d2, e5d7, e5f3, e5f8, e5g4, e5g8, e5h6, e5h7]
    refused: [e5c3, e5c5, e5c4, e5d3]

  - id: knight-jumps-black
    title: A knight makes each of its jumps (Black)
    topic: knight
    hidden: true
    board: 3r1/6/6p/8/4n4/9/7k/5P1/5K/N4 b - - 0 1
    allowed: [e6h8, e6h7, e6g9, e6g5, e6f9, e6f4, e6d8, e6d3, e6c7, e6c3, e6b5, e6b4]
    refused: [e6g8, e6g6, e6g7, e6f8]

  - id: knight-over-white
    title: A knight jumps over other pieces (White)
    topic: knight
    board: 5/k5/7/K7/4p4/4N4/4P3/7/6/5 w - - 0 1
    allowed: [e5c2, e5c6, e5d2, e5d7]
    refused: [e5a3]

  - id: knight-over-black
    title: A knight jumps over other pieces (Black)
    like: knight-over-white
    mirror: [sides, files]

  - id: king-steps-white
    title: A king takes one step in any direction (White)
    topic: king
    board: 5/6/7/k7/9/4K4/8/P6/6/5 w - - 0 1
    allowed: [e5d4, e5d5, e5e4, e5e6, e5f5, e5f6, e5c4, e5d3, e5d6, e5f4, e5f7, e5g6]
    refused: [e5c3, e5c5, e5e3, e5e7, e5g5, e5g7, e5b3]

  - id: king-steps-black
    title: A king takes one step in any direction (Black)
    topic: king
    hidden: true
    board: 5/6/6p/6P1/4k4/9/6nK/6P/6/5 b - - 0 1
    allowed: [e6f7, e6f6, e6e7, e6e5, e6d6, e6d5, e6g7, e6f8, e6f5, e6d7, e6d4, e6c5]
    refused: [e6g8, e6g6, e6e8, e6e4, e6c6, e6c4, e6h8]
