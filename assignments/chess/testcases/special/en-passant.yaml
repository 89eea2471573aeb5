cases:
  - id: en-passant-1-white
    title: A pawn that has just passed is taken en passant (White)
    topic: pawn
    board: 8/p1p5/8/1K1P2k1/8/8/P7/8 b - - 0 1
    steps:
      - c7c5
      - d5c6
      - {pieces: {c5: "."}}

  - id: en-passant-1-black
    title: A pawn that has just passed is taken en passant (Black)
    like: en-passant-1-white
    mirror: sides

  - id: en-passant-lapses-white
    title: The right to capture en passant lasts one move (White)
    topic: pawn
    board: 8/p1p5/8/1K1P2k1/8/8/P7/8 b - - 0 1
    steps:
      - c7c5
      - b5a5
      - g5f5
      - {move: d5c6, error: any}

  - id: en-passant-lapses-black
    title: The right to capture en passant lasts one move (Black)
    topic: pawn
    hidden: true
    board: 6N1/1p6/3n3Q/8/2k1p2K/8/1P1P4/8 w - - 0 1
    steps:
      - d2d4
      - c4b4
      - h4g4
      - {move: e4d3, error: any}
