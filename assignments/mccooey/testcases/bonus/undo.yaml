cases:
  - id: undo-several
    title: Moves are taken back until none is left
    topic: undo
    steps:
      - {undo: false}
      - d2d3
      - d8d7
      - {undo: true}
      - {status: BLACK_TURN}
      - {undo: true}
      - {status: WHITE_TURN}
      - {undo: false}

  - id: undo-capture-white
    title: A captured piece comes back (White)
    rule: undo-all
    topic: undo
    board: 1/3/5/3n3/9/5R5/k10/8K2/11/11/11 w - - 0 1
    steps:
      - f6f8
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
    board: 1/1P1/5/7/9/11/k10/8K2/11/11/11 w - - 0 1
    steps:
      - f10f11q
      - {undo: true}
      - {status: WHITE_TURN}

  - id: undo-promotion-black
    title: A promoted pawn is a pawn again (Black)
    rule: undo-all
    topic: undo
    hidden: true
    board: 1/3/5/7/9/11/8k2/7N3/11/K4p5/3B3r3 b - - 0 1
    steps:
      - f2f1q
      - {undo: true}
      - {status: BLACK_TURN}
