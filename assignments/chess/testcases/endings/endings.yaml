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
    board: 8/8/3k4/3r4/6K1/3R4/8/8 b - - 0 1
    steps:
      - {move: d5c5, error: LEAVES_CHECK}
    allowed: [d5d4]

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
    board: 8/8/4q3/7r/8/4k1K1/8/8 b - - 0 1
    steps:
      - {status: BLACK_TURN}
      - e6g6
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
    board: 8/8/8/3k4/3R4/8/2K5/8 b - - 0 1
    steps:
      - {status: BLACK_TURN}
      - d5d4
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
    topic: ending
    hidden: true
    board: k7/8/8/3n4/8/4P3/8/7K b - - 0 1
    steps:
      - d5e3
      - {status: DRAW}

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
