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
    rule: undo-all
    topic: undo
    hidden: true
    board: 8/2r5/8/2r2R2/5K2/2N3N1/1k6/8 b - - 0 1
    steps:
      - c5c3
      - {undo: true}
      - {status: BLACK_TURN}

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
    like: undo-promotion-white
    mirror: sides
