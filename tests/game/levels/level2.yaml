b2scene: 1
name: Short jump
properties:
  jump_speed: 7.0

collision: matrix.yaml

bodies:
  - name: terrain
    fixtures:
      - name: floor
        box: {size: [20, 1], center: [0, -0.5]}
        category: Terrain
      - name: ledge
        box: {size: [4, 0.2], center: [0, 2.9]}
        category: Terrain
        one_way: true
  - name: hero
    type: dynamic
    position: [0, 1]
    fixed_rotation: true
    fixtures:
      - capsule: {radius: 0.5, points: [[0, -0.5], [0, 0.5]]}
        category: Hero
  - name: coin1
    position: [0, 3.8]
    tags: [coin]
    properties:
      value: 2
    fixtures:
      - circle: {radius: 0.25}
        sensor: true
        category: Coin
  - name: coin2
    position: [0, 5.5]
    tags: [coin]
    properties:
      value: 10
    fixtures:
      - circle: {radius: 0.25}
        sensor: true
        category: Coin
  - name: marker1
    position: [4, 2]
    tags: [crate_spawn]
