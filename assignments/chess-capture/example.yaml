program: ../../examples/chess
edits:
  - {find: 'GAME = "chess"', with: 'GAME = "chess-capture"'}
students:
  correct: []
  always-queen:
    - {find: "piece = coloured(move.promotion(), white);", with: "piece = coloured('q', white);"}
  pawn-captures-ahead:
    - {find: "if (next == null || pieces.containsKey(next)) {", with: "if (next == null || owned(next, white) || (i > 0 && pieces.containsKey(next))) {"}
  undo-always-true:
    - {find: "if (history.size() == 1) { return false;", with: "if (history.size() == 1) { return true;"}
