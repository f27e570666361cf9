b2scene: 2
name: Coin
description: The prefab of all coins. The large ones in the levels are scaled instances that override its value.

collision: matrix.yaml

bodies:
  # A sensor reports the touch and stops nothing. The game finds coins by their tag, and removes them.
  - name: coin
    tags: [coin]
    properties:
      value: 1
    fixtures:
      - circle: {radius: 0.3}
        sensor: true
        category: Coin

# It stands in for the game's code, and comes along into every level.
rules:
  - {touch: [Hero, coin], remove: coin}
