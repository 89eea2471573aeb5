cases:
  - id: turn-passes-red
    title: After a move the other side is to play (Red)
    topic: turn
    steps:
      - c1e3
      - {status: BLACK_TURN}
      - {move: g1i3, error: any}

  - id: turn-passes-black
    title: After a move the other side is to play (Black)
    topic: turn
    steps:
      - d1e2
      - g10e8
      - {status: RED_TURN}
      - {move: c10a8, error: any}

  - id: turn-kept-red
    title: A refused move keeps the turn (Red)
    topic: turn
    hint: A refused move changes nothing.
    steps:
      - {move: d1d5, error: any}
      - {status: RED_TURN}
      - d1e2
      - {status: BLACK_TURN}

  - id: turn-kept-black
    title: A refused move keeps the turn (Black)
    topic: turn
    hint: A refused move changes nothing.
    steps:
      - f1e2
      - {move: f10f6, error: any}
      - {status: BLACK_TURN}
      - f10e9
      - {status: RED_TURN}

  - id: out-of-range-red
    title: A point off the board is POSITION_OUT_OF_RANGE (Red)
    topic: turn
    hint: Check both squares before you look at the board.
    steps:
      - e1e2
      - {move: i10i11, error: POSITION_OUT_OF_RANGE}
      - {move: i10j10, error: POSITION_OUT_OF_RANGE}
      - {move: a10a0, error: POSITION_OUT_OF_RANGE}
      - {move: "a10`10", error: POSITION_OUT_OF_RANGE}
      - {move: j5i5, error: [POSITION_OUT_OF_RANGE, INVALID_FROM_POSITION]}

  - id: out-of-range-black
    title: A point off the board is POSITION_OUT_OF_RANGE (Black)
    topic: turn
    hint: Check both squares before you look at the board.
    steps:
      - e1e2
      - e10e9
      - {move: a1a0, error: POSITION_OUT_OF_RANGE}
      - {move: "a1`1", error: POSITION_OUT_OF_RANGE}
      - {move: i1i11, error: POSITION_OUT_OF_RANGE}
      - {move: i1j1, error: POSITION_OUT_OF_RANGE}
      - {move: "`6a6", error: [POSITION_OUT_OF_RANGE, INVALID_FROM_POSITION]}

  - id: from-position-red
    title: An empty point or the opponent's piece is INVALID_FROM_POSITION (Red)
    topic: turn
    steps:
      - g1i3
      - {move: d6d5, error: INVALID_FROM_POSITION}
      - {move: a1a2, error: INVALID_FROM_POSITION}
      - {move: e4e5, error: INVALID_FROM_POSITION}

  - id: from-position-black
    title: An empty point or the opponent's piece is INVALID_FROM_POSITION (Black)
    topic: turn
    steps:
      - c1a3
      - c10a8
      - {move: f5f6, error: INVALID_FROM_POSITION}
      - {move: i10i9, error: INVALID_FROM_POSITION}
      - {move: e7e6, error: INVALID_FROM_POSITION}

  - id: to-position-red
    title: A point with the mover's own piece is INVALID_TO_POSITION (Red)
    topic: capture
    hint: This error wins over INVALID_MOVE_PATTERN.
    steps:
      - b1a3
      - {move: a10a7, error: INVALID_TO_POSITION}
      - {move: e10d10, error: INVALID_TO_POSITION}
      - {move: h10h8, error: INVALID_TO_POSITION}
      - {move: c7c7, error: any}

  - id: to-position-black
    title: A point with the mover's own piece is INVALID_TO_POSITION (Black)
    topic: capture
    hint: This error wins over INVALID_MOVE_PATTERN.
    steps:
      - h1i3
      - h10i8
      - {move: i1i4, error: INVALID_TO_POSITION}
      - {move: e1f1, error: INVALID_TO_POSITION}
      - {move: b1b3, error: INVALID_TO_POSITION}
      - {move: g4g4, error: any}

  - id: move-pattern-red
    title: A move that no piece could make is INVALID_MOVE_PATTERN (Red)
    topic: turn
    hidden: true
    steps:
      - a1a3
      - {move: a10d5, error: INVALID_MOVE_PATTERN}
      - {move: d10h5, error: INVALID_MOVE_PATTERN}
      - {move: b8f3, error: INVALID_MOVE_PATTERN}

  - id: move-pattern-black
    title: A move that no piece could make is INVALID_MOVE_PATTERN (Black)
    topic: turn
    hidden: true
    steps:
      - e1e2
      - i10i8
      - {move: i1f6, error: INVALID_MOVE_PATTERN}
      - {move: f1b6, error: INVALID_MOVE_PATTERN}
      - {move: h3d8, error: INVALID_MOVE_PATTERN}

  - id: capture-removes-red
    title: A captured piece leaves the board (Red)
    topic: capture
    board: |
      @LAST_MOVER=BLACK
      @@

      ...G.....
      .........
      .........
      .N.......
      .........
      ---------
      .........
      .........
      .....H...
      ....a....
      ....g....
    steps:
      - e2f3
      - {status: BLACK_TURN}
      - {move: f3g5, error: any}

  - id: capture-removes-black
    title: A captured piece leaves the board (Black)
    like: capture-removes-red
    mirror: [sides, files]

  - id: capture-removes-black-2
    title: A captured piece leaves the board (Black)
    topic: capture
    hidden: true
    board: |
      @LAST_MOVER=RED
      @@

      ....G....
      .c..A....
      .....h...
      .........
      .........
      ---------
      ..C...c..
      .n.......
      .........
      .........
      ...g.....
    steps:
      - e9f8
      - {status: RED_TURN}
      - {move: f8g6, error: any}

  - id: capture-own-red
    title: No piece captures its own side (Red)
    topic: capture
    board: |
      @LAST_MOVER=BLACK
      @@

      .....G...
      .........
      .........
      ....s....
      .........
      ---------
      ....c..ns
      .........
      ...ae.n..
      ....h....
      ..eg.....
    allowed: [c1a3]
    refused: [e5e7, e2g3, c1e3, d3e2, g3d3]

  - id: capture-own-black
    title: No piece captures its own side (Black)
    like: capture-own-red
    mirror: [sides, files]

  - id: capture-own-red-2
    title: No piece captures its own side (Red)
    topic: capture
    hidden: true
    board: |
      @LAST_MOVER=BLACK
      @@

      ...G.....
      .........
      .........
      ....s....
      .........
      ---------
      sn..c....
      .........
      ..naea...
      ....h.c.N
      .....ge..
    allowed: [g1i3]
    refused: [e5e7, e2c3, g1e3, f3e2, c3f3]

  - id: loaded-turn-red
    title: On a loaded board, only the side to play moves (Red)
    topic: turn
    board: |
      @LAST_MOVER=BLACK
      @@

      .....G...
      .........
      .........
      .........
      ..E......
      ---------
      ..e......
      .........
      .........
      .........
      ...g.....
    steps:
      - {move: c6e8, error: INVALID_FROM_POSITION}
      - c5e3
      - {status: BLACK_TURN}
      - {move: e3c1, error: INVALID_FROM_POSITION}

  - id: loaded-turn-black
    title: On a loaded board, only the side to play moves (Black)
    like: loaded-turn-red
    mirror: [sides, files]
