cases:
  - id: moves-random-targets-1
    title: The targets of a king in a random position
    topic: targets
    board: |
      1nbqkbnr/r1p1ppp1/7p/p1Pp4/1p1P3P/P7/RP2PPP1/1NBQKBNR w Kk - 0 7
    steps:
      - {targets: e1}
    hidden: false
    weight: 1
  - id: moves-random-checks-1
    title: Check is told from safety in random positions
    topic: check
    board: |
      1nk5/1r4N1/p3P3/Pp1p4/8/p1PP1q1B/8/1Q1K4 w - - 11 42
    steps:
      - in-check
      - load: |
          1nk5/6r1/p3q3/Pp1p4/8/pKPP3B/Q7/8 w - - 0 45
      - in-check
    hidden: false
    weight: 1
