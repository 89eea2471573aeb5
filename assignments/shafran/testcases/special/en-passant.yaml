cases:
  - id: en-passant-1-white
    title: A pawn that has just passed is taken en passant (White)
    topic: pawn
    board: 5/2p2p/7/k4P2/9/9/8/7/P2K2/5 b - - 0 1
    steps:
      - f9f6
      - g7f8
      - {pieces: {f6: "."}}

  - id: en-passant-1-black
    title: A pawn that has just passed is taken en passant (Black)
    topic: pawn
    hidden: true
    board: N4/2k2p/7/4B3/9/9/2p4K/7/P1rP2/5 w - - 0 1
    steps:
      - d2d5
      - c4d3
      - {pieces: {d5: "."}}

  - id: en-passant-2-white
    title: A pawn that has just passed is taken en passant (White)
    topic: pawn
    board: 5/2p2p/7/k7/6P2/9/8/7/P2K2/5 b - - 0 1
    steps:
      - f9f6
      - g6f7
      - {pieces: {f6: "."}}

  - id: en-passant-2-black
    title: A pawn that has just passed is taken en passant (Black)
    like: en-passant-2-white
    mirror: [sides, files]

  - id: en-passant-lapses-white
    title: The right to capture en passant lasts one move (White)
    topic: pawn
    board: 5/2p2p/7/k7/6P2/9/8/7/P2K2/5 b - - 0 1
    steps:
      - f9f6
      - d2c1
      - b7a6
      - {move: g6f7, error: any}

  - id: en-passant-lapses-black
    title: The right to capture en passant lasts one move (Black)
    topic: pawn
    hidden: true
    board: 5/1Nk2p/7/8/9/2p6/7K/7/P2P2/Q1n2 w - - 0 1
    steps:
      - d2d5
      - f9g10
      - h4i5
      - {move: c5d4, error: any}
