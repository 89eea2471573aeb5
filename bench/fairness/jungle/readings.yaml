readings:
  - id: game-over-uses-table
    what: After the end, a move is refused with the first error of the table that applies, never GAME_OVER.
    edits:
      - {find: 'if (winner != null) throw new IllegalMoveException(MoveError.GAME_OVER);', with: ''}
      - {find: 'if (!Rules.isValidMove(board, r1, c1, r2, c2)) {', with: 'if (winner != null || !Rules.isValidMove(board, r1, c1, r2, c2)) {'}
  - id: same-square-is-plain-move
    what: Since Jungle has no placements, a move from a square to itself is checked like any other move.
    edits:
      - {find: 'if (move.from().equals(move.to())) {', with: 'if (false) {'}
  - id: height-before-side
    what: A board with several defects is refused for its height, width or letters before its side, and an empty text for its missing side.
    edits:
      - {find: 'if (lines.isEmpty()) {', with: 'if (lines.isEmpty()) { if (true) throw new InvalidBoardException(BoardError.INVALID_HEADER, 0);'}
      - {find: 'if (!sideName.equals("red") && !sideName.equals("black")) {', with: 'boolean badSide = !sideName.equals("red") && !sideName.equals("black"); if (badSide && lines.size() == 8 && sideName.length() == 7) {'}
      - {find: 'Player loadedTurn =', with: 'if (badSide) throw new InvalidBoardException(BoardError.INVALID_HEADER, 10); Player loadedTurn ='}
  - id: strict-board-text
    what: load refuses blank lines before or inside a board, and spaces around its lines.
    edits:
      - {find: 'if (!raw.isBlank()) {', with: 'if (true) {'}
      - {find: 'lines.add(raw.trim());', with: 'lines.add(raw.replace("\r", ""));'}
  - id: save-without-final-newline
    what: save does not end its last line with a line break.
    edits:
      - {find: 'return text + "\n";', with: 'return text.toString();'}
  - id: promotion-letter-refused
    what: A move that carries a promotion letter is refused as INVALID_MOVE_PATTERN, in move and in a move file.
    edits:
      - {find: 'history.push(new MoveRecord(board, r1, c1, r2, c2));', with: 'if (move.promotion() != ''.'') throw new IllegalMoveException(MoveError.INVALID_MOVE_PATTERN); history.push(new MoveRecord(board, r1, c1, r2, c2));'}
      - {find: '{1,2}")', with: '{1,2}|([a-z][0-9]{1,4}){2}[a-z]")'}
