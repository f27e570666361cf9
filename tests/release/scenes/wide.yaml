b2scene: 1

collision:
  categories:
    - {name: Ground, bit: 0}
    - {name: Low, bit: 5}
    - {name: Ship, bit: 16}
    - {name: Shot, bit: 40}
    - {name: Last, bit: 63}
  pairs:
    - [Ground, Low]
    - [Ground, Ship]
    - [Ship, Shot]
    - [Shot, Last]
    - [Last, Last]
  presets:
    - {name: Dud, category: Shot, mask: 0x00010000}
  groups:
    - {name: Fleet, index: -2}

bodies:
  - name: Ground
    fixtures:
      - circle: {radius: 1}
        category: Ground
  - name: Low
    position: [10, 0]
    fixtures:
      - circle: {radius: 1}
        category: Low
  - name: Ship
    position: [20, 0]
    fixtures:
      - circle: {radius: 1}
        category: Ship
  - name: Shot
    position: [30, 0]
    fixtures:
      - circle: {radius: 1}
        category: Shot
  - name: Last
    position: [40, 0]
    fixtures:
      - circle: {radius: 1}
        category: Last
  - name: Dud
    position: [50, 0]
    fixtures:
      - circle: {radius: 1}
        preset: Dud
  # A filter that no header has.
  - name: Stranger
    position: [60, 0]
    fixtures:
      - circle: {radius: 1}
        category: [Low, Last]
        mask: all
