# yaml-language-server: $schema=../../schemas/rubric.schema.json
format: 1
title: Klotski
game: klotski
adapter: adapter
# The hidden cases come from this seed. For a real course, choose your own and keep it private.
seed: published-example
limits: {case: 2s, submission: 240s, memory: 256m}
tasks:
  - id: init
    title: Initialise the game
    points: 8
    derive: opening
    requirements:
      - {id: opening, title: The opening position, points: 5, topics: [setup]}
      - {id: restart, title: Starting again, points: 3, topics: [new-game]}
  - id: positions
    title: Loading a board
    points: 2
    derive: loading
    requirements: [{id: loading, title: Loading a board, points: 2, topics: [board-file]}]
  - id: play
    title: Play
    points: 25
    derive: rules
    requirements:
      - {id: sliding, title: Sliding blocks, points: 8}
      - {id: refusing-moves, title: Collisions and edges, points: 7}
      - {id: steps, title: Counting steps, points: 3}
      - {id: answers, title: What a move returns, points: 2, topics: [turn]}
      - {id: ending, title: The end of the game, points: 5}
  - id: saves
    title: Saves
    points: 20
    derive: saves
    requirements:
      - {id: own-save, title: Saving and loading, points: 13}
      - {id: damaged-save, title: Damaged saves, points: 7}
  - id: accounts
    title: Users
    points: 15
    derive: accounts
    requirements:
      - {id: login, title: Registering and logging in, points: 8}
      - {id: user-save, title: A save for each user, points: 7}
  - {id: gui, title: Graphical interface, points: 10, manual: true}
  - id: bonus
    title: Bonus
    points: 20
    parts:
      - {id: undo, title: Undo, points: 4, derive: undo}
      - {id: solver, title: A solver, points: 6, derive: solver}
      - {id: extras, title: Other features, points: 10, manual: true}
