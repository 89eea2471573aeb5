readings:
  - id: other-error-first
    what: 'Where two errors apply, a wrong first point wins over a second point off the board, and an own piece on the second point wins over a wrong first point.'
    edits:
      - {find: 'if (!onBoard(from) || !onBoard(to)) {', with: 'if (onBoard(from) && !onBoard(to) && (at(from) == null || at(from).isRed() != redTurn)) { return MoveError.INVALID_FROM_POSITION; } if (!onBoard(from) || !onBoard(to)) {'}
      - {find: 'Piece target = at(to);', with: 'Piece target = at(to); if (target != null && target.isRed() == redTurn) { return MoveError.INVALID_TO_POSITION; }'}
  - id: game-over-other-name
    what: 'After a win, a move gets the table''s error if one applies, and INVALID_MOVE_PATTERN otherwise; the turn stays with the winner.'
    edits:
      - {find: 'if (winner != null) return MoveError.GAME_OVER;', with: ''}
      - {find: 'return fits ? null', with: 'return fits && winner == null ? null'}
      - {find: 'redTurn = !redTurn;', with: 'if (winner == null) redTurn = !redTurn;'}
  - id: other-board-error-names
    what: 'A short row is INVALID_DIMENSION with its line, a missing general is INVALID_PLACEMENT, and an unknown letter is INVALID_CHESS_AMOUNT.'
    edits:
      - {find: 'BoardError.SPACE_MISSING', with: 'BoardError.INVALID_DIMENSION'}
      - {find: 'if (wrong) {', with: 'if (count(''g'', side) == 0) { throw new InvalidBoardException(BoardError.INVALID_PLACEMENT, 0); } if (wrong) {'}
      - {find: 'BoardError.UNKNOWN_PIECE', with: 'BoardError.INVALID_CHESS_AMOUNT'}
  - id: strict-move-files
    what: 'A move file is refused whole if TOTAL_STEP is missing or differs from the number of steps, or if a step is not four numbers.'
    edits:
      - {find: 'List<SkippedMove> skipped = new ArrayList<>();', with: 'if (!String.valueOf(steps.body.size()).equals(steps.header.get("TOTAL_STEP"))) { throw new InvalidMoveFileException("TOTAL_STEP is wrong."); } for (String text : steps.body) { try { readStep(text); } catch (IllegalMoveException e) { throw new InvalidMoveFileException("Not a step: " + text); } } List<SkippedMove> skipped = new ArrayList<>();'}
  - id: lenient-boards
    what: 'A board without a valid LAST_MOVER loads with Red to move, an unknown letter is an empty point, and save adds a key and omits the last line break.'
    edits:
      - {find: '!file.hasBody || !("RED".equals(lastMover) || "BLACK".equals(lastMover))', with: '!file.hasBody'}
      - {find: 'redToPlay = "BLACK".equals(lastMover);', with: 'redToPlay = !"RED".equals(lastMover);'}
      - {find: 'found == null && mark != ''.''', with: 'false'}
      - {find: 'return out.toString();', with: 'return "@GAME=XIANGQI\n" + out.toString().trim();'}
  - id: odd-questions-throw
    what: 'pieceAt throws for a point off the board; once the game is over, chooseMove throws and inCheck is true.'
    edits:
      - {find: 'onBoard(square) ? at(square) : null;', with: 'at(square);'}
      - {find: 'return winner != null ? null :', with: 'if (winner != null) { throw new IllegalStateException("The game is over."); } return'}
      - {find: 'public boolean inCheck() {', with: 'public boolean inCheck() { if (winner != null) { return true; }'}
