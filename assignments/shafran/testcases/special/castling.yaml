cases:
  - id: castles-white
    title: The king castles with either rook, which jumps over it (White)
    topic: king
    board: 5/1k4/7/8/9/8R/8/7/6/R3K w AB - 0 1
    allowed: [e1c1, e1b1, e1g3, e1h4]
    refused: [e1e3]

  - id: castles-black
    title: The king castles with either rook, which jumps over it (Black)
    topic: king
    hidden: true
    board: k3r/6/7/8/r8/9/8/7/4K1/5 b ab - 0 1
    allowed: [e10g10, e10h10, e10c8, e10b7]
    refused: [e10e8]

  - id: castling-blocked-white
    title: Castling needs empty cells between king and rook (White)
    topic: king
    board: 5/1k4/7/8/9/8R/8/7/6/RN2K w AB - 0 1
    allowed: [e1g3, e1h4]
    refused: [e1c1, e1b1]

  - id: castling-blocked-black
    title: Castling needs empty cells between king and rook (Black)
    topic: king
    board: k2nr/6/7/8/r8/9/8/7/4K1/5 b ab - 0 1
    allowed: [e10c8, e10b7]
    refused: [e10g10, e10h10]

  - id: castling-through-check-white
    title: The king may not castle across an attacked cell (White)
    topic: king
    board: 5/1k4/7/8/5r3/8R/8/7/6/R3K w AB - 0 1
    allowed: [e1c1, e1b1]
    refused: [e1g3, e1h4]

  - id: castling-through-check-black
    title: The king may not castle across an attacked cell (Black)
    topic: king
    hidden: true
    board: k3r/6/7/8/r8/3R5/8/7/4K1/5 b ab - 0 1
    allowed: [e10g10, e10h10]
    refused: [e10c8, e10b7]

  - id: castling-in-check-white
    title: The king may not castle out of check (White)
    topic: king
    board: 5/1k4/7/8/9/4r3R/8/7/6/R3K w AB - 0 1
    allowed: [e1d1]
    refused: [e1c1, e1b1, e1g3, e1h4]

  - id: castling-in-check-black
    title: The king may not castle out of check (Black)
    topic: king
    board: k3r/6/7/8/r3R4/9/8/7/4K1/5 b ab - 0 1
    allowed: [e10f10]
    refused: [e10g10, e10h10, e10c8, e10b7]

  - id: castling-right-lost-white
    title: A rook that has moved cannot castle, even after it returns (White)
    topic: king
    board: 5/1k4/7/8/9/8R/8/7/6/R3K w AB - 0 1
    steps: [a1a2, e9e8, a2a1, e8e9]
    allowed: [e1g3, e1h4]
    refused: [e1c1, e1b1]

  - id: castling-right-lost-black
    title: A rook that has moved cannot castle, even after it returns (Black)
    topic: king
    hidden: true
    board: k3r/6/7/8/r8/9/8/7/4K1/5 b ab - 0 1
    steps: [i10i9, e2e3, i9i10, e3e2]
    allowed: [e10c8, e10b7]
    refused: [e10g10, e10h10]
