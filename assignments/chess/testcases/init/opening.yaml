cases:
  - id: opening-kings
    title: The kings in the opening position
    topic: setup
    steps:
      - {pieces: {e1: K, e8: k}}

  - id: opening-queens
    title: The queens in the opening position
    topic: setup
    steps:
      - {pieces: {d1: Q, d8: q}}

  - id: opening-rooks
    title: The rooks in the opening position
    topic: setup
    steps:
      - {pieces: {a1: R, a8: r, h1: R, h8: r}}

  - id: opening-bishops
    title: The bishops in the opening position
    topic: setup
    steps:
      - {pieces: {c1: B, c8: b, f1: B, f8: b}}

  - id: opening-knights
    title: The knights in the opening position
    topic: setup
    steps:
      - {pieces: {b1: "N", b8: "n", g1: "N", g8: "n"}}

  - id: opening-pawns
    title: The pawns in the opening position
    topic: setup
    steps:
      - {pieces: {a2: P, a7: p, b2: P, b7: p, c2: P, c7: p, d2: P, d7: p, e2: P, e7: p, f2: P, f7: p, g2: P, g7: p, h2: P, h7: p}}

  - id: opening-board
    title: The whole opening position
    topic: setup
    steps:
      - {board: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR}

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
      - b2b3
      - new-game
      - {status: WHITE_TURN}
