cases:
  - id: en-passant-1-white
    title: A pawn that has just passed is taken en passant (White)
    topic: pawn
    board: 1/3/5/7/p1p6/4P6/11/5k2K2/11/11/1P9 b - - 0 1
    steps:
      - d7d5
      - e6d6
      - {pieces: {d5: "."}}

  - id: en-passant-1-black
    title: A pawn that has just passed is taken en passant (Black)
    topic: pawn
    hidden: true
    board: 1/3/5/3K3/p8/11/1q2p3k2/11/3P7/6R4/1P6B2 w - - 0 1
    steps:
      - d3d5
      - e5d4
      - {pieces: {d5: "."}}

  - id: en-passant-lapses-white
    title: The right to capture en passant lasts one move (White)
    topic: pawn
    board: 1/3/5/7/p1p6/4P6/11/5k2K2/11/11/1P9 b - - 0 1
    steps:
      - d7d5
      - i4h4
      - f4e3
      - {move: e6d6, error: any}

  - id: en-passant-lapses-black
    title: The right to capture en passant lasts one move (Black)
    like: en-passant-lapses-white
    mirror: sides
