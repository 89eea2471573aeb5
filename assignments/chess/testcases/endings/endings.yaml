cases:
  - id: pinned-white
    title: A move may not leave the king attacked (White)
    topic: check
    board: 8/8/3r4/6k1/3R4/3K4/8/8 w - - 0 1
    steps:
      - {move: d4c4, error: LEAVES_CHECK}
    allowed: [d4d5]

  - id: pinned-black
    title: A move may not leave the king attacked (Black)
    topic: check
    hidden: true
    board: 1N6/8/1k6/1r2p3/4K3/1R5P/8/8 b - - 0 1
    steps:
      - {move: b5a5, error: LEAVES_CHECK}
    allowed: [b5b4]

  - id: answer-check-white
    title: A check must be answered (White)
    topic: check
    board: 8/8/3r4/1k6/8/3K4/8/8 w - - 0 1
    allowed: [d3c3]
    refused: [d3d4, d3d2]

  - id: answer-check-black
    title: A check must be answered (Black)
    like: answer-check-white
    mirror: sides

  - id: checkmate-white
    title: Checkmate wins (White)
    topic: ending
    board: 8/8/4K1k1/8/7R/4Q3/8/8 w - - 0 1
    steps:
      - {status: WHITE_TURN}
      - e3g3
      - {status: WHITE_WINS}

  - id: checkmate-black
    title: Checkmate wins (Black)
    topic: ending
    hidden: true
    board: 1N6/8/2q3P1/5r2/8/2k1K3/5n2/8 b - - 0 1
    steps:
      - {status: BLACK_TURN}
      - c6e6
      - {status: BLACK_WINS}

  - id: stalemate-white
    title: Stalemate gives DRAW (White)
    topic: ending
    board: 8/8/8/6K1/2Q5/R7/8/1k6 w - - 0 1
    steps:
      - {status: WHITE_TURN}
      - c4c3
      - {status: DRAW}

  - id: stalemate-black
    title: Stalemate gives DRAW (Black)
    like: stalemate-white
    mirror: sides

  - id: bare-kings-white
    title: Two bare kings are a draw (White)
    topic: ending
    board: 8/2k5/8/3r4/3K4/8/8/8 w - - 0 1
    steps:
      - {status: WHITE_TURN}
      - d4d5
      - {status: DRAW}

  - id: bare-kings-black
    title: Two bare kings are a draw (Black)
    topic: ending
    hidden: true
    board: 6b1/8/8/2k5/2R5/8/1K6/3B3B b - - 0 1
    steps:
      - {status: BLACK_TURN}
      - c5c4
      - {status: DRAW}

  - id: seventy-five-moves-white
    title: Seventy-five moves each with no capture or pawn move are a draw (White)
    topic: ending
    board: 8/2k5/8/8/3K4/8/P7/8 w - - 149 1
    steps:
      - {status: WHITE_TURN}
      - d4c4
      - {status: DRAW}

  - id: seventy-five-moves-black
    title: Seventy-five moves each with no capture or pawn move are a draw (Black)
    like: seventy-five-moves-white
    mirror: sides

  - id: fivefold
    title: The fifth time that a position arises is a draw
    topic: ending
    steps:
      - b1a3
      - b8a6
      - a3b1
      - a6b8
      - b1a3
      - b8a6
      - a3b1
      - a6b8
      - b1a3
      - b8a6
      - a3b1
      - a6b8
      - {status: WHITE_TURN}
      - b1a3
      - b8a6
      - a3b1
      - a6b8
      - {status: DRAW}

  - id: lone-knight-white
    title: A king and one knight against a king is a draw (White)
    topic: ending
    board: 7k/8/4p3/8/3N4/8/8/K7 w - - 0 1
    steps:
      - d4e6
      - {status: DRAW}

  - id: lone-knight-black
    title: A king and one knight against a king is a draw (Black)
    like: lone-knight-white
    mirror: sides

  - id: like-bishops-white
    title: Bishops that all stand on one colour are a draw (White)
    topic: ending
    board: 5b2/7k/8/8/8/4p3/K7/2B5 w - - 0 1
    steps:
      - {status: WHITE_TURN}
      - c1e3
      - {status: DRAW}

  - id: like-bishops-black
    title: Bishops that all stand on one colour are a draw (Black)
    like: like-bishops-white
    mirror: sides

  - id: blocked-attack-white
    title: A blocked line gives no check (White)
    topic: check
    board: 4r2k/8/8/4b3/8/8/P7/4K3 w - - 0 1
    allowed: [a2a3, e1e2]

  - id: blocked-attack-black
    title: A blocked line gives no check (Black)
    like: blocked-attack-white
    mirror: sides

  - id: checkmate-played
    title: Checkmate wins (in play)
    topic: ending
    steps: [f2f3, e7e5, g2g4, d8h4, {status: BLACK_WINS}]

  # Sam Loyd's stalemate in ten moves.
  - id: stalemate-played
    title: Stalemate gives DRAW (in play)
    topic: ending
    steps: [e2e3, a7a5, d1h5, a8a6, h5a5, h7h5, h2h4, a6h6, a5c7, f7f6, c7d7, e8f7, d7b7, d8d3, b7b8, d3h7, b8c8, f7g6,
      c8e6, {status: DRAW}]
