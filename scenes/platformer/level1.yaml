b2scene: 1
name: Platformer, level 1
description: Press Play, run with Left and Right, jump with Up and brake with Down. Jump up through the ledges, ride the belt, and touch all eight coins on the way to the door. The Contacts panel lists each touch.
follow: hero
world:
  gravity: [0, -25]
properties:
  next_level: level2.yaml

# Shared with the other level and the crate.
collision: matrix.yaml

bodies:
  - name: terrain
    fixtures:
      - polygon: {points: [[-15, 9], [-16, 9], [-16, -1.5], [16, -1.5], [16, 9], [15, 9], [15, 1], [11, 1], [8, 0], [1, 0], [1, 5], [-2, 5], [-2, 0], [-15, 0]]}
        friction: 0.8
        category: Terrain
  # One-way: solid only for what lands on it from above.
  - name: ledge1
    position: [-9, 1.85]
    fixtures:
      - box: {size: [3, 0.3]}
        friction: 0.8
        category: Platform
        one_way: true
  - name: ledge2
    position: [-5, 3.85]
    fixtures:
      - box: {size: [3, 0.3]}
        friction: 0.8
        category: Platform
        one_way: true
  - name: ledge3
    position: [-9, 5.85]
    fixtures:
      - box: {size: [3, 0.3]}
        friction: 0.8
        category: Platform
        one_way: true
  - name: ledge4
    position: [11, 2.85]
    fixtures:
      - box: {size: [3, 0.3]}
        friction: 0.8
        category: Platform
        one_way: true
  # The belt stands still; its surface carries what lies on it toward +x.
  - name: belt
    position: [4.5, 4.75]
    fixtures:
      - capsule: {radius: 0.25, points: [[-3.25, 0], [3.25, 0]]}
        friction: 0.8
        category: Belt
        surface_speed: 3
  # A sensor reports the touch and stops nothing. The game finds coins by their tag, and removes them.
  - name: coin1
    position: [-11, 0.8]
    tags: [coin]
    properties:
      value: 1
    fixtures:
      - circle: {radius: 0.3}
        sensor: true
        category: Coin
  - name: coin2
    position: [-9, 2.8]
    tags: [coin]
    properties:
      value: 1
    fixtures:
      - circle: {radius: 0.3}
        sensor: true
        category: Coin
  - name: coin3
    position: [-5, 4.8]
    tags: [coin]
    properties:
      value: 1
    fixtures:
      - circle: {radius: 0.3}
        sensor: true
        category: Coin
  - name: coin4
    position: [-9, 6.8]
    tags: [coin]
    properties:
      value: 5
    fixtures:
      - circle: {radius: 0.45}
        sensor: true
        category: Coin
  - name: coin5
    position: [3, 5.8]
    tags: [coin]
    properties:
      value: 1
    fixtures:
      - circle: {radius: 0.3}
        sensor: true
        category: Coin
  - name: coin6
    position: [6, 5.8]
    tags: [coin]
    properties:
      value: 1
    fixtures:
      - circle: {radius: 0.3}
        sensor: true
        category: Coin
  - name: coin7
    position: [11, 3.8]
    tags: [coin]
    properties:
      value: 1
    fixtures:
      - circle: {radius: 0.3}
        sensor: true
        category: Coin
  - name: coin8
    position: [2.5, 0.8]
    tags: [coin]
    properties:
      value: 5
    fixtures:
      - circle: {radius: 0.45}
        sensor: true
        category: Coin
  - name: exit
    position: [13.8, 1]
    tags: [exit]
    fixtures:
      - polygon: {points: [[-0.7, 0], [0.7, 0], [0.7, 1.7], [0.4, 2.2], [-0.4, 2.2], [-0.7, 1.7]]}
        sensor: true
        category: Exit
  - name: crate1
    type: dynamic
    position: [2.5, 5.5]
    tags: [crate]
    properties:
      hit_points: 3
    fixtures:
      - box: {size: [1, 1]}
        density: 0.5
        friction: 0.4
        category: Crate
  - name: crate2
    type: dynamic
    position: [-4, 0.5]
    tags: [crate]
    properties:
      hit_points: 3
    fixtures:
      - box: {size: [1, 1]}
        density: 0.5
        friction: 0.4
        category: Crate
  - name: crate3
    type: dynamic
    position: [-2.8, 0.5]
    tags: [crate]
    properties:
      hit_points: 3
    fixtures:
      - box: {size: [1, 1]}
        density: 0.5
        friction: 0.4
        category: Crate
  - name: crate4
    type: dynamic
    position: [-3.4, 1.52]
    tags: [crate]
    properties:
      hit_points: 3
    fixtures:
      - box: {size: [1, 1]}
        density: 0.5
        friction: 0.4
        category: Crate
  - name: hero
    type: dynamic
    position: [-13, 0.8]
    fixed_rotation: true
    tags: [player]
    properties:
      lives: 3
    fixtures:
      # No friction, or the hero would cling to any wall that it runs at.
      - name: torso
        capsule: {radius: 0.4, points: [[0, -0.3], [0, 0.4]]}
        density: 2
        friction: 0
        category: Hero
      # The feet do the gripping: they stop a run, and ride a belt.
      - name: feet
        circle: {radius: 0.3, center: [0, -0.5]}
        friction: 4
        category: Hero

controls:
  - {key: Left, body: hero, velocity_x: -6}
  - {key: Right, body: hero, velocity_x: 6}
  # In the air nothing else ends a run.
  - {key: Down, body: hero, velocity_x: 0}
  # A jump rises about 2.8 m. It also works in mid-air; a game would first check the feet.
  - {key: Up, when: pressed, body: hero, velocity_y: 12}
