faults:
  - id: one-opening-tile
    requirement: opening
    what: 'A new game starts with one tile instead of two.'
    edits:
      - {find: "board.addTile(source); board.addTile(source);", with: "board.addTile(source);"}
  - id: new-game-keeps-score
    requirement: restart
    what: 'A second newGame keeps the score of the game before.'
    edits:
      - {find: "score = 0; history.clear();", with: "history.clear();"}
  - id: new-game-keeps-tiles
    requirement: restart
    what: 'A second newGame puts its two tiles on the old board.'
    edits:
      - {find: "public void newGame(TileSource source) { board = new Board();", with: "public void newGame(TileSource source) {"}
  - id: load-drops-score
    requirement: loading
    what: 'load starts from a score of 0 instead of the one given.'
    edits:
      - {find: "score = startScore;", with: "score = 0;"}
  - id: up-down-swapped
    requirement: sliding
    what: 'UP slides the tiles down, and DOWN slides them up.'
    edits:
      - {find: "return new int[] {place, index};", with: "return new int[] {SIZE - place - 1, index};"}
      - {find: "default: return new int[] {SIZE - 1 - place, index};", with: "default: return new int[] {place, index};"}
  - id: gap-left-after-merge
    requirement: sliding
    what: 'Tiles do not slide into the gap that a merge leaves.'
    edits:
      - {find: "merge(line); closeGaps(line);", with: "merge(line);"}
  - id: right-misses-bottom-row
    requirement: sliding
    what: 'A slide to the right leaves the bottom row where it is.'
    edits:
      - {find: "for (int index = 0; index < SIZE; index++) {", with: "for (int index = 0; index < (direction == Direction.RIGHT ? SIZE - 1 : SIZE); index++) {"}
  - id: merges-from-far-end
    requirement: merging
    what: 'Of three equal tiles, the two that are furthest back merge.'
    edits:
      - {find: "for (int i = 0; i < SIZE - 1; i++) {", with: "for (int i = SIZE - 2; i >= 0; i--) {"}
      - {find: "points += line[i];", with: "points += line[i]; i--;"}
  - id: merged-tile-merges-again
    requirement: merging
    what: 'A tile that a merge has made merges again with the next one, so 2 2 4 gives 8.'
    edits:
      - {find: "return points;", with: "closeGaps(line); return points > 0 ? points + merge(line) : 0;"}
  - id: last-pair-never-merges
    requirement: merging
    what: 'The third and fourth tiles of a full line never merge.'
    edits:
      - {find: "if (line[i] != 0 && line[i] == line[i + 1]) {", with: "if (i + 2 < SIZE && line[i] != 0 && line[i] == line[i + 1]) {"}
  - id: new-tile-always-two
    requirement: new-tiles
    what: 'The tile after a slide is always a 2, whatever the source gives.'
    edits:
      - {find: "board.addTile(source); return true;", with: "board.addTile(shown -> { game2048.Tile given = source.next(shown); return new game2048.Tile(given.row(), given.column(), 2); }); return true;"}
  - id: refused-slide-adds-tile
    requirement: new-tiles
    what: 'A slide that changes nothing returns false, but still brings a new tile if there is room.'
    edits:
      - {find: "if (!board.canSlide(direction)) {", with: "if (!board.canSlide(direction)) { if (board.hasRoom()) { board.addTile(source); }"}
      - {find: "public boolean isSound() {", with: "public boolean hasRoom() { for (int[] cells : tiles) { for (int cell : cells) { if (cell == 0) { return true; } } } return false; } public boolean isSound() {"}
  - id: only-last-line-scores
    requirement: score
    what: 'When several lines merge, only the last of them counts towards the score.'
    edits:
      - {find: "closeGaps(line); gained +=", with: "closeGaps(line); for (int k = 0; k + 1 < SIZE; k++) { if (line[k] != 0 && line[k] == line[k + 1]) { gained = 0; } } gained +="}
  - id: scores-half
    requirement: score
    what: 'A merge adds the value of one old tile, not of the tile that it makes.'
    edits:
      - {find: "score += gained;", with: "score += gained / 2;"}
  - id: idle-slide-returns-true
    requirement: answers
    what: 'A slide that changes nothing returns true, though it brings no tile.'
    edits:
      - {find: "return false; } history.add(", with: "return true; } history.add("}
  - id: stuck-ignores-columns
    requirement: ending
    what: 'A full board is lost although two tiles above one another are equal.'
    edits:
      - {find: "if (row + 1 < SIZE && here == tiles[row + 1][column]) { return false; }", with: ""}
  - id: loss-before-win
    requirement: ending
    what: 'A stuck board with a tile of 2048 counts as lost.'
    edits:
      - {find: "if (board.hasGoal()) {", with: "if (board.hasGoal() && !board.isStuck()) {"}
  - id: plays-on-after-win
    requirement: ending
    what: 'Slides are still made after the game is won.'
    edits:
      - {find: "public boolean slide(Direction direction, TileSource source) { if (status() != Status.PLAYING) {", with: "public boolean slide(Direction direction, TileSource source) { if (status() == Status.LOST) {"}
  - id: save-appends
    requirement: own-save
    what: 'Saving adds to the end of the file, so a second save to the same file cannot be loaded.'
    edits:
      - {find: "Files.write(file, lines);", with: "Files.write(file, lines, java.nio.file.StandardOpenOption.CREATE, java.nio.file.StandardOpenOption.APPEND);"}
  - id: saved-score-not-restored
    requirement: own-save
    what: 'Loading a save brings back the board but not the score.'
    edits:
      - {find: "score = saved.score();", with: ""}
  - id: garbled-number-crashes
    requirement: damaged-save
    what: 'A save with something other than a number in it throws NumberFormatException.'
    edits:
      - {find: "catch (NumberFormatException e)", with: "catch (ArrayIndexOutOfBoundsException e)"}
  - id: short-save-crashes
    requirement: damaged-save
    what: 'The lines of a save are not counted, so an empty or cut file throws IndexOutOfBoundsException.'
    edits:
      - {find: "if (lines.size() != 7) { return null; }", with: ""}
  - id: password-ignores-case
    requirement: login
    what: 'A password is accepted in the wrong letter case.'
    edits:
      - {find: "passwords.get(index).equals(password)", with: "passwords.get(index).equalsIgnoreCase(password)"}
  - id: failed-login-keeps-user
    requirement: login
    what: 'After a logIn that failed, the user before is still logged in.'
    edits:
      - {find: "user = null; return false;", with: "return false;"}
  - id: only-newest-user-stored
    requirement: login
    what: 'Each registration overwrites the file of users, so only the newest outlasts a restart.'
    edits:
      - {find: "Files.write(listFile, entries);", with: "Files.write(listFile, List.of(name + \":\" + password));"}
  - id: one-save-for-all-users
    requirement: user-save
    what: 'All users share one saved game.'
    edits:
      - {find: "\"game\" + find(name) + \".txt\"", with: "\"game.txt\""}
  - id: load-game-true-without-save
    requirement: user-save
    what: 'loadGame returns true for a user who has saved nothing.'
    edits:
      - {find: "return loadFrom(users.saveOf(user));", with: "loadFrom(users.saveOf(user)); return true;"}
  - id: undo-keeps-score
    requirement: undo
    what: 'undo takes back the tiles but leaves the score.'
    edits:
      - {find: "score = last.score();", with: ""}
  - id: history-shares-board
    requirement: undo
    what: 'The history holds the live board instead of a copy, so undo leaves the tiles as they are.'
    edits:
      - {find: "new Snapshot(board.copy(), score)", with: "new Snapshot(board, score)"}
  - id: machine-skips-legality
    requirement: machine
    what: 'chooseMove does not ask whether a slide is possible, so it says UP whenever nothing merges.'
    edits:
      - {find: "if (board.canSlide(option)) {", with: "if (option != null) {"}
