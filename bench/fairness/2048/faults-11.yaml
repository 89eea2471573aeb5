faults:
  - id: opens-with-one-tile
    requirement: opening
    what: 'newGame asks the source for only one tile.'
    edits:
      - {find: "board.addTile(source);\n        board.addTile(source);", with: "board.addTile(source);"}
  - id: restart-keeps-tiles
    requirement: restart
    what: 'newGame does not empty the board, so the two new tiles join those of the game before.'
    edits:
      - {find: "board = new Board();\n        board.addTile(source);", with: "board.addTile(source);"}
  - id: load-ignores-score
    requirement: loading
    what: 'load takes the tiles but sets the score to 0 in place of the given one.'
    edits:
      - {find: "score = startScore;", with: "score = 0;"}
  - id: gap-left-after-merge
    requirement: sliding
    what: 'The gaps are not closed again after merging, so tiles behind a merged pair stop short.'
    edits:
      - {find: "gained += merge(line);\n            closeGaps(line);", with: "gained += merge(line);"}
  - id: up-and-down-swapped
    requirement: sliding
    what: 'UP slides the tiles towards row 3, and DOWN towards row 0.'
    edits:
      - {find: "case UP:", with: "case DOWN:"}
  - id: merged-tile-merges-again
    requirement: merging
    what: 'After a merge the line is closed up and the same place is tried again, so 2 2 4 0 becomes 8 0 0 0.'
    edits:
      - {find: "points += line[i];", with: "points += line[i];\n                closeGaps(line);\n                i--;"}
  - id: one-merge-for-each-line
    requirement: merging
    what: 'The loop stops at the first merge of a line, so 2 2 2 2 becomes 4 2 2 0.'
    edits:
      - {find: "points += line[i];", with: "points += line[i];\n                break;"}
  - id: three-merge-from-wrong-end
    requirement: merging
    what: 'Pairs are sought from the back of the line, so 2 2 2 0 slid left becomes 2 4 0 0.'
    edits:
      - {find: "for (int i = 0; i < SIZE - 1; i++) {", with: "for (int i = SIZE - 2; i >= 0; i--) {"}
      - {find: "points += line[i];", with: "points += line[i];\n                i--;"}
  - id: idle-slide-brings-tile
    requirement: new-tiles
    what: 'A slide that changes nothing returns false but still puts a new tile on a board that has room.'
    edits:
      - {find: "if (!board.canSlide(direction)) {", with: "if (!board.canSlide(direction)) {\n            boolean room = false;\n            for (int i = 0; i < 16; i++) {\n                room = room || board.get(i / 4, i % 4) == 0;\n            }\n            if (room) {\n                board.addTile(source);\n            }"}
  - id: new-tile-after-slide-always-two
    requirement: new-tiles
    what: 'After a slide the new tile goes on the square that the source gives, but is always a 2.'
    edits:
      - {find: "score += gained;\n        board.addTile(source);", with: "score += gained;\n        board.addTwo(source);"}
      - {find: "public void addTile(TileSource source) {", with: "public void addTwo(TileSource source) {\n        Tile tile = source.next(tiles);\n        tiles[tile.row()][tile.column()] = 2;\n    }\n\n    public void addTile(TileSource source) {"}
  - id: score-adds-old-value
    requirement: score
    what: 'A merge adds the value of one of the old tiles, which is half of what it should add.'
    edits:
      - {find: "points += line[i];", with: "points += line[i] / 2;"}
  - id: score-keeps-last-merge-of-line
    requirement: score
    what: 'When two pairs merge in one line, only the second pair scores.'
    edits:
      - {find: "points += line[i];", with: "points = line[i];"}
  - id: true-only-after-merge
    requirement: answers
    what: 'slide returns true only if something merged, so a plain slide is made but returns false.'
    edits:
      - {find: "board.addTile(source);\n        return true;", with: "board.addTile(source);\n        return gained > 0;"}
  - id: stuck-test-misses-vertical-pairs
    requirement: ending
    what: 'A full board is called lost when its only equal neighbours are above one another.'
    edits:
      - {find: "if (row + 1 < SIZE && here == tiles[row + 1][column]) {\n                    return false;\n                }", with: ""}
  - id: loss-tested-before-win
    requirement: ending
    what: 'The test for a stuck board comes first, so a stuck board with a tile of 2048 is lost.'
    edits:
      - {find: "if (board.hasGoal()) {\n            return Status.WON;\n        }\n        if (board.isStuck()) {\n            return Status.LOST;\n        }", with: "if (board.isStuck()) {\n            return Status.LOST;\n        }\n        if (board.hasGoal()) {\n            return Status.WON;\n        }"}
  - id: slides-go-on-after-win
    requirement: ending
    what: 'Only a lost game refuses slides, so play goes on after 2048 is reached.'
    edits:
      - {find: "if (status() != Status.PLAYING) {\n            return false;", with: "if (status() == Status.LOST) {\n            return false;"}
  - id: save-transposed
    requirement: own-save
    what: 'The save is written with rows and columns swapped, so the board comes back mirrored in its diagonal.'
    edits:
      - {find: "text += board.get(row, column) + \" \";", with: "text += board.get(column, row) + \" \";"}
  - id: saved-score-not-restored
    requirement: own-save
    what: 'loadFrom brings back the tiles but not the score.'
    edits:
      - {find: "score = saved.score();", with: ""}
  - id: garbled-number-crashes
    requirement: damaged-save
    what: 'A save with a letter in place of a digit throws NumberFormatException, as the wrong exception is caught.'
    edits:
      - {find: "catch (NumberFormatException e)", with: "catch (ArrayIndexOutOfBoundsException e)"}
  - id: even-tile-taken-as-sound
    requirement: damaged-save
    what: 'A saved tile is only checked to be even, so a garbled save with a tile such as 6 or 18 is loaded.'
    edits:
      - {find: "Integer.bitCount(value) != 1", with: "value % 2 != 0"}
  - id: first-name-can-be-taken-again
    requirement: login
    what: 'The test for a taken name misses index 0, so the name of the first user can be registered again.'
    edits:
      - {find: "if (find(name) >= 0) {", with: "if (find(name) > 0) {"}
  - id: first-save-never-replaced
    requirement: user-save
    what: 'saveGame writes only if the user has no save yet, so loadGame brings back the user''s first save and not the latest.'
    edits:
      - {find: "saveTo(users.saveOf(user));", with: "if (!java.nio.file.Files.exists(users.saveOf(user))) {\n            saveTo(users.saveOf(user));\n        }"}
  - id: undo-survives-new-game
    requirement: undo
    what: 'newGame does not clear the history, so undo goes back into the game before.'
    edits:
      - {find: "score = 0;\n        history.clear();", with: "score = 0;"}
  - id: machine-null-without-merge
    requirement: machine
    what: 'The best gain starts at 0, so chooseMove returns null when no slide merges anything.'
    edits:
      - {find: "int bestGain = -1;", with: "int bestGain = 0;"}
