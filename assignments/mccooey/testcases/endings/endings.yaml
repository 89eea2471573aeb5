cases:
  - id: pinned-white
    title: A move may not leave the king attacked (White)
    topic: check
    board: 1/3/5/3r3/9/5R5/5K5/8k2/11/11/11 w - - 0 1
    steps:
      - {move: f6e5, error: LEAVES_CHECK}
    allowed: [f6f7]

  - id: pinned-black
    title: A move may not leave the king attacked (Black)
    like: pinned-white
    mirror: sides

  - id: answer-check-white
    title: A check must be answered (White)
    topic: check
    board: 1/3/5/3r3/9/11/5K5/8k2/11/11/11 w - - 0 1
    allowed: [f5e4]
    refused: [f5f6, f5f4]

  - id: answer-check-black
    title: A check must be answered (Black)
    topic: check
    hidden: true
    board: 1/3/5/7/4k4/11/8K2/5R5/1b9/11/5N1B3 b - - 0 1
    allowed: [f7e7]
    refused: [f7f6, f7f8]

  - id: checkmate-white
    title: Checkmate wins (White)
    topic: ending
    board: 1/2k/Q4/7/9/11/8K2/11/11/5R5/11 w - - 0 1
    steps:
      - {status: WHITE_TURN}
      - d9f9
      - {status: WHITE_WINS}

  - id: checkmate-black
    title: Checkmate wins (Black)
    like: checkmate-white
    mirror: sides

  - id: stalemate-white
    title: Stalemate gives DRAW (White)
    topic: ending
    board: 1/3/5/7/2R6/11/k1K8/11/7Q3/11/11 w - - 0 1
    steps:
      - {status: WHITE_TURN}
      - h3e2
      - {status: DRAW}

  - id: stalemate-black
    title: Stalemate gives DRAW (Black)
    like: stalemate-white
    mirror: sides

  - id: bare-kings-white
    title: Two bare kings are a draw (White)
    topic: ending
    board: 1/3/5/7/4r4/5K5/k10/11/11/11/11 w - - 0 1
    steps:
      - {status: WHITE_TURN}
      - f6f7
      - {status: DRAW}

  - id: bare-kings-black
    title: Two bare kings are a draw (Black)
    like: bare-kings-white
    mirror: sides

  - id: seventy-five-moves-white
    title: Seventy-five moves each with no capture or pawn move are a draw (White)
    topic: ending
    board: 1/3/5/7/9/5K5/11/8k2/11/11/2P8 w - - 149 1
    steps:
      - {status: WHITE_TURN}
      - f6e5
      - {status: DRAW}

  - id: seventy-five-moves-black
    title: Seventy-five moves each with no capture or pawn move are a draw (Black)
    topic: ending
    hidden: true
    board: 1/3/5/p6/3N5/5k5/8K2/11/R10/8b2/11 b - - 149 1
    steps:
      - {status: BLACK_TURN}
      - f6e6
      - {status: DRAW}

  - id: fivefold
    title: The fifth time that a position arises is a draw
    topic: ending
    steps:
      - e2b1
      - e9b7
      - b1e2
      - b7e9
      - e2b1
      - e9b7
      - b1e2
      - b7e9
      - e2b1
      - e9b7
      - b1e2
      - b7e9
      - {status: WHITE_TURN}
      - e2b1
      - e9b7
      - b1e2
      - b7e9
      - {status: DRAW}
