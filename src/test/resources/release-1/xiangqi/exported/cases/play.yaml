cases:
  - id: play-private-positions-1
    title: A red general in a random position
    topic: general
    board: |
      @LAST_MOVER=BLACK
      @@

      .nEAGAE.C
      .........
      CN......H
      S.....S.S
      ..S.S....
      ---------
      s.s.s.s.s
      .........
      ....e...n
      .........
      c.eNga.hc
    allowed: [e1d1, e1e2]
    refused: [e1f1, e1h1, e1e10, e1d3, e1b1, e1f3]
    hidden: true
    weight: 0.5
  - id: play-private-positions-2
    title: A black advisor in a random position
    topic: advisor
    board: |
      @LAST_MOVER=RED
      @@

      ..EAGA...
      ......H.C
      C.N.E....
      S.....S.S
      ....S....
      ---------
      s.S.s.s.s
      .........
      ....en...
      .n...c...
      c.eNga.h.
    allowed: [d10e9, f10e9]
    refused: [d10b9, d10e10, d10i10, d10d9, d10f9, d10a10]
    hidden: true
    weight: 0.5
  - id: play-private-positions-3
    title: A red elephant in a random position
    topic: elephant
    board: |
      @LAST_MOVER=BLACK
      @@

      ..EAG.c.H
      .C.......
      C.N.E....
      S......nS
      ......S..
      ---------
      s.S.S.s.s
      .........
      ....e....
      .n.N.....
      c.e.ga.h.
    allowed: [e3c5, e3g1]
    refused: [e3c1, e3g5, e3e6, e3d3, e3e10, e3e7]
    hidden: true
    weight: 0.5
  - id: play-private-positions-4
    title: A black horse in a random position
    topic: horse
    board: |
      @LAST_MOVER=RED
      @@

      ..E.G...H
      ....A....
      C...n....
      S..C..c.S
      ......S..
      ---------
      s.S.S.s.s
      .........
      ....e.h..
      .n...N...
      c.N.ga...
    allowed: [i10g9, i10h8]
    refused: [i10i4, i10d10, i10i3, i10i9, i10b10, i10i1]
    hidden: true
    weight: 0.5
  - id: play-private-positions-5
    title: A red chariot in a random position
    topic: chariot
    board: |
      @LAST_MOVER=BLACK
      @@

      ..EG....H
      ....A....
      ....C....
      ...c....S
      .........
      ---------
      s.e.S.s.s
      .n......N
      ......h..
      .........
      c.NCga...
    allowed: [a1c1, d7f7]
    refused: [d7c9, d7b5, d7e5, d7e9, d7f5]
    hidden: true
    weight: 0.5
  - id: play-private-positions-6
    title: A black cannon in a random position
    topic: cannon
    board: |
      @LAST_MOVER=RED
      @@

      ...G....H
      ....A....
      ....E.s..
      ...c.....
      ........S
      ---------
      s.....S.s
      .n.....N.
      ....e....
      ....a....
      ...cg....
    allowed: [h4h9, h4d4]
    refused: [h4b4, h4a4, h4g6, h4g2, h4f5, h4f6]
    hidden: true
    weight: 0.5
  - id: play-private-positions-7
    title: A red soldier in a random position
    topic: soldier
    board: |
      @LAST_MOVER=BLACK
      @@

      ........H
      ...G.....
      ....EAs..
      .........
      .........
      ---------
      s...n...S
      c...N..S.
      ....e....
      ....a....
      ....g....
    allowed: [g8f8, g8g9]
    refused: [g8g10, g8d8, g8g6, g8e9, g8h6, g8g4]
    hidden: true
    weight: 0.5
  - id: play-private-positions-8
    title: A black general in a random position
    topic: general
    board: |
      @LAST_MOVER=RED
      @@

      ........H
      ...G.....
      .....As.E
      .........
      s........
      ---------
      ....n....
      ..cN...SS
      ....ea...
      .........
      ....g....
    allowed: [d9e9, d9d10]
    refused: [d9b10, d9b7, d9c7, d9h9, d9e7, d9e8]
    hidden: true
    weight: 0.5
  - id: play-random-games-1
    title: A random game, move by move
    topic: game
    steps:
      - h3h5
      - status
      - b8c8
      - status
      - {move: b3b1}
      - b3c3
      - status
      - c8d8
      - status
      - a4a5
      - status
      - d8a8
      - status
      - e4e5
      - status
      - h8e8
      - status
      - {move: c1d1}
      - c1a3
      - status
      - {move: a7b9}
      - a7a6
      - status
      - e5e6
      - status
      - {move: a6i6}
      - a6a5
      - status
      - i1i2
      - status
      - a10a9
      - status
      - h5h7
      - status
      - a5b5
      - status
      - i2h2
      - status
      - b5b4
      - status
      - {move: e6c6}
      - e6e7
      - status
      - {move: a8h8}
      - a8a5
      - status
    hidden: false
    weight: 1
  - id: play-private-move-files-1
    title: A random move file
    topic: move-file
    steps:
      - play: |
          @TOTAL_STEP=9
          @@

          8 3 9 3
          2 3 2 7
          2 3 3 3
          5 4 5 5
          4 1 5 2
          2 7 2 8
          5 4 7 2
          5 4 5 5
          8 3 8 6
      - status
    hidden: true
    weight: 1
  - id: play-random-loads-1
    title: A random position is loaded
    topic: board-file
    board: |
      @LAST_MOVER=BLACK
      @@

      .HEAGAEHC
      .........
      .N...N...
      C.S.S.S..
      S.......S
      ---------
      ..s.s.s..
      s.......s
      hn....n..
      .........
      c.eagaehc
    steps: [status]
    hidden: false
    weight: 1
  - id: play-private-saves-1
    title: A random position is saved
    topic: save
    board: |
      @LAST_MOVER=BLACK
      @@

      CH.AGAE.C
      .........
      ........H
      S.S.S.S.S
      ..E....n.
      ---------
      .N.......
      s.s.s.s.s
      .nh......
      c...a....
      ..eag.ec.
    steps: [save]
    hidden: true
    weight: 1
