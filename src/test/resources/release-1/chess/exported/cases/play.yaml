cases:
  - id: play-private-positions-1
    title: A white king in a random position
    topic: king
    board: |
      r1bq3r/pppk1pp1/n1p1pn2/8/1b3P1p/N3PN2/PPPP2PP/R1BQK2R w KQ - 4 9
    allowed: [e1f1, e1e2]
    refused: [e1d1, e1d2, e1h4, e1b1, e1b4, e1g3]
    hidden: true
    weight: 0.5
  - id: play-private-positions-2
    title: A black queen in a random position
    topic: queen
    board: |
      1rb1nq1r/pppk1pp1/n1p5/b3P3/2P4p/3PPN2/PP1Q2PP/RNB1K2R b KQ - 0 14
    allowed: [f8e7, f8b4]
    refused: [f8d8, f8c8, f8g7, f8e8, f8e6, f8f1]
    hidden: true
    weight: 0.5
  - id: play-private-positions-3
    title: A white rook in a random position
    topic: rook
    board: |
      1rb1nq1r/1ppk1p2/p1p3p1/4P3/PnP4p/3PPN1P/3b1KP1/RNB4R w - - 0 19
    allowed: [h1h2, a1a2]
    refused: [h1h5, h1h3, h1h6, h1g2, h1b7, h1f2]
    hidden: true
    weight: 0.5
  - id: play-private-positions-4
    title: A black bishop in a random position
    topic: bishop
    board: |
      1rb1nqr1/2pk1N2/ppp3p1/2P1P3/P6p/3nP2P/3b2P1/RNB3KR b - - 0 22
    allowed: [d2c1, d2e1]
    refused: [d2h6, d2g5, d2f4, d2f1, d2d1r, d2d1]
    hidden: true
    weight: 0.5
  - id: play-private-positions-5
    title: A white knight in a random position
    topic: knight
    board: |
      1r2n1r1/2pPkNq1/ppp3p1/2P3b1/Pn2P2p/7P/5KP1/RNB4R w - - 1 27
    allowed: [f7g5, f7h8]
    refused: [f7f8q, f7b3, f7a2, f7f8r, f7g7, f7f8b]
    hidden: true
    weight: 0.5
  - id: play-private-positions-6
    title: A black pawn in a random position
    topic: pawn
    board: |
      4r1r1/2p1k3/p1pNq3/2p3p1/Pn5p/2N3PP/R4K2/2b4R b - - 1 34
    allowed: [c7d6, a6a5]
    refused: [a6a3, a6c8, a6e2, a6a2, a6c6, a6c7]
    hidden: true
    weight: 0.5
  - id: play-private-positions-7
    title: A black king in a random position
    topic: king
    board: |
      4r3/2p5/2pNk3/p1p3p1/P7/5Kp1/N7/2b4R b - - 1 42
    allowed: [e6d6, e6d7]
    refused: [e6f7, e6f5, e6g8, e6b3, e6f4, e6e2]
    hidden: true
    weight: 0.5
  - id: play-private-positions-8
    title: A white queen in a random position
    topic: queen
    board: |
      rnbqkbnr/1pppppp1/8/p6p/8/3P2P1/PPP1PP1P/RNBQKBNR w KQkq a6 0 3
    allowed: [d1d2]
    refused: [d1d7, d1c1, d1b1, d1b2, d1c2, d1h5]
    hidden: true
    weight: 0.5
  - id: play-random-games-1
    title: A random game, move by move
    topic: game
    steps:
      - b2b3
      - status
      - e7e6
      - status
      - {move: c1g5}
      - c1a3
      - status
      - f8a3
      - status
      - {move: e2e6}
      - e2e3
      - status
      - h7h5
      - status
      - {move: g1g2}
      - g1e2
      - status
      - d8f6
      - status
      - c2c3
      - status
      - h8h6
      - status
      - h2h3
      - status
      - f6f2
      - status
      - e1f2
      - status
      - {move: e8d7}
      - e8f8
      - status
      - h1h2
      - status
      - {move: a3f8}
      - a3e7
      - status
      - {move: h3e6}
      - h3h4
      - status
      - {move: h6h2}
      - h6g6
      - status
      - {move: g2g5}
      - g2g3
      - status
      - e6e5
      - status
    hidden: false
    weight: 1
  - id: play-private-move-files-1
    title: A random move file
    topic: move-file
    steps:
      - play: |
          b1c3
          c7c5
          e2e4
          d8a5
          f1c4
          a5d8
          b2c4
          b2b4
          a7a6
      - status
    hidden: true
    weight: 1
  - id: play-random-loads-1
    title: A random position is loaded
    topic: board-file
    board: |
      r1bqkb1r/p1p1pppp/2np4/8/p1P3nP/6P1/PP1PPP2/RNB1K1NR w KQkq - 0 9
    steps: [status]
    hidden: false
    weight: 1
  - id: play-private-saves-1
    title: A random position is saved
    topic: save
    board: |
      1nbqkb1r/1rppppBp/pp5n/4N3/1P6/8/P1PPPPPP/RN1QKB1R w KQk - 3 6
    steps: [save]
    hidden: true
    weight: 1
