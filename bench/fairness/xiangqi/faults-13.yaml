faults:
  - id: black-cannons-one-rank-back
    requirement: opening
    what: 'Black''s cannons start on rank 9 instead of rank 8.'
    edits:
      - {find: "placeRow(fresh, 7,", with: "placeRow(fresh, 8,"}
  - id: new-game-reuses-old-grid
    requirement: restart
    what: 'newGame writes the opening rows into the old grid, so pieces on ranks 2, 5, 6 and 9 stay there.'
    edits:
      - {find: "Piece[][] fresh = new Piece[10][9];", with: "Piece[][] fresh = board;"}
  - id: trims-before-cutting-comment
    requirement: loading
    what: 'A line is trimmed before its comment is cut off, so a row followed by a space and a comment is refused as too wide.'
    edits:
      - {find: "String line = lines[i];", with: "String line = lines[i].trim();"}
      - {find: "            line = line.trim();\n", with: ""}
  - id: load-keeps-winner
    requirement: loading
    what: 'load does not clear the winner, so a board loaded after a finished game is still over.'
    edits:
      - {find: "startFrom(loaded.pieces, loaded.redToPlay);", with: "board = loaded.pieces;\n        redTurn = loaded.redToPlay;\n        history.clear();"}
  - id: short-row-line-counted-in-body
    requirement: refusing
    what: 'The line reported for a short row is counted from the start of the body, not of the file.'
    edits:
      - {find: "int number = file.lineNumbers.get(i);", with: "int number = i + 1;"}
  - id: cannons-not-counted
    requirement: refusing
    what: 'A board on which a side has three cannons is accepted.'
    edits:
      - {find: "\"aehcn\"", with: "\"aehc\""}
  - id: save-omits-empty-line
    requirement: saving
    what: 'save leaves out the empty line between @@ and the board.'
    edits:
      - {find: "out.append(\"\\n@@\\n\\n\");", with: "out.append(\"\\n@@\\n\");"}
  - id: general-flies-at-any-piece
    requirement: general
    what: 'The general can capture any enemy piece from afar along an open file, not only the other general.'
    edits:
      - {find: "board[r2][c2] instanceof General && c1 == c2", with: "board[r2][c2] != null && c1 == c2"}
  - id: advisor-checks-starting-file
    requirement: advisor
    what: 'The advisor tests the file it starts on instead of the one it lands on, so it can leave the palace sideways.'
    edits:
      - {find: "boolean palaceFile = c2 >= 3 && c2 <= 5;", with: "boolean palaceFile = c1 >= 3 && c1 <= 5;"}
  - id: black-elephant-kept-off-bank
    requirement: elephant
    what: 'Black''s elephant is refused rank 6, its own bank of the river.'
    edits:
      - {find: "!red && r2 < 5", with: "!red && r2 <= 5"}
  - id: horse-sideways-leg-diagonal
    requirement: horse
    what: 'On a move two files across, the horse looks for its leg on the diagonal point instead of the point beside it.'
    edits:
      - {find: "leg = board[r1][c1 + dc / 2];", with: "leg = board[r2][c1 + dc / 2];"}
  - id: chariot-passes-leftwards
    requirement: chariot
    what: 'The chariot passes over pieces when it moves along a rank towards file a.'
    edits:
      - {find: "for (int x = Math.min(c1, c2) + 1; x < Math.max(c1, c2); x++)", with: "for (int x = c1 + 1; x < c2; x++)"}
  - id: cannon-misses-last-point
    requirement: cannon
    what: 'The cannon does not see a piece on the point just before its destination, either as a screen or as an obstacle.'
    edits:
      - {find: "n < length; n++", with: "n < length - 1; n++"}
  - id: black-soldier-sideways-early
    requirement: soldier
    what: 'A black soldier may move sideways on rank 6, before it has crossed the river.'
    edits:
      - {find: "r1 >= 5 : r1 <= 4", with: "r1 >= 5 : r1 <= 5"}
  - id: file-j-counts-as-on-board
    requirement: turns
    what: 'File j passes the range test, so a move to or from it crashes instead of being refused.'
    edits:
      - {find: "s.file() <= 'i'", with: "s.file() <= 'a' + 9"}
  - id: skipped-steps-pile-up
    requirement: move-files
    what: 'The list of skipped steps is a field that is never emptied, so a second move file also returns the skips of the first.'
    edits:
      - {find: "        List<SkippedMove> skipped = new ArrayList<>();\n", with: ""}
      - {find: "private Status winner;", with: "private Status winner;\n    private final List<SkippedMove> skipped = new ArrayList<>();"}
  - id: only-black-general-ends-game
    requirement: ending
    what: 'The game ends only when the captured letter is G, so it goes on after Red''s general is taken.'
    edits:
      - {find: "if (captured instanceof General) {", with: "if (captured != null && captured.letter() == 'G') {"}
  - id: targets-skip-rank-ten
    requirement: targets
    what: 'targets never lists a point on rank 10.'
    edits:
      - {find: "row2 < 10", with: "row2 < 9"}
  - id: check-ignores-file-i
    requirement: in-check
    what: 'inCheck overlooks an attacker that stands on file i.'
    edits:
      - {find: "ac < 9", with: "ac < 8"}
  - id: undo-tests-mover-for-general
    requirement: undo
    what: 'undo clears the winner only if the piece that moved was a general, so most wins stay after they are taken back.'
    edits:
      - {find: "if (last.taken instanceof General) {", with: "if (last.moved instanceof General) {"}
  - id: best-score-starts-at-zero
    requirement: machine
    what: 'The best score starts at 0, so chooseMove returns null when no move gains anything.'
    edits:
      - {find: "int bestScore = -INFINITY;", with: "int bestScore = 0;"}
  - id: search-stops-after-reply
    requirement: search
    what: 'The machine looks only at its move and the reply, so it misses wins in two of its own moves.'
    edits:
      - {find: "DEPTH = 3;", with: "DEPTH = 2;"}
