cases:
  - id: soldier-first-step-red
    title: From the opening, a soldier steps straight ahead only (Red)
    topic: soldier
    allowed: [a4a5, e4e5, i4i5]
    refused: [a4b4, e4e6, e4e3, c4d5]

  - id: soldier-first-step-black
    title: From the opening, a soldier steps straight ahead only (Black)
    topic: soldier
    steps: [a4a5]
    allowed: [i7i6, e7e6, a7a6]
    refused: [i7h7, e7e5, e7e8, g7f6]

  - id: soldier-bank-red
    title: On its own bank, a soldier still only advances (Red)
    topic: soldier
    steps: [c4c5, g7g6]
    allowed: [c5c6]
    refused: [c5b5, c5d5, c5c4]

  - id: soldier-bank-black
    title: On its own bank, a soldier still only advances (Black)
    topic: soldier
    steps: [c4c5, g7g6, c5c6]
    allowed: [g6g5]
    refused: [g6h6, g6f6, g6g7]

  - id: soldier-crossed-red
    title: Just across the river, a soldier may step sideways (Red)
    topic: soldier
    hidden: true
    steps: [c4c5, g7g6, c5c6, g6g5]
    allowed: [c6b6, c6d6, c6c7]
    refused: [c6c5, c6d7, c6e6]

  - id: soldier-crossed-black
    title: Just across the river, a soldier may step sideways (Black)
    topic: soldier
    hidden: true
    steps: [c4c5, g7g6, c5c6, g6g5, c6b6]
    allowed: [g5h5, g5f5, g5g4]
    refused: [g5g6, g5f4, g5e5]

  - id: soldier-home-red
    title: Before the river, a soldier advances and captures straight ahead (Red)
    topic: soldier
    hint: Sideways steps begin on the far bank.
    board: |
      @LAST_MOVER=BLACK
      @@

      .....G...
      .........
      .........
      .........
      ......S..
      ---------
      ......sH.
      ..s......
      .........
      .........
      ...g.....
    allowed: [c4c5, g5g6]
    refused: [c4b4, c4c6, g5h5, g5f5, g5g4]

  - id: soldier-home-black
    title: Before the river, a soldier advances and captures straight ahead (Black)
    like: soldier-home-red
    mirror: [sides, files]

  - id: soldier-home-black-2
    title: Before the river, a soldier advances and captures straight ahead (Black)
    topic: soldier
    hidden: true
    board: |
      @LAST_MOVER=RED
      @@

      ...G.....
      ..n......
      ...A.....
      ..S......
      ......Sh.
      ---------
      .n....s..
      .........
      .........
      .........
      .....g...
    allowed: [c7c6, g6g5]
    refused: [c7b7, c7c5, g6h6, g6f6, g6g7]

  - id: soldier-across-red
    title: Across the river, a soldier also steps and captures sideways (Red)
    topic: soldier
    hint: It never goes back, and never diagonally.
    board: |
      @LAST_MOVER=BLACK
      @@

      .....G...
      .........
      .........
      .........
      ...Hs....
      ---------
      .........
      .........
      .........
      .........
      ...g.....
    allowed: [e6d6, e6f6, e6e7]
    refused: [e6e5, e6f7, e6g6, e6e8]

  - id: soldier-across-black
    title: Across the river, a soldier also steps and captures sideways (Black)
    like: soldier-across-red
    mirror: [sides, files]

  - id: soldier-across-red-2
    title: Across the river, a soldier also steps and captures sideways (Red)
    topic: soldier
    hidden: true
    board: |
      @LAST_MOVER=BLACK
      @@

      ...G.....
      .........
      .........
      ...h.....
      n.....sH.
      ---------
      .........
      .........
      ....S....
      .........
      .....g...
    allowed: [g6h6, g6f6, g6g7]
    refused: [g6g5, g6f7, g6e6, g6g8]

  - id: soldier-deep-red
    title: Deep in enemy land, a soldier still cannot retreat (Red)
    topic: soldier
    board: |
      @LAST_MOVER=BLACK
      @@

      .....G...
      .........
      .s.......
      .........
      .........
      ---------
      .........
      .........
      .........
      .........
      ...g.....
    allowed: [b8a8, b8b9]
    refused: [b8b7, b8c9, b8c7]

  - id: soldier-deep-black
    title: Deep in enemy land, a soldier still cannot retreat (Black)
    like: soldier-deep-red
    mirror: [sides, files]

  - id: soldier-deep-black-2
    title: Deep in enemy land, a soldier still cannot retreat (Black)
    topic: soldier
    hidden: true
    board: |
      @LAST_MOVER=RED
      @@

      ...G.....
      .........
      .........
      .........
      .........
      ---------
      .n.C.....
      .........
      ...S....e
      .........
      .....g...
    allowed: [d3c3, d3d2]
    refused: [d3d4, d3e2, d3e4]

  - id: soldier-last-rank-red
    title: On the last rank, a soldier only steps sideways (Red)
    topic: soldier
    board: |
      @LAST_MOVER=BLACK
      @@

      .s...G...
      .........
      .........
      .........
      .........
      ---------
      .........
      .........
      .........
      .........
      ...g.....
    allowed: [b10a10, b10c10]
    refused: [b10b9, b10d10]

  - id: soldier-last-rank-black
    title: On the last rank, a soldier only steps sideways (Black)
    like: soldier-last-rank-red
    mirror: [sides, files]

  - id: soldier-last-rank-red-2
    title: On the last rank, a soldier only steps sideways (Red)
    topic: soldier
    hidden: true
    board: |
      @LAST_MOVER=BLACK
      @@

      ...G..s..
      .........
      ........n
      .........
      .......H.
      ---------
      .........
      .c.......
      .........
      .........
      .....g...
    allowed: [g10h10, g10f10]
    refused: [g10g9, g10e10]
