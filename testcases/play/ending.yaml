cases:
  - id: win-opening-red
    title: Red wins from the opening by taking the general
    rule: win
    weight: 5
    topic: ending
    steps:
      - a1a2
      - d10e9
      - a2d2
      - e10d10
      - d2d10
      - {status: RED_WINS}

  - id: win-opening-black
    title: Black wins from the opening by taking the general
    rule: win
    weight: 5
    topic: ending
    steps:
      - e1e2
      - b8b5
      - e2e3
      - b5e5
      - d1e2
      - e5e3
      - {status: BLACK_WINS}

  - id: fly-opening-red
    title: Red wins from the opening with the flying general
    topic: general
    steps:
      - e1e2
      - e10e9
      - e2d2
      - e9d9
      - {status: RED_TURN}
      - {move: d2f9, error: any}
      - d2d9
      - {status: RED_WINS}

  - id: fly-opening-black
    title: Black wins from the opening with the flying general
    topic: general
    steps:
      - e1e2
      - e10e9
      - e2e3
      - e9f9
      - e3f3
      - {status: BLACK_TURN}
      - {move: f9d3, error: any}
      - f9f3
      - {status: BLACK_WINS}

  - id: win-capture-red
    title: Taking the general ends the game (Red)
    rule: win
    weight: 5
    topic: ending
    board: |
      @LAST_MOVER=BLACK
      @@

      .....G...
      .........
      E.....h..
      .........
      .........
      ---------
      .........
      .........
      .........
      .........
      ...g.....
    steps:
      - {status: RED_TURN}
      - g8f10
      - {status: RED_WINS}
      - {status: RED_WINS}

  - id: win-capture-black
    title: Taking the general ends the game (Black)
    like: win-capture-red
    mirror: [sides, files]

  - id: win-capture-red-2
    title: Taking the general ends the game (Red)
    rule: win
    weight: 5
    topic: ending
    hidden: true
    board: |
      @LAST_MOVER=BLACK
      @@

      ...G.....
      .......H.
      ..h.....E
      ...h.....
      .........
      ---------
      .........
      .........
      .........
      .........
      .....g.n.
    steps:
      - {status: RED_TURN}
      - c8d10
      - {status: RED_WINS}
      - {status: RED_WINS}

  - id: win-flying-red
    title: A general takes the other along an open file (Red)
    topic: general
    hint: This is the one move that takes a general out of its palace.
    board: |
      @LAST_MOVER=BLACK
      @@

      .....G...
      .........
      .........
      .........
      .........
      ---------
      .........
      .........
      ....e....
      .........
      ....g....
    steps:
      - e3c1
      - f10e10
      - e1e10
      - {status: RED_WINS}

  - id: win-flying-black
    title: A general takes the other along an open file (Black)
    like: win-flying-red
    mirror: [sides, files]

  - id: win-flying-black-2
    title: A general takes the other along an open file (Black)
    topic: general
    hidden: true
    board: |
      @LAST_MOVER=RED
      @@

      ....G....
      ......sn.
      ....E....
      .........
      .........
      ---------
      ........C
      .........
      .........
      .........
      .....g...
    steps:
      - e8c10
      - f1e1
      - e10e1
      - {status: BLACK_WINS}

  - id: flying-blocked-red
    title: A general does not fly over a piece (Red)
    topic: general
    board: |
      @LAST_MOVER=BLACK
      @@

      ....G....
      ....A....
      .........
      .........
      ...s.....
      ---------
      .........
      .........
      .........
      .........
      ....g....
    allowed: [e1e2]
    refused: [e1e10]

  - id: flying-blocked-black
    title: A general does not fly over a piece (Black)
    like: flying-blocked-red
    mirror: [sides, files]

  - id: other-capture-red
    title: Taking any other piece does not end the game (Red)
    topic: ending
    board: |
      @LAST_MOVER=BLACK
      @@

      .....G...
      ....A....
      ....E....
      ....s....
      .........
      ---------
      .........
      .........
      .........
      .........
      ...g.....
    steps:
      - e7e8
      - {status: BLACK_TURN}
      - {move: e8e9, error: any}

  - id: other-capture-black
    title: Taking any other piece does not end the game (Black)
    like: other-capture-red
    mirror: [sides, files]

  - id: self-check-red
    title: A move may leave the general attacked (Red)
    topic: ending
    hint: In this assignment there is no rule about check.
    board: |
      @LAST_MOVER=BLACK
      @@

      .....G...
      .........
      ...C.....
      .........
      .........
      ---------
      .........
      .........
      ...a.....
      .........
      ...g.....
    steps:
      - d3e2
      - {status: BLACK_TURN}
      - {move: e2d3, error: any}

  - id: self-check-black
    title: A move may leave the general attacked (Black)
    like: self-check-red
    mirror: [sides, files]

  - id: screen-beside-general-red
    title: A piece next to a general keeps the generals apart (Red)
    topic: ending
    board: |
      @LAST_MOVER=BLACK
      @@

      ....G....
      .........
      .........
      .........
      .........
      ---------
      .........
      .........
      .........
      ....a....
      c...g....
    steps: [a1a2, {status: BLACK_TURN}]

  - id: screen-beside-general-black
    title: A piece next to a general keeps the generals apart (Black)
    like: screen-beside-general-red
    mirror: [sides, files]

  - id: may-face-red
    title: A move may leave the generals facing (Red)
    rule: facing
    topic: ending
    board: |
      @LAST_MOVER=BLACK
      @@

      ....G....
      .........
      .........
      .........
      .........
      ---------
      .........
      ....c....
      .........
      .........
      ....g....
    steps: [e4a4, {status: BLACK_TURN}]

  - id: may-face-black
    title: A move may leave the generals facing (Black)
    like: may-face-red
    mirror: [sides, files]

  - id: win-by-horse-red
    title: No move is made after a win (Red)
    topic: ending
    board: |
      @LAST_MOVER=BLACK
      @@

      ....G....
      C........
      ...h.....
      .........
      .........
      ---------
      .........
      .........
      .........
      .........
      ...g.....
    steps: [d8e10, {status: RED_WINS}, {move: a9a8, error: any}]

  - id: win-by-horse-black
    title: No move is made after a win (Black)
    like: win-by-horse-red
    mirror: [sides, files]

  - id: win-by-soldier-red
    title: No move is made after a win (Red)
    topic: ending
    board: |
      @LAST_MOVER=BLACK
      @@

      ....G....
      C...s....
      .........
      .........
      .........
      ---------
      .........
      .........
      .........
      .........
      ...g.....
    steps: [e9e10, {status: RED_WINS}]
    refused: [a9a8, d1d2]

  - id: win-by-soldier-black
    title: No move is made after a win (Black)
    like: win-by-soldier-red
    mirror: [sides, files]

  - id: win-flying-status-black
    title: The flying general wins the game (Black)
    topic: ending
    rule: facing
    board: |
      @LAST_MOVER=BLACK
      @@

      .........
      ...G.....
      .........
      .........
      .........
      ---------
      ...h.....
      ........S
      .........
      ...g.....
      .........
    steps: [d5f6, d9d2, {status: BLACK_WINS}]

  - id: win-flying-status-red
    title: The flying general wins the game (Red)
    like: win-flying-status-black
    mirror: [sides, files]

  - id: file-after-win
    title: A move file makes no move after a win
    topic: move-file
    moves: |
      @TOTAL_STEP=6
      @@

      9 1 9 2
      4 1 5 2
      9 2 6 2
      5 1 4 1
      6 2 6 10
      1 1 1 2
    steps: [board]
    expect: {status: RED_WINS}

  - id: file-fly
    title: A move file may end with the flying general
    topic: move-file
    steps:
      - play: |
          @TOTAL_STEP=5
          @@

          5 1 5 2
          5 1 5 2
          5 2 6 2
          5 2 4 2
          6 2 6 9
        skipped: []

  - id: self-check-soldier-red
    title: A move may leave the general attacked (Red)
    topic: ending
    board: |
      @LAST_MOVER=BLACK
      @@

      .....G...
      .........
      ...C.....
      .........
      .........
      ---------
      .........
      s........
      .........
      .........
      ...g.....
    steps: [a4a5, {status: BLACK_TURN}]

  - id: self-check-soldier-black
    title: A move may leave the general attacked (Black)
    like: self-check-soldier-red
    mirror: [sides, files]
