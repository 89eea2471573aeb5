readings:
  - id: register-logs-in
    what: 'register also logs the new user in.'
    edits:
      - {find: "passwords.put(name, password);", with: "passwords.put(name, password); current = name;"}
  - id: login-resumes-save
    what: 'Logging in brings back the saved game of the user, or starts level 1 if there is none.'
    edits:
      - {find: "return users.logIn(name, password);", with: "if (!users.logIn(name, password)) { return false; } if (!loadGame()) { newGame(1); } return true;"}
  - id: logout-starts-afresh
    what: 'Logging out drops the game in hand and starts level 1.'
    edits:
      - {find: "users.logOut();", with: "users.logOut(); newGame(1);"}
  - id: refuses-by-exception
    what: 'loadFrom refuses a damaged or missing file by throwing IOException, and loadGame still returns false.'
    edits:
      - {find: "public boolean loadFrom(Path file) { try { SaveFile saved = SaveFile.read(file); start(saved.board, saved.steps); return true; } catch (IOException e) { return false; } }", with: "public boolean loadFrom(Path file) throws IOException { SaveFile saved = SaveFile.read(file); start(saved.board, saved.steps); return true; }"}
      - {find: "return loadFrom(users.ownSave());", with: "try { return loadFrom(users.ownSave()); } catch (IOException e) { return false; }"}
  - id: lenient-about-frame
    what: 'A save whose title or closing line is garbled is still loaded, if its position and steps are in order.'
    edits:
      - {find: "if (!lines.get(0).equals(TITLE) || !lines.get(7).equals(\"end\")) { throw new IOException(\"This is not a Klotski save\"); }", with: ""}
  - id: depth-first-solver-by-last-square
    what: 'The solver searches depth first and names each block by its bottom right square, so its solutions are valid but long.'
    edits:
      - {find: "queue.removeFirst()", with: "queue.removeLast()"}
      - {find: "new Slide(block.top, block.left, direction)", with: "new Slide(block.top + block.height - 1, block.left + block.width - 1, direction)"}
