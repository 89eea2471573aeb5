cases:
  - id: turn-passes
    title: After a move the other side is to play
    topic: turn
    steps:
      - d3
      - {status: WHITE_TURN}
      - c3
      - {status: BLACK_TURN}

  - id: turn-refused
    title: A refused move keeps the turn
    topic: turn
    steps:
      - {move: a1, error: any}
      - {status: BLACK_TURN}
      - d3

  - id: pass-black
    title: A side that cannot place is passed over (Black)
    topic: turn
    board: |
      bww.....
      ........
      ........
      ........
      ........
      ........
      ........
      bw......
      black
    steps:
      - c1
      - {status: BLACK_TURN}

  - {id: pass-white, title: A side that cannot place is passed over (White), like: pass-black, mirror: [sides]}

  - id: pass-played
    title: A side that cannot place is passed over (in play)
    topic: turn
    steps: [c4, c3, e6, b4, a4, a5, c2, a3, {status: WHITE_TURN}]
