cases:
  - id: back-private-undos-1
    title: Random moves are taken back
    topic: undo
    board: |
      @LAST_MOVER=BLACK
      @@

      C.EAGA.nC
      .........
      ..H......
      S.S...S.S
      .N..S.E..
      ---------
      ..s.s..Ns
      s.....s..
      ..h......
      .n.......
      .ceagaehc
    steps: [g1e3, h5h6, i5i6, b6b3, undo, undo, undo, undo, status]
    hidden: true
    weight: 1
  - id: back-random-choices-1
    title: The machine picks a legal move
    topic: machine
    board: |
      @LAST_MOVER=BLACK
      @@

      CHEAGAEH.
      ..C......
      .........
      S.S.S.S.S
      .......N.
      ---------
      .........
      s.s.s.s.s
      ....nNn.h
      ....a....
      che.gae.c
    steps: [choose-move, status]
    hidden: false
    weight: 1
