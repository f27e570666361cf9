b2scene: 2
name: Coin prefab
description: The prefab of all coins. The large ones in the levels are scaled instances that override its value.
pixels_per_meter: 16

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
    images:
      # The game animates it: its frames lie side by side in the sheet.
      - name: coin
        file: sprites.png
        source: [128, 0, 16, 16]
        smooth: false
        properties:
          frames: 4

# It stands in for the game's code, and comes along into every level.
rules:
  - {touch: [Hero, coin], remove: coin}
