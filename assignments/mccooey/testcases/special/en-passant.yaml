cases:
  - id: en-passant-1-white
    title: A pawn that has just passed is taken en passant (White)
    topic: pawn
    board: 1/3/5/p1p4/9/5P5/k10/8K2/11/11/2P8 b - - 0 1
    steps:
      - e8e6
      - f6e7
      - {pieces: {e6: "."}}

  - id: en-passant-1-black
    title: A pawn that has just passed is taken en passant (Black)
    topic: pawn
    hidden: true
    board: 1/3/5/p6/2R6/5p5/5q2k2/3N7/4P6/K10/2P8 w - - 0 1
    steps:
      - e3e5
      - f6e4
      - {pieces: {e5: "."}}

  - id: en-passant-lapses-white
    title: The right to capture en passant lasts one move (White)
    topic: pawn
    board: 1/3/5/p1p4/9/5P5/k10/8K2/11/11/2P8 b - - 0 1
    steps:
      - e8e6
      - i4h4
      - a5a4
      - {move: f6e7, error: any}

  - id: en-passant-lapses-black
    title: The right to capture en passant lasts one move (Black)
    like: en-passant-lapses-white
    mirror: sides
