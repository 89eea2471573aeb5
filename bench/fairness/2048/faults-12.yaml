faults:
  - id: opening-tiles-asked-together
    requirement: opening
    what: 'Both opening tiles are asked for on the empty board before either is placed, so they can land on one square.'
    edits:
      - {find: "        board.addTile(source);\n        board.addTile(source);", with: "        int[][] start = new int[4][4];\n        game2048.Tile first = source.next(start);\n        game2048.Tile second = source.next(start);\n        start[first.row()][first.column()] = first.value();\n        start[second.row()][second.column()] = second.value();\n        board = new Board(start);"}
  - id: new-game-keeps-tiles
    requirement: restart
    what: 'A new game adds its two tiles to the old board without emptying it.'
    edits:
      - {find: "public void newGame(TileSource source) {\n        board = new Board();", with: "public void newGame(TileSource source) {"}
  - id: load-adds-to-score
    requirement: loading
    what: 'load adds the given score to the score of the game before.'
    edits:
      - {find: "score = startScore;", with: "score += startScore;"}
  - id: up-and-down-swapped
    requirement: sliding
    what: 'UP slides the tiles down and DOWN slides them up.'
    edits:
      - {find: "case UP:", with: "case DOWN:"}
  - id: gap-left-after-merge
    requirement: sliding
    what: 'Tiles do not close up after a merge, so 2 2 4 0 slides left to 4 0 4 0.'
    edits:
      - {find: "gained += merge(line);\n            closeGaps(line);", with: "gained += merge(line);"}
  - id: merged-tile-merges-again
    requirement: merging
    what: 'A tile made by a merge can merge with the next one in the same slide, so 2 2 4 0 becomes 8.'
    edits:
      - {find: "points += line[i];", with: "points += line[i];\n                closeGaps(line);\n                i--;"}
  - id: right-merges-from-left
    requirement: merging
    what: 'On a slide to the right, the left two of three equal tiles merge.'
    edits:
      - {find: "gained += merge(line);", with: "gained += direction == Direction.RIGHT ? mergeFromEnd(line) : merge(line);"}
      - {find: "    public boolean canSlide(", with: "    private static int mergeFromEnd(int[] line) {\n        int points = 0;\n        for (int i = SIZE - 1; i > 0; i--) {\n            if (line[i] != 0 && line[i] == line[i - 1]) {\n                line[i] *= 2;\n                line[i - 1] = 0;\n                points += line[i];\n                i--;\n            }\n        }\n        return points;\n    }\n\n    public boolean canSlide("}
  - id: last-pair-never-merges
    requirement: merging
    what: 'The merge loop stops one short, so the last two tiles of a full line never merge.'
    edits:
      - {find: "i < SIZE - 1; i++", with: "i < SIZE - 2; i++"}
  - id: new-tile-always-two
    requirement: new-tiles
    what: 'The tile that follows a slide is always a 2, even when the source gives a 4.'
    edits:
      - {find: "score += gained;\n        board.addTile(source);", with: "score += gained;\n        board.addTile(now -> {\n            game2048.Tile spot = source.next(now);\n            return new game2048.Tile(spot.row(), spot.column(), 2);\n        });"}
  - id: refused-slide-brings-tile
    requirement: new-tiles
    what: 'A slide that moves nothing returns false but still puts a new tile on a board that has room.'
    edits:
      - {find: "if (!board.canSlide(direction)) {", with: "if (!board.canSlide(direction)) {\n            for (int i = 0; i < 16; i++) {\n                if (board.get(i / 4, i % 4) == 0) {\n                    board.addTile(source);\n                    break;\n                }\n            }"}
  - id: one-merge-per-line-scored
    requirement: score
    what: 'When two pairs merge in one line, only the second is added to the score.'
    edits:
      - {find: "points += line[i];", with: "points = line[i];"}
  - id: true-only-after-merge
    requirement: answers
    what: 'A slide that moves tiles without merging any is made but returns false.'
    edits:
      - {find: "board.addTile(source);\n        return true;", with: "board.addTile(source);\n        return gained > 0;"}
  - id: stuck-checked-before-win
    requirement: ending
    what: 'A stuck board that holds a 2048 tile counts as lost.'
    edits:
      - {find: "        if (board.hasGoal()) {\n            return Status.WON;\n        }\n        if (board.isStuck()) {\n            return Status.LOST;\n        }", with: "        if (board.isStuck()) {\n            return Status.LOST;\n        }\n        if (board.hasGoal()) {\n            return Status.WON;\n        }"}
  - id: bottom-pair-not-seen
    requirement: ending
    what: 'A full board counts as lost when its only equal neighbours are one above the other in the last two rows.'
    edits:
      - {find: "row + 1 < SIZE &&", with: "row + 1 < SIZE - 1 &&"}
  - id: save-transposed
    requirement: own-save
    what: 'The board is saved column by column but read row by row, so it comes back mirrored on the diagonal.'
    edits:
      - {find: "text += board.get(row, column) + \" \";", with: "text += board.get(column, row) + \" \";"}
  - id: zero-score-save-refused
    requirement: own-save
    what: 'A good save is refused when its score is 0.'
    edits:
      - {find: "score < 0 ||", with: "score <= 0 ||"}
  - id: garbled-number-crashes
    requirement: damaged-save
    what: 'Letters where a save should have a number throw NumberFormatException, because the wrong exception is caught.'
    edits:
      - {find: "catch (NumberFormatException e)", with: "catch (java.util.InputMismatchException e)"}
  - id: any-even-tile-accepted
    requirement: damaged-save
    what: 'The save check only asks for even tiles, so a garbled 6 or 12 is loaded.'
    edits:
      - {find: "Integer.bitCount(value) != 1", with: "value % 2 != 0"}
  - id: first-name-can-be-taken-twice
    requirement: login
    what: 'The first user''s name can be registered a second time.'
    edits:
      - {find: "if (find(name) >= 0) {", with: "if (find(name) > 0) {"}
  - id: unknown-name-crashes
    requirement: login
    what: 'Logging in with an unknown name throws an index exception.'
    edits:
      - {find: "        if (index < 0) {\n            return false;\n        }\n", with: ""}
  - id: user-saves-only-in-memory
    requirement: user-save
    what: 'Which users have saved is kept only in a field, so loadGame returns false after a restart.'
    edits:
      - {find: "    private UserStore users;", with: "    private UserStore users;\n    private final List<String> savers = new ArrayList<>();"}
      - {find: "saveTo(users.saveOf(user));", with: "saveTo(users.saveOf(user));\n        savers.add(user);"}
      - {find: "return loadFrom(users.saveOf(user));", with: "return savers.contains(user) && loadFrom(users.saveOf(user));"}
  - id: guest-may-save
    requirement: user-save
    what: 'saveGame writes a file and returns true for a guest.'
    edits:
      - {find: "        if (user == null) {\n            return false;\n        }\n        saveTo", with: "        saveTo"}
  - id: undo-reaches-past-load
    requirement: undo
    what: 'load does not clear the history, so undo goes back into the game before.'
    edits:
      - {find: "history.clear();\n        board = new Board(tiles);", with: "board = new Board(tiles);"}
  - id: machine-null-without-merge
    requirement: machine
    what: 'chooseMove returns null when no slide would merge anything.'
    edits:
      - {find: "int bestGain = -1;", with: "int bestGain = 0;"}
