cases:
  - id: undo-several
    title: Moves are taken back until none is left
    topic: undo
    steps:
      - {undo: false}
      - b2b3
      - b7b6
      - {undo: true}
      - {status: BLACK_TURN}
      - {undo: true}
      - {status: WHITE_TURN}
      - {undo: false}

  - id: undo-capture-white
    title: A captured piece comes back (White)
    rule: undo-all
    topic: undo
    board: 8/2K5/3n4/6k1/3R4/8/8/8 w - - 0 1
    steps:
      - d4d6
      - {undo: true}
      - {status: WHITE_TURN}

  - id: undo-capture-black
    title: A captured piece comes back (Black)
    like: undo-capture-white
    mirror: sides

  - id: undo-promotion-white
    title: A promoted pawn is a pawn again (White)
    rule: undo-all
    topic: undo
    board: 8/2KP4/8/1k6/8/8/8/8 w - - 0 1
    steps:
      - d7d8q
      - {undo: true}
      - {status: WHITE_TURN}

  - id: undo-promotion-black
    title: A promoted pawn is a pawn again (Black)
    rule: undo-all
    topic: undo
    hidden: true
    board: q7/6R1/8/8/1K6/8/2k1p3/6R1 b - - 0 1
    steps:
      - e2e1q
      - {undo: true}
      - {status: BLACK_TURN}
