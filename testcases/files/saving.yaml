cases:
  - id: save-opening
    title: The opening position is saved
    topic: save
    hint: Red is to play, so LAST_MOVER is BLACK.
    steps: [save]

  - id: save-after-red
    title: A game is saved after Red's move
    topic: save
    steps: [c1e3, save]

  - id: save-after-black
    title: A game is saved after Black's move
    topic: save
    hidden: true
    steps: [d1e2, f10e9, save]

  - id: save-loaded-red
    title: A loaded board is saved with Red to play
    topic: save
    board: |
      @LAST_MOVER=BLACK
      @@

      ..E.GA...
      .C..A....
      ....N.H..
      .n...s..S
      ......S..
      ---------
      ..s......
      s..S.....
      ..h.e....
      ....a....
      ...ag..c.
    steps: [save]

  - id: save-loaded-black
    title: A loaded board is saved with Black to play
    topic: save
    board: |
      @LAST_MOVER=RED
      @@

      .........
      .s.......
      ...G.....
      .........
      ..E......
      ---------
      .........
      .........
      .........
      .....g...
      S.......h
    steps: [save]

  - id: save-changes-nothing
    title: Saving changes nothing, and can be repeated
    topic: save
    hidden: true
    board: |
      @LAST_MOVER=RED
      @@

      CHEAGAE.C
      .........
      .N....HN.
      S.S.S.S.S
      .........
      ---------
      .........
      s.s.s.s.s
      ....n..n.
      .........
      cheagaehc
    steps: [save, board, save]
