cases:
  - id: cannon-first-step-red
    title: From the opening, a cannon slides, or takes the horse over a screen (Red)
    topic: cannon
    allowed: [b3c3, b3b7, b3b10]
    refused: [b3b8, b3b9, b3i3]

  - id: cannon-first-step-black
    title: From the opening, a cannon slides, or takes the horse over a screen (Black)
    topic: cannon
    steps: [b3c3]
    allowed: [h8g8, h8h4, h8h1]
    refused: [h8h3, h8h2, h8a8]

  - id: cannon-centre-red
    title: A central cannon takes the soldier and nothing behind it (Red)
    topic: cannon
    steps: [b3e3, h8e8]
    allowed: [e3e2, e3e7]
    refused: [e3e8, e3e5, e3f4]

  - id: cannon-centre-black
    title: A central cannon takes the soldier and nothing behind it (Black)
    topic: cannon
    steps: [b3e3, h8e8, e3e2]
    allowed: [e8e9, e8e4]
    refused: [e8e3, e8e6, e8d7]

  - id: cannon-bank-red
    title: A cannon runs along the river bank (Red)
    topic: cannon
    hidden: true
    steps: [b3b5, h8h6]
    allowed: [b5a5, b5i5, b5b2]
    refused: [b5b8, b5c6]

  - id: cannon-bank-black
    title: A cannon runs along the river bank (Black)
    topic: cannon
    hidden: true
    steps: [b3b5, h8h6, b5a5]
    allowed: [h6i6, h6a6, h6h9]
    refused: [h6h3, h6g5]

  - id: cannon-lines-red
    title: Without capturing, a cannon moves like a chariot (Red)
    topic: cannon
    board: |
      @LAST_MOVER=BLACK
      @@

      .....G...
      .........
      .........
      .........
      .........
      ---------
      ..n......
      .........
      .........
      .........
      ...g.....
    allowed: [c5c10, c5c1, c5a5, c5i5]
    refused: [c5d6, c5e7, c5d7]

  - id: cannon-lines-black
    title: Without capturing, a cannon moves like a chariot (Black)
    like: cannon-lines-red
    mirror: [sides, files]

  - id: cannon-lines-black-2
    title: Without capturing, a cannon moves like a chariot (Black)
    topic: cannon
    hidden: true
    board: |
      @LAST_MOVER=RED
      @@

      ...G.....
      .........
      .....n...
      N...h....
      ..N......
      ---------
      .........
      .........
      .........
      .........
      .....g...
    allowed: [c6c1, c6c10, c6a6, c6i6]
    refused: [c6d5, c6e4, c6d4]

  - id: cannon-screen-file-red
    title: A cannon captures over exactly one piece on its file (Red)
    topic: cannon
    hint: Count the pieces in between.
    board: |
      @LAST_MOVER=BLACK
      @@

      ..C..G...
      .........
      ..H......
      .........
      ..S......
      ---------
      .........
      .........
      ..n......
      .........
      ...g.....
    allowed: [c3c8, c3c5]
    refused: [c3c6, c3c10, c3c7, c3c9]

  - id: cannon-screen-file-black
    title: A cannon captures over exactly one piece on its file (Black)
    like: cannon-screen-file-red
    mirror: [sides, files]

  - id: cannon-screen-file-red-2
    title: A cannon captures over exactly one piece on its file (Red)
    topic: cannon
    hidden: true
    board: |
      @LAST_MOVER=BLACK
      @@

      ...GC....
      .c.......
      ....H....
      .........
      h...S.H..
      ---------
      .........
      .........
      ....n....
      .........
      .....g...
    allowed: [e3e8, e3e5]
    refused: [e3e6, e3e10, e3e7, e3e9]

  - id: cannon-screen-rank-red
    title: A cannon captures over exactly one piece on its rank (Red)
    topic: cannon
    hint: The screen may belong to either side.
    board: |
      @LAST_MOVER=BLACK
      @@

      .....G...
      .........
      .........
      .........
      .........
      ---------
      Sns..S.H.
      .........
      .........
      .........
      ...g.....
    allowed: [b5f5]
    refused: [b5h5, b5d5, b5a5]

  - id: cannon-screen-rank-black
    title: A cannon captures over exactly one piece on its rank (Black)
    like: cannon-screen-rank-red
    mirror: [sides, files]

  - id: cannon-screen-rank-black-2
    title: A cannon captures over exactly one piece on its rank (Black)
    topic: cannon
    hidden: true
    board: |
      @LAST_MOVER=RED
      @@

      ...G.....
      .........
      .........
      .......c.
      sNS..s.h.
      ---------
      ....N....
      .........
      n........
      .........
      .....g...
    allowed: [b6f6]
    refused: [b6h6, b6d6, b6a6]

  - id: cannon-screen-back-red
    title: A cannon captures backwards and to the left (Red)
    topic: cannon
    board: |
      @LAST_MOVER=BLACK
      @@

      .....G...
      .........
      H.....Nn.
      .......h.
      .........
      ---------
      .........
      .........
      .........
      .......S.
      ...g.....
    allowed: [h8h2, h8a8]
    refused: [h8g8, h8h5, h8c8]

  - id: cannon-screen-back-black
    title: A cannon captures backwards and to the left (Black)
    like: cannon-screen-back-red
    mirror: [sides, files]

  - id: cannon-screen-back-red-2
    title: A cannon captures backwards and to the left (Red)
    topic: cannon
    hidden: true
    board: |
      @LAST_MOVER=BLACK
      @@

      ...G.....
      .........
      nN.....H.
      h........
      .........
      ---------
      .........
      ........h
      ..N......
      S........
      c....g...
    allowed: [a8a2, a8h8]
    refused: [a8b8, a8a5, a8f8]
