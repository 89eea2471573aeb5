cases:
  - id: bishop-class
    title: Bishop extends ChessPiece and knows its value
    topic: bishop
    steps:
      - {class: Bishop, extends: ChessPiece}
      - "piece = new Bishop(ChessPiece.Player.WHITE, \"c3\")"
      - {eval: piece.getValue(), is: 3.5}
      - {eval: piece.toString(), is: "Bishop[WHITE] @ c3"}

  - id: bishop-a2
    title: The moves of a white bishop on a2
    topic: bishop
    steps:
      - {eval: "new Bishop(ChessPiece.Player.WHITE, \"a2\").getMoves()", elements: [b1, b3, c4, d5, e6, f7, g8]}

  - id: bishop-d4
    title: The moves of a black bishop on d4
    topic: bishop
    steps:
      - {eval: "new Bishop(ChessPiece.Player.BLACK, \"d4\").getMoves()", elements: [a1, a7, b2, b6, c3, c5, e3, e5, f2, f6, g1, g7, h8]}

  - id: bishop-h8
    title: The moves of a white bishop elsewhere
    topic: bishop
    hidden: true
    steps:
      - {eval: "new Bishop(ChessPiece.Player.WHITE, \"h8\").getMoves()", elements: [a1, b2, c3, d4, e5, f6, g7]}

  - id: bishop-f1
    title: The moves of a black bishop elsewhere
    topic: bishop
    hidden: true
    steps:
      - {eval: "new Bishop(ChessPiece.Player.BLACK, \"f1\").getMoves()", elements: [a6, b5, c4, d3, e2, g2, h3]}
