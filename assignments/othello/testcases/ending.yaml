cases:
  - id: end-wipe-black
    title: The game ends when one side has no discs (Black)
    rule: stuck
    weight: 2
    topic: ending
    board: |
      ........
      ........
      ........
      ...w....
      ...b....
      ........
      ........
      ........
      black
    steps:
      - d6
      - {status: BLACK_WINS}
      - {move: d7, error: any}

  - {id: end-wipe-white, title: The game ends when one side has no discs (White), like: end-wipe-black, mirror: [sides]}

  - id: end-stuck-black
    title: The game ends when neither side can place (Black)
    rule: stuck
    weight: 2
    topic: ending
    board: |
      .......w
      .......w
      .......w
      .......w
      ........
      ........
      ........
      bw......
      black
    steps:
      - c1
      - {status: WHITE_WINS}

  - {id: end-stuck-white, title: The game ends when neither side can place (White), like: end-stuck-black, mirror: [sides, files]}

  - id: end-draw-black
    title: Equal counts are a draw (Black)
    topic: ending
    board: |
      .......w
      .......w
      .......w
      ........
      ........
      ........
      ........
      bw......
      black
    steps:
      - c1
      - {status: DRAW}

  - {id: end-draw-white, title: Equal counts are a draw (White), like: end-draw-black, mirror: [sides]}

  - id: end-full
    title: The game ends when the board is full
    rule: stuck
    topic: ending
    board: |
      bbbbbbbb
      bbbbbbbb
      bbbbbbbb
      bbbbbbbb
      wwwwwwww
      wwwwwwww
      wwwwwwww
      bwwwwww.
      black
    steps:
      - h1
      - {status: BLACK_WINS}

  - id: end-wipe-played
    title: The game ends when one side has no discs (in play)
    rule: stuck
    topic: ending
    steps: [d3, c3, f5, f4, f3, d2, d1, e3, b3, {status: BLACK_WINS}]

  - id: end-draw-played
    title: Equal counts are a draw (in play)
    topic: ending
    steps: [c4, e3, f6, c5, c6, g7, f3, b6, f5, c3, e2, e6, e7, f7, d7, c7, b5, d6, c2, c1, b8, c8, h8, g5, f4, a6,
      b2, g2, g4, h4, d2, a8, a5, a3, b3, e1, a1, a2, d1, b4, e8, f2, g6, f8, g8, a4, b1, h7, h6, h5, g1, d3, h3,
      f1, g3, h1, d8, h2, a7, b7, {status: DRAW}]

  - id: end-full-played
    title: The game ends when the board is full (in play)
    rule: stuck
    topic: ending
    steps: [f5, f4, c3, d6, g4, e3, d7, c7, d3, e7, e2, g3, e6, e1, f1, h4, d1, g6, f6, c4, d8, b3, g5, c5, f7, h6,
      d2, c2, b5, e8, f2, c6, f8, g7, f3, g1, b4, a4, a3, a2, h3, b2, g8, h8, b8, c1, c8, a8, b6, b7, a6, a7, h5,
      h7, b1, a1, g2, h2, h1, a5, {status: WHITE_WINS}]
