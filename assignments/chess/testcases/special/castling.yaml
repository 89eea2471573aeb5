cases:
  - id: castles-white
    title: The king castles with either rook, which jumps over it (White)
    topic: king
    board: 4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1
    allowed: [e1g1, e1c1]
    refused: [e1e3]

  - id: castles-black
    title: The king castles with either rook, which jumps over it (Black)
    topic: king
    hidden: true
    board: r3k2r/8/8/8/8/8/8/4K3 b kq - 0 1
    allowed: [e8g8, e8c8]
    refused: [e8e6]

  - id: castling-blocked-white
    title: Castling needs empty cells between king and rook (White)
    topic: king
    board: 4k3/8/8/8/8/8/8/RN2K2R w KQ - 0 1
    allowed: [e1g1]
    refused: [e1c1]

  - id: castling-blocked-black
    title: Castling needs empty cells between king and rook (Black)
    topic: king
    board: rn2k2r/8/8/8/8/8/8/4K3 b kq - 0 1
    allowed: [e8g8]
    refused: [e8c8]

  - id: castling-through-check-white
    title: The king may not castle across an attacked cell (White)
    topic: king
    board: 4k3/8/5r2/8/8/8/8/R3K2R w KQ - 0 1
    allowed: [e1c1]
    refused: [e1g1]

  - id: castling-through-check-black
    title: The king may not castle across an attacked cell (Black)
    topic: king
    hidden: true
    board: r3k2r/8/8/8/8/5R2/8/4K3 b kq - 0 1
    allowed: [e8c8]
    refused: [e8g8]

  - id: castling-in-check-white
    title: The king may not castle out of check (White)
    topic: king
    board: 4k3/8/8/4r3/8/8/8/R3K2R w KQ - 0 1
    allowed: [e1d1]
    refused: [e1g1, e1c1]

  - id: castling-in-check-black
    title: The king may not castle out of check (Black)
    topic: king
    board: r3k2r/8/8/8/4R3/8/8/4K3 b kq - 0 1
    allowed: [e8d8]
    refused: [e8g8, e8c8]

  - id: castling-right-lost-white
    title: A rook that has moved cannot castle, even after it returns (White)
    topic: king
    board: 4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1
    steps: [a1a2, e8e7, a2a1, e7e8]
    allowed: [e1g1]
    refused: [e1c1]

  - id: castling-right-lost-black
    title: A rook that has moved cannot castle, even after it returns (Black)
    topic: king
    hidden: true
    board: r3k2r/8/8/8/8/8/8/4K3 b kq - 0 1
    steps: [a8a7, e1e2, a7a8, e2e1]
    allowed: [e8g8]
    refused: [e8c8]
