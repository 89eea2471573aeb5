faults:
  - id: opening-three-tiles
    requirement: opening
    what: 'newGame puts three tiles on the board.'
    edits:
      - {find: "        score = 0;", with: "        score = 0; board.addTile(source);"}
  - id: new-game-keeps-score
    requirement: restart
    what: 'newGame keeps the score of the game before.'
    edits:
      - {find: "        score = 0;", with: ""}
  - id: new-game-keeps-tiles
    requirement: restart
    what: 'newGame adds its two tiles to the old board.'
    edits:
      - {find: "newGame(TileSource source) { board = new Board();", with: "newGame(TileSource source) {"}
  - id: load-ignores-score
    requirement: loading
    what: 'load sets the score to 0 instead of the one given.'
    edits:
      - {find: "score = startScore;", with: "score = 0;"}
  - id: down-skips-last-column
    requirement: sliding
    what: 'A slide down leaves the last column where it is.'
    edits:
      - {find: "int[] line = new int[SIZE];", with: "if (direction == Direction.DOWN && index == SIZE - 1) { continue; } int[] line = new int[SIZE];"}
  - id: far-tile-stops-short
    requirement: sliding
    what: 'A lone tile at the far end of a line stops one square short of the wall.'
    edits:
      - {find: "int[] to = square(direction, index, place);", with: "if (place == 0 && lone) { line[1] = line[0]; line[0] = 0; } int[] to = square(direction, index, place);"}
      - {find: "gained += merge(line);", with: "boolean lone = line[1] == 0 && tiles[square(direction, index, 3)[0]][square(direction, index, 3)[1]] != 0; gained += merge(line);"}
  - id: one-merge-per-line
    requirement: merging
    what: 'Only the first pair in a line merges.'
    edits:
      - {find: "points += line[i];", with: "points += line[i]; break;"}
  - id: merge-from-far-end
    requirement: merging
    what: 'Of three equal tiles, the two at the back merge.'
    edits:
      - {find: "for (int i = 0; i < SIZE - 1; i++) {", with: "for (int i = SIZE - 2; i >= 0; i--) {"}
      - {find: "points += line[i];", with: "points += line[i]; i--;"}
  - id: merged-tile-merges-again
    requirement: merging
    what: 'A tile that a merge has made merges with the next tile in the same slide.'
    edits:
      - {find: "points += line[i];", with: "points += line[i]; closeGaps(line); i--;"}
  - id: idle-slide-adds-tile
    requirement: new-tiles
    what: 'A slide that changes nothing returns false but still brings a new tile.'
    edits:
      - {find: "if (!board.canSlide(direction)) {", with: "if (!board.canSlide(direction)) { boolean room = false; for (int i = 0; i < 16; i++) { room |= board.get(i / 4, i % 4) == 0; } if (room) { board.addTile(source); }"}
  - id: no-tile-after-win
    requirement: new-tiles
    what: 'The slide that makes 2048 brings no new tile.'
    edits:
      - {find: "score += gained;", with: "score += gained; if (board.hasGoal()) { return true; }"}
  - id: score-last-line-only
    requirement: score
    what: 'Only the last line with a merge adds to the score.'
    edits:
      - {find: "gained += merge(line);", with: "int made = merge(line); if (made > 0) { gained = made; }"}
  - id: score-half
    requirement: score
    what: 'A merge adds the value of one of the old tiles.'
    edits:
      - {find: "points += line[i];", with: "points += line[i] / 2;"}
  - id: true-only-on-merge
    requirement: answers
    what: 'A slide without a merge is made but returns false.'
    edits:
      - {find: "score += gained;", with: "score += gained; if (gained == 0) { board.addTile(source); return false; }"}
  - id: stuck-misses-bottom-pair
    requirement: ending
    what: 'A full board is lost although two tiles of one column, in the last two rows, are equal.'
    edits:
      - {find: "row + 1 < SIZE && here", with: "row + 2 < SIZE && here"}
  - id: lost-before-won
    requirement: ending
    what: 'A stuck board with 2048 counts as lost.'
    edits:
      - {find: "if (board.hasGoal()) {", with: "if (board.hasGoal() && !board.isStuck()) {"}
  - id: save-transposed
    requirement: own-save
    what: 'saveTo writes the board with rows and columns swapped.'
    edits:
      - {find: "text += board.get(row, column) + \" \";", with: "text += board.get(column, row) + \" \";"}
  - id: garbled-number-crashes
    requirement: damaged-save
    what: 'A garbled number in a save throws NumberFormatException.'
    edits:
      - {find: "catch (NumberFormatException e)", with: "catch (ArithmeticException e)"}
  - id: save-accepts-even-tiles
    requirement: damaged-save
    what: 'loadFrom accepts even tiles that are not powers of two.'
    edits:
      - {find: "Integer.bitCount(value) != 1", with: "value % 2 != 0"}
  - id: same-name-new-password
    requirement: login
    what: 'register accepts a taken name if the password differs.'
    edits:
      - {find: "if (find(name) >= 0) {", with: "if (accepts(name, password)) {"}
  - id: guest-can-save
    requirement: user-save
    what: 'saveGame saves for a guest and returns true.'
    edits:
      - {find: "public boolean saveGame() throws IOException {", with: "public boolean saveGame() throws IOException { if (user == null) { saveTo(users.saveOf(\"guest\")); return true; }"}
  - id: undo-keeps-score
    requirement: undo
    what: 'undo keeps the points of the move that it takes back.'
    edits:
      - {find: "score = last.score();", with: ""}
  - id: undo-refused-after-end
    requirement: undo
    what: 'undo refuses to take back the move that ended the game.'
    edits:
      - {find: "if (history.isEmpty()) {", with: "if (history.isEmpty() || status() != Status.PLAYING) {"}
  - id: machine-needs-merge
    requirement: machine
    what: 'chooseMove returns null when no slide merges.'
    edits:
      - {find: "int bestGain = -1;", with: "int bestGain = 0;"}
