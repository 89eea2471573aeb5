cases:
  - id: moves-random-targets-1
    title: The targets of a general in a random position
    topic: targets
    board: |
      @LAST_MOVER=BLACK
      @@

      C.EAGAEH.
      ..H.....C
      ........N
      S.S.S.S.S
      .......N.
      ---------
      .........
      s.s.s.s.s
      ..h...hn.
      .........
      cneagae.c
    steps:
      - {targets: e1}
    hidden: false
    weight: 1
  - id: moves-random-checks-1
    title: Check is told from safety in random positions
    topic: check
    board: |
      @LAST_MOVER=BLACK
      @@

      ....GAE..
      Cn.......
      c...EA..C
      ..S...S..
      ........S
      ---------
      c....S...
      ....s...s
      ........h
      ....S....
      ..eag....
    steps:
      - in-check
      - load: |
          @LAST_MOVER=BLACK
          @@

          ....G.E..
          ....A..C.
          ....EA...
          ..c...SC.
          .........
          ---------
          ........S
          ....s...s
          e.......h
          ....a....
          ....g....
      - in-check
    hidden: false
    weight: 1
