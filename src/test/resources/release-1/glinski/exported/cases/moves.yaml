cases:
  - id: moves-random-targets-1
    title: The targets of a king in a random position
    topic: targets
    board: |
      b/1bk/n1b2/rq1n3/pp1pppp1p/8p2/3p1P4r/4P1P4/3P1BBPP2/2P2K1R3/1PRNQB1N1P1 w - - 6 7
    steps:
      - {targets: f2}
    hidden: false
    weight: 1
  - id: moves-random-checks-1
    title: Check is told from safety in random positions
    topic: check
    board: |
      1/2k/5/r2n2r/5p2p/7p1q1/4R1PP3/2p1P6/2N3K2p1/4N3P2/B4B2R2 w - - 2 33
    steps:
      - in-check
      - load: |
          1/2k/5/r4r1/5p2p/7p1q1/4R1Pn3/4P6/1pN6p1/4N3P2/4RB1K3 w - - 4 38
      - in-check
    hidden: false
    weight: 1
