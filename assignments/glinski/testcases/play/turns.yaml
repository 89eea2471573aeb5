cases:
  - id: turn-passes
    title: After a move the other side is to play
    topic: turn
    steps:
      - c2c3
      - {status: BLACK_TURN}
      - c7c6
      - {status: WHITE_TURN}

  - id: turn-kept
    title: A refused move keeps the turn
    topic: turn
    steps:
      - {move: c2g10, error: any}
      - {status: WHITE_TURN}
      - c2c3

  - id: out-of-range
    title: A square off the board is POSITION_OUT_OF_RANGE
    topic: turn
    steps:
      - {move: c2c12, error: POSITION_OUT_OF_RANGE}
      - {move: c2m2, error: POSITION_OUT_OF_RANGE}
      - c2c3

  - id: from-position
    title: An empty square or the opponent's piece is INVALID_FROM_POSITION
    topic: turn
    steps:
      - {move: c7c6, error: INVALID_FROM_POSITION}
      - {move: c3c4, error: INVALID_FROM_POSITION}
      - c2c3

  - id: to-position
    title: A square with the mover's own piece is INVALID_TO_POSITION
    topic: capture
    steps:
      - {move: e1g1, error: INVALID_TO_POSITION}
      - {move: c2c2, error: any}
      - c2c3

  - id: move-pattern
    title: A move that the piece cannot make is INVALID_MOVE_PATTERN
    topic: turn
    steps:
      - {move: c2e10, error: INVALID_MOVE_PATTERN}
      - c2c3

  - id: capture-own-white
    title: No piece captures its own side (White)
    topic: capture
    board: 1/3/5/3N3/9/5R5/k10/5n2K2/11/11/11 w - - 0 1
    allowed: [f6f4]
    refused: [f6f8]

  - id: capture-own-black
    title: No piece captures its own side (Black)
    topic: capture
    hidden: true
    board: 1/3/5/3N3/9/5r1p3/4B3k2/5n5/1P9/K10/11 b - - 0 1
    allowed: [f6f8]
    refused: [f6f4]
