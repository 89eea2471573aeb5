cases:
  - id: turn-passes
    title: After a move the other side is to play
    topic: turn
    steps:
      - b2b3
      - {status: BLACK_TURN}
      - b7b6
      - {status: WHITE_TURN}

  - id: turn-kept
    title: A refused move keeps the turn
    topic: turn
    steps:
      - {move: b2e8, error: any}
      - {status: WHITE_TURN}
      - b2b3

  - id: out-of-range
    title: A square off the board is POSITION_OUT_OF_RANGE
    topic: turn
    steps:
      - {move: b2b12, error: POSITION_OUT_OF_RANGE}
      - {move: b2m2, error: POSITION_OUT_OF_RANGE}
      - b2b3

  - id: from-position
    title: An empty square or the opponent's piece is INVALID_FROM_POSITION
    topic: turn
    steps:
      - {move: b7b6, error: INVALID_FROM_POSITION}
      - {move: b3b4, error: INVALID_FROM_POSITION}
      - b2b3

  - id: to-position
    title: A square with the mover's own piece is INVALID_TO_POSITION
    topic: capture
    steps:
      - {move: e1d1, error: INVALID_TO_POSITION}
      - {move: b2b2, error: any}
      - b2b3

  - id: move-pattern
    title: A move that the piece cannot make is INVALID_MOVE_PATTERN
    topic: turn
    steps:
      - {move: b2d8, error: INVALID_MOVE_PATTERN}
      - b2b3

  - id: capture-own-white
    title: No piece captures its own side (White)
    topic: capture
    board: 8/2K5/3N4/6k1/3R4/8/3n4/8 w - - 0 1
    allowed: [d4d2]
    refused: [d4d6]

  - id: capture-own-black
    title: No piece captures its own side (Black)
    topic: capture
    hidden: true
    board: 2Q5/4N3/8/4r3/3n3K/R3n3/3k4/8 b - - 0 1
    allowed: [e5e7]
    refused: [e5e3]
