cases:
  - id: win-opening-red
    title: Red wins from the opening by taking the general
    topic: ending
    weight: 2
    steps:
      - a1a2
      - d10e9
      - a2d2
      - e10d10
      - d2d10
      - {status: RED_WINS}
      - {move: i10i9, error: any}

  - id: win-opening-black
    title: Black wins from the opening by taking the general
    topic: ending
    weight: 2
    steps:
      - e1e2
      - b8b5
      - e2e3
      - b5e5
      - d1e2
      - e5e3
      - {status: BLACK_WINS}
      - {move: e2d1, error: any}

  - id: fly-opening-red
    title: Red wins from the opening with the flying general
    topic: general
    weight: 2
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
    weight: 2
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
    topic: ending
    hint: Once the game is over, every move is refused.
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
      - {move: a8c6, error: any}
      - {move: f10g8, error: any}
      - {status: RED_WINS}

  - id: win-capture-black
    title: Taking the general ends the game (Black)
    like: win-capture-red
    mirror: [sides, files]

  - id: win-capture-red-2
    title: Taking the general ends the game (Red)
    topic: ending
    hidden: true
    board: |
      @LAST_MOVER=BLACK
      @@

      ...G.....
      .........
      ..h.....E
      .........
      .........
      ---------
      .........
      .........
      .........
      .........
      .....g...
    steps:
      - {status: RED_TURN}
      - c8d10
      - {status: RED_WINS}
      - {move: i8g6, error: any}
      - {move: d10c8, error: any}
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
      .........
      ....E....
      .........
      .........
      ---------
      .........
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
