cases:
  - id: promoting-onto-own-white
    title: A pawn that promotes captures no piece of its own side
    topic: capture
    board: "1R6/2P5/7k/8/8/8/8/4K3 w - - 0 1"
    refused: [c7b8q, c7b8n]

  - id: promoting-onto-own-black
    like: promoting-onto-own-white
    mirror: [sides, files]
    hidden: true
