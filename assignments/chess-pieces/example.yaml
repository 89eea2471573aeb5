# The example class, and also this homework's catalogue of mistakes.
program: ../../examples/chess-pieces
students:
  correct: []
  pawn-one-direction:
    - {find: "white ? 1 : -1", with: "1"}
  pawn-double-step-anywhere:
    - {find: "getLocation().endsWith(white ? \"2\" : \"7\")", with: "true"}
  pawn-white-home-for-both:
    - {find: "white ? \"2\" : \"7\"", with: "\"2\""}
  knight-four-jumps:
    - {find: "along(1, TALL, WIDE)", with: "along(1, TALL)"}
  bishop-worth-three:
    - {find: "return 3.5;", with: "return 3;"}
  bishop-stops-short:
    - {find: "along(7, DIAGONAL)", with: "along(6, DIAGONAL)"}
  rook-listed-twice:
    - {find: "along(7, STRAIGHT)", with: "along(7, STRAIGHT, STRAIGHT)"}
  queen-like-rook:
    - {find: "along(7, STRAIGHT, DIAGONAL)", with: "along(7, STRAIGHT)"}
  king-two-steps:
    - {find: "along(1, STRAIGHT, DIAGONAL)", with: "along(2, STRAIGHT, DIAGONAL)"}
  king-arguments-swapped:
    - {find: "King(Player player, String location)", with: "King(String location, Player player)"}
  rook-does-not-compile:
    - {find: "return 5;", with: "return 5"}
  off-the-board:
    - {find: "[a-h][1-8]", with: "[a-i][1-8]"}
  compare-backwards:
    - {find: "Double.compare(getValue(), other.getValue())", with: "Double.compare(other.getValue(), getValue())"}
  compare-drops-the-half:
    - {find: "Double.compare(getValue(), other.getValue())", with: "(int) (getValue() - other.getValue())"}
  not-comparable:
    - {find: "implements Comparable<ChessPiece>", with: ""}
    - {find: "@Override public int compareTo", with: "public int compareTo"}
  queen-undocumented:
    - {find: "/** Puts a queen on a square. */", with: ""}
