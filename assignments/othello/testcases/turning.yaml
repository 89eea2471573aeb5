cases:
  - id: turn-long-black
    title: A long line turns over whole (Black)
    topic: disc
    board: |
      ......wb
      ........
      ........
      ........
      ........
      bwwwwww.
      ........
      ........
      black
    allowed: [h3]

  - {id: turn-long-white, title: A long line turns over whole (White), like: turn-long-black, mirror: [sides, files]}

  - id: turn-all-black
    title: All the lines that a disc closes turn over (Black)
    topic: disc
    board: |
      ........
      ........
      .b.b.bw.
      ..www...
      .bw.wb..
      ..www...
      .b.b.b..
      ........
      black
    allowed: [d4]

  - {id: turn-all-white, title: All the lines that a disc closes turn over (White), like: turn-all-black, mirror: [sides]}

  - id: turn-only-closed-black
    title: Discs beyond the closing disc stay (Black)
    topic: disc
    board: |
      ........
      ........
      ........
      .w......
      ..wbwb..
      ........
      ........
      ........
      black
    allowed: [b4]

  - {id: turn-only-closed-white, title: Discs beyond the closing disc stay (White), like: turn-only-closed-black, mirror: [sides, files]}

  - id: turn-long-played
    title: A long line turns over whole (in play)
    topic: disc
    steps: [f5, d6, c5, f4, f3, b5]
    allowed: [a5]

  - id: turn-all-played
    title: All the lines that a disc closes turn over (in play)
    topic: disc
    steps: [f5, f6, e6, f4, e3]
    allowed: [d6]

  - id: turn-only-closed-played
    title: Discs beyond the closing disc stay (in play)
    topic: disc
    steps: [c4, c3, c2]
    allowed: [b4]
