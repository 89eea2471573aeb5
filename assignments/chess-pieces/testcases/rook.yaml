cases:
  - id: rook-class
    title: Rook extends ChessPiece and knows its value
    topic: rook
    steps:
      - {class: Rook, extends: ChessPiece}
      - "piece = new Rook(ChessPiece.Player.WHITE, \"c3\")"
      - {eval: piece.getValue(), is: 5}
      - {eval: piece.toString(), is: "Rook[WHITE] @ c3"}

  - id: rook-g3
    title: The moves of a black rook on g3
    topic: rook
    steps:
      - {eval: "new Rook(ChessPiece.Player.BLACK, \"g3\").getMoves()", elements: [a3, b3, c3, d3, e3, f3, g1, g2, g4, g5, g6, g7, g8, h3]}

  - id: rook-a1
    title: The moves of a white rook on a1
    topic: rook
    steps:
      - {eval: "new Rook(ChessPiece.Player.WHITE, \"a1\").getMoves()", elements: [a2, a3, a4, a5, a6, a7, a8, b1, c1, d1, e1, f1, g1, h1]}

  - id: rook-h8
    title: The moves of a white rook elsewhere
    topic: rook
    hidden: true
    steps:
      - {eval: "new Rook(ChessPiece.Player.WHITE, \"h8\").getMoves()", elements: [a8, b8, c8, d8, e8, f8, g8, h1, h2, h3, h4, h5, h6, h7]}
