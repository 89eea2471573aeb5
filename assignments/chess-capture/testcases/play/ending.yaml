cases:
  - id: no-en-passant-white
    title: There is no capture en passant (White)
    topic: pawn
    board: 8/p1p5/8/1K1P2k1/8/8/P7/8 b - - 0 1
    steps:
      - c7c5
      - {move: d5c6, error: any}

  - id: no-en-passant-black
    title: There is no capture en passant (Black)
    like: no-en-passant-white
    mirror: sides

  - id: king-taken-white
    title: Taking the king ends the game (White)
    topic: ending
    board: 8/p7/3k4/1K6/3R4/8/8/8 w - - 0 1
    steps:
      - {status: WHITE_TURN}
      - d4d6
      - {status: WHITE_WINS}
      - {move: a7a6, error: any}

  - id: king-taken-black
    title: Taking the king ends the game (Black)
    like: king-taken-white
    mirror: sides

  - id: self-check-white
    title: A move may leave the king attacked (White)
    topic: ending
    board: 8/8/3r4/6k1/3R4/3K4/8/8 w - - 0 1
    steps:
      - d4c4
      - {status: BLACK_TURN}

  - id: self-check-black
    title: A move may leave the king attacked (Black)
    topic: ending
    hidden: true
    board: 8/3q4/4k3/4r3/7K/Q1N1R3/8/8 b - - 0 1
    steps:
      - e5d5
      - {status: WHITE_TURN}

  - id: no-castling-white
    title: There is no castling (White)
    topic: king
    board: 4k3/8/8/8/8/8/8/R3K2R w - - 0 1
    allowed: [e1f1]
    refused: [e1g1, e1c1]

  - id: no-castling-black
    title: There is no castling (Black)
    like: no-castling-white
    mirror: sides
