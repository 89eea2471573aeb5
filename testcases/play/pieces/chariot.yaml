cases:
  - id: chariot-first-step-red
    title: From the opening, a chariot stops before its soldier (Red)
    topic: chariot
    weight: 2.5
    allowed: [a1a2, a1a3, i1i3]
    refused: [a1a5, a1b2, a1a7]

  - id: chariot-first-step-black
    title: From the opening, a chariot stops before its soldier (Black)
    topic: chariot
    weight: 2.5
    steps: [a1a2]
    allowed: [i10i9, i10i8, a10a8]
    refused: [i10i6, i10h9, i10i4]

  - id: chariot-rank-red
    title: A chariot runs along an open rank (Red)
    topic: chariot
    weight: 2.5
    steps: [a1a2, i10i9]
    allowed: [a2d2, a2i2, a2a1]
    refused: [a2b4, a2a6]

  - id: chariot-rank-black
    title: A chariot runs along an open rank (Black)
    topic: chariot
    weight: 2.5
    steps: [a1a2, i10i9, a2d2]
    allowed: [i9f9, i9a9, i9i10]
    refused: [i9h7, i9i5]

  - id: chariot-beside-cannon-red
    title: A chariot does not pass its cannon (Red)
    topic: chariot
    hidden: true
    weight: 2.5
    steps: [i1i3, a10a8]
    allowed: [i3i2]
    refused: [i3g3, i3d3, i3h4]

  - id: chariot-beside-cannon-black
    title: A chariot does not pass its cannon (Black)
    topic: chariot
    hidden: true
    weight: 2.5
    steps: [i1i3, a10a8, i3i2]
    allowed: [a8a9]
    refused: [a8c8, a8f8, a8b7]

  - id: chariot-lines-red
    title: A chariot moves any distance along a line (Red)
    topic: chariot
    board: |
      @LAST_MOVER=BLACK
      @@

      .....G...
      .........
      .........
      .........
      .........
      ---------
      ..c......
      .........
      .........
      .........
      ...g.....
    allowed: [c5c10, c5c1, c5a5, c5i5]
    refused: [c5d6, c5e7, c5d7, c5a3]

  - id: chariot-lines-black
    title: A chariot moves any distance along a line (Black)
    like: chariot-lines-red
    mirror: [sides, files]

  - id: chariot-lines-black-2
    title: A chariot moves any distance along a line (Black)
    topic: chariot
    hidden: true
    board: |
      @LAST_MOVER=RED
      @@

      ...G.....
      .........
      .........
      .........
      ..C......
      ---------
      .........
      .........
      .........
      .........
      .....g...
    allowed: [c6c1, c6c10, c6a6, c6i6]
    refused: [c6d5, c6e4, c6d4, c6a8]

  - id: chariot-blocked-file-red
    title: A chariot stops at the first piece on its file (Red)
    topic: chariot
    hint: Every point in between must be empty.
    board: |
      @LAST_MOVER=BLACK
      @@

      .....G...
      .........
      .........
      ..S......
      .........
      ---------
      ..c......
      .........
      ..n......
      .........
      ...g.....
    allowed: [c5c7, c5c4]
    refused: [c5c8, c5c10, c5c2, c5c1]

  - id: chariot-blocked-file-black
    title: A chariot stops at the first piece on its file (Black)
    like: chariot-blocked-file-red
    mirror: [sides, files]

  - id: chariot-blocked-file-red-2
    title: A chariot stops at the first piece on its file (Red)
    topic: chariot
    hidden: true
    board: |
      @LAST_MOVER=BLACK
      @@

      ...G.....
      .........
      .........
      ......S..
      .........
      ---------
      ......c..
      .........
      ......n..
      .........
      .....g...
    allowed: [g5g7, g5g4]
    refused: [g5g8, g5g10, g5g2, g5g1]

  - id: chariot-blocked-rank-red
    title: A chariot stops at the first piece on its rank (Red)
    topic: chariot
    hint: Every point in between must be empty.
    board: |
      @LAST_MOVER=BLACK
      @@

      .....G...
      .........
      .........
      .........
      .........
      ---------
      ...nc.S.H
      .........
      .........
      .........
      ...g.....
    allowed: [e5g5, e5f5]
    refused: [e5h5, e5i5, e5c5, e5a5]

  - id: chariot-blocked-rank-black
    title: A chariot stops at the first piece on its rank (Black)
    like: chariot-blocked-rank-red
    mirror: [sides, files]

  - id: chariot-blocked-rank-black-2
    title: A chariot stops at the first piece on its rank (Black)
    topic: chariot
    hidden: true
    board: |
      @LAST_MOVER=RED
      @@

      ...G.....
      .........
      .........
      .........
      ...NC.s.h
      ---------
      .........
      .........
      .........
      .........
      .....g...
    allowed: [e6g6, e6f6]
    refused: [e6h6, e6i6, e6c6, e6a6]

  - id: chariot-river-red
    title: A chariot is blocked by a piece on either bank (Red)
    topic: chariot
    board: |
      @LAST_MOVER=BLACK
      @@

      .....G...
      .......c.
      .........
      .........
      .......h.
      ---------
      .H.......
      .........
      .........
      .c.......
      ...g.....
    allowed: [b2b5, h9h7]
    refused: [b2b6, b2b9, h9h5]

  - id: chariot-river-black
    title: A chariot is blocked by a piece on either bank (Black)
    like: chariot-river-red
    mirror: [sides, files]

  - id: chariot-river-red-2
    title: A chariot is blocked by a piece on either bank (Red)
    topic: chariot
    hidden: true
    board: |
      @LAST_MOVER=BLACK
      @@

      ...G.....
      .c.......
      .........
      .........
      .h.......
      ---------
      .......H.
      .........
      .........
      .......c.
      .....g...
    allowed: [h2h5, b9b7]
    refused: [h2h6, h2h9, b9b5]
