cases:
  - id: end-wipe-black
    title: The game ends when one side has no discs (Black)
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
