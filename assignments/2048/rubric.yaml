# yaml-language-server: $schema=../../schemas/rubric.schema.json
format: 1
title: The 2048 game
game: 2048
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
      - {id: sliding, title: Sliding tiles, points: 6}
      - {id: merging, title: Merging tiles, points: 8}
      - {id: new-tiles, title: New tiles, points: 4}
      - {id: score, title: The score, points: 4}
      - {id: answers, title: What a move returns, points: 2, topics: [turn]}
      - {id: ending, title: The end of the game, points: 6}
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
      - id: machine
        title: Machine player
        points: 2
        derive: machine
        requirements: [{id: machine, title: Machine player, points: 2}]
      - {id: extras, title: Other features, points: 14, manual: true}
