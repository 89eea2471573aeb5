cases:
  - id: undo-several
    title: Moves are taken back until none is left
    topic: undo
    steps:
      - {undo: false}
      - b2b3
      - h9h8
      - {undo: true}
      - {status: BLACK_TURN}
      - {undo: true}
      - {status: WHITE_TURN}
      - {undo: false}

  - id: undo-capture-white
    title: A captured piece comes back (White)
    rule: undo-all
    topic: undo
    board: 5/6/7/k2n4/9/4R4/8/5K1/6/5 w - - 0 1
    steps:
      - e5e7
      - {undo: true}
      - {status: WHITE_TURN}

  - id: undo-capture-black
    title: A captured piece comes back (Black)
    like: undo-capture-white
    mirror: [sides, files]

  - id: undo-promotion-white
    title: A promoted pawn is a pawn again (White)
    rule: undo-all
    topic: undo
    board: 5/1P4/7/k7/9/9/8/5K1/6/5 w - - 0 1
    steps:
      - e9e10q
      - {undo: true}
      - {status: WHITE_TURN}

  - id: undo-promotion-black
    title: A promoted pawn is a pawn again (Black)
    rule: undo-all
    topic: undo
    hidden: true
    board: 5/4Q1/1k5/4P3/9/9/7K/7/4p1/3b1 b - - 0 1
    steps:
      - e2e1q
      - {undo: true}
      - {status: BLACK_TURN}
