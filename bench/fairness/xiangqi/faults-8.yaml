faults:
  - id: black-cannons-on-rank-nine
    requirement: opening
    what: 'Black''s cannons are placed by their rank number instead of their row index, so they start on rank 9.'
    edits:
      - {find: 'placeRow(fresh, 7, ".N', with: 'placeRow(fresh, 8, ".N'}
  - id: black-moves-first
    requirement: first-turn
    what: 'A new game passes the wrong flag for the first side, so Black is to move.'
    edits:
      - {find: 'startFrom(fresh, true);', with: 'startFrom(fresh, false);'}
  - id: new-game-reuses-board
    requirement: restart
    what: 'newGame() fills six rows of the old board without clearing it, so pieces left on ranks 2, 5, 6 and 9 stay.'
    edits:
      - {find: 'Piece[][] fresh = new Piece[10][9];', with: 'Piece[][] fresh = board;'}
  - id: unknown-key-refused
    requirement: loading
    what: 'The board reader demands exactly one header key, so a valid board with an unknown key is refused.'
    edits:
      - {find: 'if (!file.hasBody || ', with: 'if (!file.hasBody || file.header.size() != 1 || '}
  - id: short-row-line-from-body
    requirement: refusing
    what: 'A short row''s line is counted from the start of the body instead of the file, so the reported line is too small.'
    edits:
      - {find: 'int number = file.lineNumbers.get(i);', with: 'int number = i + 1;'}
  - id: cannons-not-counted
    requirement: refusing
    what: 'The cannon is missing from the list of paired pieces, so a board with three cannons on one side is accepted.'
    edits:
      - {find: '"aehcn"', with: '"aehc"'}
  - id: river-saved-a-line-late
    requirement: saving
    what: 'save() writes the river after rank 5 instead of rank 6.'
    edits:
      - {find: 'if (line == 5) {', with: 'if (line == 4) {'}
  - id: flying-general-misses-last-point
    requirement: general
    what: 'The scan between the generals stops one point early, so a piece directly in front of Black''s general does not stop the flying general.'
    edits:
      - {find: 'k < high; k++', with: 'k < high - 1; k++'}
  - id: black-advisor-palace-shifted
    requirement: advisor
    what: 'Black''s palace starts one row too low for the advisor, which may step onto rank 7 and cannot return to rank 10.'
    edits:
      - {find: 'int firstRow = red ? 0 : 7;', with: 'int firstRow = red ? 0 : 6;'}
  - id: red-elephant-stops-short
    requirement: elephant
    what: 'The river test uses >= for Red, so Red''s elephant cannot reach rank 5 on its own bank.'
    edits:
      - {find: 'if (red && r2 > 4) {', with: 'if (red && r2 >= 4) {'}
  - id: horse-leg-on-target-row
    requirement: horse
    what: 'For a mostly sideways move the leg is looked up on the target''s row, so the wrong point blocks the horse.'
    edits:
      - {find: 'leg = board[r1][c1 + dc / 2];', with: 'leg = board[r2][c1 + dc / 2];'}
  - id: chariot-jumps-downwards
    requirement: chariot
    what: 'The scan along a file assumes that the row grows, so a chariot moving towards rank 1 passes pieces.'
    edits:
      - {find: 'int y = Math.min(r1, r2) + 1; y < Math.max(r1, r2);', with: 'int y = r1 + 1; y < r2;'}
  - id: cannon-jumps-without-capture
    requirement: cannon
    what: 'A cannon''s move onto an empty point allows one screen, so it can pass a piece without capturing.'
    edits:
      - {find: 'return screens == 0;', with: 'return screens <= 1;'}
  - id: soldier-retreats-after-river
    requirement: soldier
    what: 'A soldier across the river may take any single step along a line, so it can move backwards.'
    edits:
      - {find: 'crossed && forward == 0 && sideways == 1', with: 'crossed && Math.abs(forward) + sideways == 1'}
  - id: range-check-needs-both
    requirement: turns
    what: 'The range test joins its halves with &&, so a move with just one point off the board crashes instead of being refused.'
    edits:
      - {find: '!onBoard(from) || !onBoard(to)', with: '!onBoard(from) && !onBoard(to)'}
  - id: black-x-not-mirrored
    requirement: move-files
    what: 'Black''s X is counted from Red''s right hand, so Black''s steps are read on the mirrored file.'
    edits:
      - {find: 'square(10 - y, x - 1)', with: 'square(10 - y, 9 - x)'}
  - id: play-goes-on-after-win
    requirement: ending
    what: 'The game-over test is missing from move checking, so moves are still accepted after a general is captured.'
    edits:
      - {find: 'if (winner != null) return MoveError.GAME_OVER;', with: ''}
  - id: targets-skip-rank-ten
    requirement: targets
    what: 'targets() loops over nine rows, so it never lists a point on rank 10.'
    edits:
      - {find: 'row2 < 10;', with: 'row2 < 9;'}
  - id: check-ignores-facing-general
    requirement: in-check
    what: 'The attack scan skips the enemy general, so inCheck() is false when the generals face each other on an open file.'
    edits:
      - {find: 'attacker == null || attacker.isRed() == defender', with: 'attacker == null || attacker instanceof General || attacker.isRed() == defender'}
  - id: undo-keeps-winner
    requirement: undo
    what: 'undo() looks at the moved piece instead of the captured one, so the game stays won after another piece''s capture of the general is taken back.'
    edits:
      - {find: 'if (last.taken instanceof General) {', with: 'if (last.moved instanceof General) {'}
  - id: machine-always-red
    requirement: machine
    what: 'chooseMove() always searches for Red, so it returns an illegal move when Black is to play.'
    edits:
      - {find: '.choose(redTurn)', with: '.choose(true)'}
  - id: search-two-half-moves
    requirement: search
    what: 'The search depth is 2, so the machine does not see a win in two of its own moves.'
    edits:
      - {find: 'int DEPTH = 3;', with: 'int DEPTH = 2;'}
