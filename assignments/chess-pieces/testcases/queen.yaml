cases:
  - id: queen-class
    title: Queen extends ChessPiece and knows its value
    topic: queen
    steps:
      - {class: Queen, extends: ChessPiece}
      - "piece = new Queen(ChessPiece.Player.WHITE, \"c3\")"
      - {eval: piece.getValue(), is: 9}
      - {eval: piece.toString(), is: "Queen[WHITE] @ c3"}

  - id: queen-c4
    title: The moves of a white queen on c4
    topic: queen
    steps:
      - {eval: "new Queen(ChessPiece.Player.WHITE, \"c4\").getMoves()", elements: [a2, a4, a6, b3, b4, b5, c1, c2, c3, c5, c6, c7, c8, d3, d4, d5, e2, e4, e6, f1, f4, f7, g4, g8, h4]}

  - id: queen-b7
    title: The moves of a black queen on b7
    topic: queen
    steps:
      - {eval: "new Queen(ChessPiece.Player.BLACK, \"b7\").getMoves()", elements: [a6, a7, a8, b1, b2, b3, b4, b5, b6, b8, c6, c7, c8, d5, d7, e4, e7, f3, f7, g2, g7, h1, h7]}

  - id: queen-h1
    title: The moves of a white queen elsewhere
    topic: queen
    hidden: true
    steps:
      - {eval: "new Queen(ChessPiece.Player.WHITE, \"h1\").getMoves()", elements: [a1, a8, b1, b7, c1, c6, d1, d5, e1, e4, f1, f3, g1, g2, h2, h3, h4, h5, h6, h7, h8]}
