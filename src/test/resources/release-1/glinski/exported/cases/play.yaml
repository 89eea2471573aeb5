cases:
  - id: play-private-positions-1
    title: A white king in a random position
    topic: king
    board: |
      b/q2/2bnn/2r2kr/pp1ppppp1/5P3pB/3p7/4P1PP3/3P1B5/2P1NBQ1Pb1/1PRNK3R2 w - - 0 9
    allowed: [e1d2, e1g1]
    refused: [e1d1, e1e2, e1f3, e1k7, e1c2, e1f2]
    hidden: true
    weight: 0.5
  - id: play-private-positions-2
    title: A black queen in a random position
    topic: queen
    board: |
      b/3/2bn1/2rn1k1/pp1pppp2/1B3P2pp1/3p7/4P1PP3/3P1B1R3/q1PKN4P1/1PRN1Q4r b - - 9 16
    allowed: [a2c2, a2c4]
    refused: [a2k7, a2g4, a2e2, a2d3, a2l2, a2d2]
    hidden: true
    weight: 0.5
  - id: play-private-positions-3
    title: A white rook in a random position
    topic: rook
    board: |
      b/2k/2bn1/2r4/pp1ppp3/4PP1ppp1/4nB5/6PP3/3PKB5/2P1N4r1/2RN5R1 w - - 4 26
    allowed: [k1k2, k1i1]
    refused: [k1a5, k1k4, k1g4, k1k3, k1f9, k1b5]
    hidden: true
    weight: 0.5
  - id: play-private-positions-4
    title: A black bishop in a random position
    topic: bishop
    board: |
      b/k2/2bn1/3r3/pp1pp4/4PPBppp1/4nN5/6PP3/3PK6/2P7B/2RN1r5 b - - 2 31
    allowed: [f9d8, f9g7]
    refused: [f9b7, f9c3, f9e7, f9i8, f9f8, f9e6]
    hidden: true
    weight: 0.5
  - id: play-private-positions-5
    title: A white knight in a random position
    topic: knight
    board: |
      b/k2/n1b2/3r3/Np1pp4/1p2PPBpp2/4n4p1/6PP3/3PK6/2P7B/1R1N5r1 w - - 4 35
    allowed: [d1g2, b7e8]
    refused: [d1d5, d1d2, d1e2, d1f1, d1i8, d1f2]
    hidden: true
    weight: 0.5
  - id: play-private-positions-6
    title: A black pawn in a random position
    topic: pawn
    board: |
      b/2n/1kb2/3r3/1p1pp4/1p2PPBpp2/4n4p1/6rP3/2PP7/5KN3B/1R9 b - - 0 38
    allowed: [h6g6, c7c6]
    refused: [c7c2, c7d7, c7d5, c7a6, c7g8, c7b6]
    hidden: true
    weight: 0.5
  - id: play-private-positions-7
    title: A black king in a random position
    topic: king
    board: |
      b/2n/2b2/k2B3/1p1pp4/1pn1PP1pp2/9p1/7P3/2PP4N2/8r1B/1R4K4 b - - 2 41
    allowed: [c8b7, c8d9]
    refused: [c8c7, c8e9, c8d7, c8f10, c8d6, c8f5]
    hidden: true
    weight: 0.5
  - id: play-private-positions-8
    title: A white queen in a random position
    topic: queen
    board: |
      b/qbk/n1b1n/r5r/ppppppppp/11/5P5/4P1P4/3P1B1P3/2P2B2P2/1PRNQBKNRP1 w - - 0 1
    allowed: [e1d2, e1c3]
    refused: [e1b1, e1e10, e1d1, e1i2, e1d3, e1f3]
    hidden: true
    weight: 0.5
  - id: play-random-games-1
    title: A random game, move by move
    topic: game
    steps:
      - g4g6
      - status
      - f10e8
      - status
      - {move: g6g7}
      - g6f7
      - status
      - e10b4
      - status
      - {move: f2d1}
      - f2k6
      - status
      - {move: e8l6}
      - e8f7
      - status
      - h1g4
      - status
      - d7d6
      - status
      - e1g2
      - status
      - b4b5
      - status
      - g1h1
      - status
      - d9g9
      - status
      - {move: i2c2}
      - i2i3
      - status
      - g10f10
      - status
      - k6i5
      - status
      - b5d3
      - status
      - c2d3
      - status
      - {move: b7d6}
      - b7b5
      - status
      - g4h6
      - status
      - i8f8
      - status
    hidden: false
    weight: 1
  - id: play-private-move-files-1
    title: A random move file
    topic: move-file
    steps:
      - play: |
          f2b6
          e7e6
          h1f4
          e10e7
          c1d2
          e7c3
          i2g1
          i2i4
          i8b4
      - status
    hidden: true
    weight: 1
  - id: play-random-loads-1
    title: A random position is loaded
    topic: board-file
    board: |
      q/1bk/1nbb1/r2n1r1/1ppppp1p1/4P2N3/1p1P1P5/1Q4P4/5BBP3/2P5P2/1PRN2K1RP1 w - - 1 9
    steps: [status]
    hidden: false
    weight: 1
  - id: play-private-saves-1
    title: A random position is saved
    topic: save
    board: |
      b/qb1/n1bkn/r6/ppp1p1p2/4p1p1r2/5P1P1p1/4PBP1P2/3P1B5/2P2B5/1PRNQ1KNRP1 w - - 1 6
    steps: [save]
    hidden: true
    weight: 1
