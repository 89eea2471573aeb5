cases:
  - id: no-king
    title: A board with no black king is refused
    requirement: refusing
    topic: board-file
    steps:
      - {load: 8/2K5/3n4/8/3R4/8/8/8 w - - 0 1, error: INVALID_CHESS_AMOUNT}
      - {load: 8/2K5/3n4/6k1/3R4/8/8/8 b - - 0 1}
      - {status: BLACK_TURN}

  - id: two-kings
    title: A board with two white kings is refused
    requirement: refusing
    topic: board-file
    hidden: true
    steps:
      - {load: 8/2K5/3n4/6k1/3R4/8/8/K7 w - - 0 1, error: INVALID_CHESS_AMOUNT}
      - {load: 8/2K5/3n4/6k1/3R4/8/8/8 b - - 0 1}
      - {status: BLACK_TURN}

  - id: unknown-piece
    title: A letter that is no piece is refused
    requirement: refusing
    topic: board-file
    steps:
      - {load: 8/2K5/3n4/6k1/3X4/8/8/8 w - - 0 1, error: UNKNOWN_PIECE}
      - {load: 8/2K5/3n4/6k1/3R4/8/8/8 b - - 0 1}
      - {status: BLACK_TURN}

  - id: missing-rank
    title: A board that lacks a rank is refused
    requirement: refusing
    topic: board-file
    steps:
      - {load: rnbqkbnr/pppppppp/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1, error: INVALID_DIMENSION}
      - {load: 8/2K5/3n4/6k1/3R4/8/8/8 b - - 0 1}
      - {status: BLACK_TURN}

  - id: long-rank
    title: A rank with a cell too many is refused
    requirement: refusing
    topic: board-file
    hidden: true
    steps:
      - {load: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR1 w - - 0 1, error: INVALID_DIMENSION}
      - {load: 8/2K5/3n4/6k1/3R4/8/8/8 b - - 0 1}
      - {status: BLACK_TURN}

  - id: bad-side
    title: A side to move that is neither w nor b is refused
    requirement: refusing
    topic: board-file
    steps:
      - {load: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR x - - 0 1, error: INVALID_HEADER}
      - {load: 8/2K5/3n4/6k1/3R4/8/8/8 b - - 0 1}
      - {status: BLACK_TURN}

  - id: pawn-at-end
    title: A pawn on the cell where it would have promoted is refused
    requirement: refusing
    topic: board-file
    steps:
      - {load: 3P4/2K5/8/1k6/8/8/8/8 w - - 0 1, error: INVALID_PLACEMENT}
      - {load: 8/2K5/3n4/6k1/3R4/8/8/8 b - - 0 1}
      - {status: BLACK_TURN}

  - id: refused-load
    title: A refused board changes nothing
    requirement: refusing
    topic: board-file
    board: 8/2K5/3n4/6k1/3R4/8/8/8 b - - 0 1
    steps:
      - {load: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR x - - 0 1, error: any}
      - board
      - {status: BLACK_TURN}

  - id: save-opening
    title: The opening position is saved
    topic: save
    steps: [save]

  - id: save-after-moves
    title: A game is saved with its turn and clocks
    topic: save
    steps: [c2c4, save, b7b6, save]
