cases:
  - id: pinned-white
    title: A move may not leave the king attacked (White)
    topic: check
    board: 5/k5/7/3r4/9/4R4/4K3/7/6/5 w - - 0 1
    steps:
      - {move: e5d4, error: LEAVES_CHECK}
    allowed: [e5e6]

  - id: pinned-black
    title: A move may not leave the king attacked (Black)
    topic: check
    hidden: true
    board: 5/6/7/3k1n2/4r3Q/7R1/4R3/7/5K/5 b - - 0 1
    steps:
      - {move: e6f7, error: LEAVES_CHECK}
    allowed: [e6e5]

  - id: answer-check-white
    title: A check must be answered (White)
    topic: check
    board: 5/6/7/3r4/9/k8/4K3/7/6/5 w - - 0 1
    allowed: [e4d3]
    refused: [e4e5, e4e3]

  - id: answer-check-black
    title: A check must be answered (Black)
    like: answer-check-white
    mirror: [sides, files]

  - id: checkmate-white
    title: Checkmate wins (White)
    topic: ending
    board: 5/5K/3R3/8/9/9/2Q5/7/6/4k w - - 0 1
    steps:
      - {status: WHITE_TURN}
      - c4c1
      - {status: WHITE_WINS}

  - id: checkmate-black
    title: Checkmate wins (Black)
    topic: ending
    hidden: true
    board: K4/6/7/N4q2/5n3/9/7B/3r3/k5/5 b - - 0 1
    steps:
      - {status: BLACK_TURN}
      - g7g10
      - {status: BLACK_WINS}

  - id: stalemate-white
    title: Stalemate gives DRAW (White)
    topic: ending
    board: 5/5K/3R3/8/9/9/2Q5/7/6/4k w - - 0 1
    steps:
      - {status: WHITE_TURN}
      - c4c2
      - {status: DRAW}

  - id: stalemate-black
    title: Stalemate gives DRAW (Black)
    like: stalemate-white
    mirror: [sides, files]

  - id: bare-kings-white
    title: Two bare kings are a draw (White)
    topic: ending
    board: 5/6/7/8/4r4/4K4/8/5k1/6/5 w - - 0 1
    steps:
      - {status: WHITE_TURN}
      - e5e6
      - {status: DRAW}

  - id: bare-kings-black
    title: Two bare kings are a draw (Black)
    like: bare-kings-white
    mirror: [sides, files]

  - id: seventy-five-moves-white
    title: Seventy-five moves each with no capture or pawn move are a draw (White)
    topic: ending
    board: 5/6/7/8/9/4K4/8/5k1/P5/5 w - - 149 1
    steps:
      - {status: WHITE_TURN}
      - e5d4
      - {status: DRAW}

  - id: seventy-five-moves-black
    title: Seventy-five moves each with no capture or pawn move are a draw (Black)
    like: seventy-five-moves-white
    mirror: [sides, files]

  - id: fivefold
    title: The fifth time that a position arises is a draw
    topic: ending
    steps:
      - b1d4
      - h10f7
      - d4b1
      - f7h10
      - b1d4
      - h10f7
      - d4b1
      - f7h10
      - b1d4
      - h10f7
      - d4b1
      - f7h10
      - {status: WHITE_TURN}
      - b1d4
      - h10f7
      - d4b1
      - f7h10
      - {status: DRAW}
