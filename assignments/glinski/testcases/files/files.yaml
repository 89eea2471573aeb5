cases:
  - id: no-king
    title: A board with no black king is refused
    requirement: refusing
    topic: board-file
    steps:
      - {load: 1/3/5/3n3/9/5R5/11/8K2/11/11/11 w - - 0 1, error: INVALID_CHESS_AMOUNT}
      - {load: 1/3/5/3n3/9/5R5/k10/8K2/11/11/11 b - - 0 1}
      - {status: BLACK_TURN}

  - id: two-kings
    title: A board with two white kings is refused
    requirement: refusing
    topic: board-file
    hidden: true
    steps:
      - {load: 1/3/5/3n3/9/5R5/k10/8K2/11/11/K10 w - - 0 1, error: INVALID_CHESS_AMOUNT}
      - {load: 1/3/5/3n3/9/5R5/k10/8K2/11/11/11 b - - 0 1}
      - {status: BLACK_TURN}

  - id: unknown-piece
    title: A letter that is no piece is refused
    requirement: refusing
    topic: board-file
    steps:
      - {load: 1/3/5/3n3/9/5X5/k10/8K2/11/11/11 w - - 0 1, error: UNKNOWN_PIECE}
      - {load: 1/3/5/3n3/9/5R5/k10/8K2/11/11/11 b - - 0 1}
      - {status: BLACK_TURN}

  - id: missing-rank
    title: A board that lacks a rank is refused
    requirement: refusing
    topic: board-file
    steps:
      - {load: b/qbk/n1b1n/r5r/11/5P5/4P1P4/3P1B1P3/2P2B2P2/1PRNQBKNRP1 w - - 0 1, error: INVALID_DIMENSION}
      - {load: 1/3/5/3n3/9/5R5/k10/8K2/11/11/11 b - - 0 1}
      - {status: BLACK_TURN}

  - id: long-rank
    title: A rank with a cell too many is refused
    requirement: refusing
    topic: board-file
    hidden: true
    steps:
      - {load: b/qbk/n1b1n/r5r/ppppppppp/11/5P5/4P1P4/3P1B1P3/2P2B2P2/1PRNQBKNRP1N w - - 0 1, error: INVALID_DIMENSION}
      - {load: 1/3/5/3n3/9/5R5/k10/8K2/11/11/11 b - - 0 1}
      - {status: BLACK_TURN}

  - id: bad-side
    title: A side to move that is neither w nor b is refused
    requirement: refusing
    topic: board-file
    steps:
      - {load: b/qbk/n1b1n/r5r/ppppppppp/11/5P5/4P1P4/3P1B1P3/2P2B2P2/1PRNQBKNRP1 x - - 0 1, error: INVALID_HEADER}
      - {load: 1/3/5/3n3/9/5R5/k10/8K2/11/11/11 b - - 0 1}
      - {status: BLACK_TURN}

  - id: pawn-at-end
    title: A pawn on the cell where it would have promoted is refused
    requirement: refusing
    topic: board-file
    steps:
      - {load: P/3/5/7/9/11/k10/8K2/11/11/11 w - - 0 1, error: INVALID_PLACEMENT}
      - {load: 1/3/5/3n3/9/5R5/k10/8K2/11/11/11 b - - 0 1}
      - {status: BLACK_TURN}

  - id: refused-load
    title: A refused board changes nothing
    requirement: refusing
    topic: board-file
    board: 1/3/5/3n3/9/5R5/k10/8K2/11/11/11 b - - 0 1
    steps:
      - {load: b/qbk/n1b1n/r5r/ppppppppp/11/5P5/4P1P4/3P1B1P3/2P2B2P2/1PRNQBKNRP1 x - - 0 1, error: any}
      - board
      - {status: BLACK_TURN}

  - id: save-opening
    title: The opening position is saved
    topic: save
    steps: [save]

  - id: save-after-moves
    title: A game is saved with its turn and clocks
    topic: save
    steps: [d3d5, save, c7c6, save]
