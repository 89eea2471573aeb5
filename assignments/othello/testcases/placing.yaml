cases:
  - id: place-opening
    title: Each of the four first moves is allowed
    rule: closing
    topic: disc
    allowed: [d3, c4, f5, e6]
    refused: [c3, e3, f4, d6, a1]

  - id: place-each-way-black
    title: A line may be closed in each of the eight directions (Black)
    rule: closing
    topic: disc
    board: |
      ........
      ........
      ........
      ..www...
      ..wbw...
      ..www...
      ........
      ........
      black
    allowed: [b2, b4, b6, d2, d6, f2, f4, f6]
    refused: [b3, c2, f5]

  - {id: place-each-way-white, title: A line may be closed in each of the eight directions (White), like: place-each-way-black, mirror: [sides]}

  - id: place-open-line-black
    title: A line that ends at an empty square is not closed (Black)
    rule: closing
    topic: disc
    board: |
      ........
      ........
      ........
      ........
      ...ww.b.
      ........
      ........
      bw......
      black
    allowed: [c1]
    refused: [c4, f4, d5]

  - {id: place-open-line-white, title: A line that ends at an empty square is not closed (White), like: place-open-line-black, mirror: [sides, files]}

  - id: place-edge-black
    title: The board's edge closes no line (Black)
    topic: disc
    board: |
      ........
      ......ww
      ........
      ....w...
      ....b...
      ........
      w.......
      ........
      black
    allowed: [e6]
    refused: [f7, b2, g6]

  - {id: place-edge-white, title: The board's edge closes no line (White), like: place-edge-black, mirror: [sides]}

  - id: place-from-edge-black
    title: A disc on the edge closes a line (Black)
    topic: disc
    board: |
      ........
      ........
      ........
      ......wb
      ........
      ........
      .w......
      b.......
      black
    allowed: [c3, f5]
    refused: [b1]

  - {id: place-from-edge-white, title: A disc on the edge closes a line (White), like: place-from-edge-black, mirror: [sides, files]}

  - id: place-taken
    title: An occupied square is INVALID_TO_POSITION
    topic: capture
    steps:
      - {move: d4, error: INVALID_TO_POSITION}
      - {move: d5, error: INVALID_TO_POSITION}
      - d3

  - id: place-idle
    title: A disc that turns nothing over is INVALID_MOVE_PATTERN
    topic: disc
    steps:
      - {move: a1, error: INVALID_MOVE_PATTERN}
      - d3

  - id: place-outside
    title: A square off the board is POSITION_OUT_OF_RANGE
    topic: turn
    steps:
      - {move: i4, error: POSITION_OUT_OF_RANGE}
      - {move: d9, error: POSITION_OUT_OF_RANGE}
      - d3

  - id: place-each-way-played
    title: A line may be closed in each of the eight directions (in play)
    rule: closing
    topic: disc
    steps: [f5]
    allowed: [f6]

  - id: place-edge-played
    title: The board's edge closes no line (in play)
    topic: disc
    steps: [e6, d6, c6, d7, c8]
    allowed: [b6]
    refused: [c7]

  - id: place-from-edge-played
    title: A disc on the edge closes a line (in play)
    topic: disc
    steps: [e6, f6, d3, e7, e8, d8]
    allowed: [c8]
