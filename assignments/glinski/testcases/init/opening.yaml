cases:
  - id: opening-kings
    title: The kings in the opening position
    topic: setup
    steps:
      - {pieces: {g1: K, g10: k}}

  - id: opening-queens
    title: The queens in the opening position
    topic: setup
    steps:
      - {pieces: {e1: Q, e10: q}}

  - id: opening-rooks
    title: The rooks in the opening position
    topic: setup
    steps:
      - {pieces: {c1: R, c8: r, i1: R, i8: r}}

  - id: opening-bishops
    title: The bishops in the opening position
    topic: setup
    steps:
      - {pieces: {f1: B, f10: b, f11: b, f2: B, f3: B, f9: b}}

  - id: opening-knights
    title: The knights in the opening position
    topic: setup
    steps:
      - {pieces: {d1: "N", d9: "n", h1: "N", h9: "n"}}

  - id: opening-pawns
    title: The pawns in the opening position
    topic: setup
    steps:
      - {pieces: {b1: P, b7: p, c2: P, c7: p, d3: P, d7: p, e4: P, e7: p, f5: P, f7: p, g4: P, g7: p, h3: P, h7: p, i2: P, i7: p, k1: P, k7: p}}

  - id: opening-board
    title: The whole opening position
    topic: setup
    steps:
      - {board: b/qbk/n1b1n/r5r/ppppppppp/11/5P5/4P1P4/3P1B1P3/2P2B2P2/1PRNQBKNRP1}

  - id: opening-turn
    title: White moves first
    requirement: first-turn
    topic: setup
    steps:
      - {status: WHITE_TURN}

  - id: restart
    title: A second newGame() restores the pieces and the turn
    requirement: restart
    topic: setup
    steps:
      - c2c3
      - new-game
      - {status: WHITE_TURN}
