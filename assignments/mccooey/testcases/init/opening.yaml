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
      - {pieces: {d1: R, d9: r, h1: R, h9: r}}

  - id: opening-bishops
    title: The bishops in the opening position
    topic: setup
    steps:
      - {pieces: {f1: B, f10: b, f11: b, f2: B, f3: B, f9: b}}

  - id: opening-knights
    title: The knights in the opening position
    topic: setup
    steps:
      - {pieces: {e2: "N", e9: "n", g2: "N", g9: "n"}}

  - id: opening-pawns
    title: The pawns in the opening position
    topic: setup
    steps:
      - {pieces: {c1: P, c8: p, d2: P, d8: p, e3: P, e8: p, f4: P, f8: p, g3: P, g8: p, h2: P, h8: p, i1: P, i8: p}}

  - id: opening-board
    title: The whole opening position
    topic: setup
    steps:
      - {board: b/qbk/rnbnr/ppppppp/9/11/11/5P5/4PBP4/3PNBNP3/2PRQBKRP2}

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
      - d2d3
      - new-game
      - {status: WHITE_TURN}
