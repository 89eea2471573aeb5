cases:
  - id: king-class
    title: King extends ChessPiece and knows its value
    topic: king
    steps:
      - {class: King, extends: ChessPiece}
      - "piece = new King(ChessPiece.Player.WHITE, \"c3\")"
      - {eval: piece.getValue(), is: 1000}
      - {eval: piece.toString(), is: "King[WHITE] @ c3"}

  - id: king-d6
    title: The moves of a black king on d6
    topic: king
    steps:
      - {eval: "new King(ChessPiece.Player.BLACK, \"d6\").getMoves()", elements: [c5, c6, c7, d5, d7, e5, e6, e7]}

  - id: king-e1
    title: The moves of a white king on e1
    topic: king
    steps:
      - {eval: "new King(ChessPiece.Player.WHITE, \"e1\").getMoves()", elements: [d1, d2, e2, f1, f2]}

  - id: king-a8
    title: The moves of a white king elsewhere
    topic: king
    hidden: true
    steps:
      - {eval: "new King(ChessPiece.Player.WHITE, \"a8\").getMoves()", elements: [a7, b7, b8]}

  - id: king-h4
    title: The moves of a black king elsewhere
    topic: king
    hidden: true
    steps:
      - {eval: "new King(ChessPiece.Player.BLACK, \"h4\").getMoves()", elements: [g3, g4, g5, h3, h5]}
