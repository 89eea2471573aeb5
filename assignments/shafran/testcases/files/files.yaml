cases:
  - id: no-king
    title: A board with no black king is refused
    requirement: refusing
    topic: board-file
    steps:
      - {load: 5/6/7/3n4/9/4R4/8/5K1/6/5 w - - 0 1, error: INVALID_CHESS_AMOUNT}
      - {load: 5/6/7/k2n4/9/4R4/8/5K1/6/5 b - - 0 1}
      - {status: BLACK_TURN}

  - id: two-kings
    title: A board with two white kings is refused
    requirement: refusing
    topic: board-file
    hidden: true
    steps:
      - {load: 5/6/7/k2n4/9/4R4/8/5K1/6/K4 w - - 0 1, error: INVALID_CHESS_AMOUNT}
      - {load: 5/6/7/k2n4/9/4R4/8/5K1/6/5 b - - 0 1}
      - {status: BLACK_TURN}

  - id: unknown-piece
    title: A letter that is no piece is refused
    requirement: refusing
    topic: board-file
    steps:
      - {load: 5/6/7/k2n4/9/4X4/8/5K1/6/5 w - - 0 1, error: UNKNOWN_PIECE}
      - {load: 5/6/7/k2n4/9/4R4/8/5K1/6/5 b - - 0 1}
      - {status: BLACK_TURN}

  - id: missing-rank
    title: A board that lacks a rank is refused
    requirement: refusing
    topic: board-file
    steps:
      - {load: kqbnr/bppppp/np5/bp6/p6PR/6PB/5PN/PPPPPB/RNBQK w - - 0 1, error: INVALID_DIMENSION}
      - {load: 5/6/7/k2n4/9/4R4/8/5K1/6/5 b - - 0 1}
      - {status: BLACK_TURN}

  - id: long-rank
    title: A rank with a cell too many is refused
    requirement: refusing
    topic: board-file
    hidden: true
    steps:
      - {load: kqbnr/bppppp/np5/bp6/rp6P/p6PR/6PB/5PN/PPPPPB/RNBQK1 w - - 0 1, error: INVALID_DIMENSION}
      - {load: 5/6/7/k2n4/9/4R4/8/5K1/6/5 b - - 0 1}
      - {status: BLACK_TURN}

  - id: bad-side
    title: A side to move that is neither w nor b is refused
    requirement: refusing
    topic: board-file
    steps:
      - {load: kqbnr/bppppp/np5/bp6/rp6P/p6PR/6PB/5PN/PPPPPB/RNBQK x - - 0 1, error: INVALID_HEADER}
      - {load: 5/6/7/k2n4/9/4R4/8/5K1/6/5 b - - 0 1}
      - {status: BLACK_TURN}

  - id: pawn-at-end
    title: A pawn on the cell where it would have promoted is refused
    requirement: refusing
    topic: board-file
    steps:
      - {load: P4/6/7/k7/9/9/8/5K1/6/5 w - - 0 1, error: INVALID_PLACEMENT}
      - {load: 5/6/7/k2n4/9/4R4/8/5K1/6/5 b - - 0 1}
      - {status: BLACK_TURN}

  - id: refused-load
    title: A refused board changes nothing
    requirement: refusing
    topic: board-file
    board: 5/6/7/k2n4/9/4R4/8/5K1/6/5 b - - 0 1
    steps:
      - {load: kqbnr/bppppp/np5/bp6/rp6P/p6PR/6PB/5PN/PPPPPB/RNBQK x - - 0 1, error: any}
      - board
      - {status: BLACK_TURN}

  - id: save-opening
    title: The opening position is saved
    topic: save
    steps: [save]

  - id: save-after-moves
    title: A game is saved with its turn and clocks
    topic: save
    steps: [d2d4, save, h9h8, save]
