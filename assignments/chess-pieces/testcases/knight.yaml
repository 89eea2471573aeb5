cases:
  - id: knight-class
    title: Knight extends ChessPiece and knows its value
    topic: knight
    steps:
      - {class: Knight, extends: ChessPiece}
      - "piece = new Knight(ChessPiece.Player.WHITE, \"c3\")"
      - {eval: piece.getValue(), is: 3}
      - {eval: piece.toString(), is: "Knight[WHITE] @ c3"}

  - id: knight-a1
    title: The moves of a white knight on a1
    topic: knight
    steps:
      - {eval: "new Knight(ChessPiece.Player.WHITE, \"a1\").getMoves()", elements: [b3, c2]}

  - id: knight-d4
    title: The moves of a black knight on d4
    topic: knight
    steps:
      - {eval: "new Knight(ChessPiece.Player.BLACK, \"d4\").getMoves()", elements: [b3, b5, c2, c6, e2, e6, f3, f5]}

  - id: knight-g7
    title: The moves of a white knight elsewhere
    topic: knight
    hidden: true
    steps:
      - {eval: "new Knight(ChessPiece.Player.WHITE, \"g7\").getMoves()", elements: [e6, e8, f5, h5]}

  - id: knight-h5
    title: The moves of a black knight elsewhere
    topic: knight
    hidden: true
    steps:
      - {eval: "new Knight(ChessPiece.Player.BLACK, \"h5\").getMoves()", elements: [f4, f6, g3, g7]}
