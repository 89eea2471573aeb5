cases:
  - id: opening-kings
    title: The kings in the opening position
    topic: setup
    steps:
      - {pieces: {e1: K, e10: k}}

  - id: opening-queens
    title: The queens in the opening position
    topic: setup
    steps:
      - {pieces: {d1: Q, f10: q}}

  - id: opening-rooks
    title: The rooks in the opening position
    topic: setup
    steps:
      - {pieces: {a1: R, a6: r, i10: r, i5: R}}

  - id: opening-bishops
    title: The bishops in the opening position
    topic: setup
    steps:
      - {pieces: {b7: b, c1: B, d9: b, f2: B, g10: b, h4: B}}

  - id: opening-knights
    title: The knights in the opening position
    topic: setup
    steps:
      - {pieces: {b1: "N", c8: "n", g3: "N", h10: "n"}}

  - id: opening-pawns
    title: The pawns in the opening position
    topic: setup
    steps:
      - {pieces: {a2: P, a5: p, b2: P, b6: p, c2: P, c7: p, d2: P, d8: p, e2: P, e9: p, f3: P, f9: p, g4: P, g9: p, h5: P, h9: p, i6: P, i9: p}}

  - id: opening-board
    title: The whole opening position
    topic: setup
    steps:
      - {board: kqbnr/bppppp/np5/bp6/rp6P/p6PR/6PB/5PN/PPPPPB/RNBQK}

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
