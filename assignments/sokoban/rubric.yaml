# yaml-language-server: $schema=../../schemas/rubric.schema.json
format: 1
title: Sokoban
game: sokoban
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
    points: 30
    derive: rules
    requirements:
      - {id: walking, title: Walking, points: 6}
      - {id: pushing, title: Pushing boxes, points: 8}
      - {id: on-targets, title: Targets, points: 4}
      - {id: steps, title: Counting steps, points: 3}
      - {id: answers, title: What a move returns, points: 2, topics: [turn]}
      - {id: ending, title: The end of the game, points: 7}
  - id: saves
    title: Saves
    points: 15
    derive: saves
    requirements:
      - {id: own-save, title: Saving and loading, points: 10}
      - {id: damaged-save, title: Damaged saves, points: 5}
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
