cases:
  - id: turn-passes
    title: After a move the other side is to play
    topic: turn
    steps:
      - d2d3
      - {status: BLACK_TURN}
      - d8d7
      - {status: WHITE_TURN}

  - id: turn-kept
    title: A refused move keeps the turn
    topic: turn
    steps:
      - {move: d2g10, error: any}
      - {status: WHITE_TURN}
      - d2d3

  - id: out-of-range
    title: A square off the board is POSITION_OUT_OF_RANGE
    topic: turn
    steps:
      - {move: d2d12, error: POSITION_OUT_OF_RANGE}
      - {move: d2m2, error: POSITION_OUT_OF_RANGE}
      - d2d3

  - id: from-position
    title: An empty square or the opponent's piece is INVALID_FROM_POSITION
    topic: turn
    steps:
      - {move: d8d7, error: INVALID_FROM_POSITION}
      - {move: d3d4, error: INVALID_FROM_POSITION}
      - d2d3

  - id: to-position
    title: A square with the mover's own piece is INVALID_TO_POSITION
    topic: capture
    steps:
      - {move: e1g1, error: INVALID_TO_POSITION}
      - {move: d2d2, error: any}
      - d2d3

  - id: move-pattern
    title: A move that the piece cannot make is INVALID_MOVE_PATTERN
    topic: turn
    steps:
      - {move: d2e10, error: INVALID_MOVE_PATTERN}
      - d2d3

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
    board: 1/3/5/3N2p/9/5r5/4P3k2/5n5/2N8/K10/11 b - - 0 1
    allowed: [f6f8]
    refused: [f6f4]
