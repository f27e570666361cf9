b2scene: 1
name: Platformer, level 2
description: Press Play, run with Left and Right, jump with Up and brake with Down. Run against the belt, hold Space to raise the lift, and climb the ledges to the door. The matrix is the one that level 1 uses.
follow: hero
world:
  gravity: [0, -25]

# Shared with the other level and the crate.
collision: matrix.yaml

bodies:
  - name: terrain
    fixtures:
      - polygon: {points: [[-12, 16], [-13, 16], [-13, -1.5], [13, -1.5], [13, 16], [12, 16], [12, -0.5], [9, -0.5], [9, 0], [5, 0], [5, -0.5], [-5, -0.5], [-5, 0], [-12, 0]]}
        friction: 0.8
        category: Terrain
      - name: landing
        polygon: {points: [[6, 7], [6, 6.5], [7, 6], [8.9, 6], [8.9, 7]]}
        friction: 0.8
        category: Terrain
      - name: summit
        polygon: {points: [[1, 13], [2, 12], [8, 12], [9, 13]]}
        friction: 0.8
        category: Terrain
  # One-way: solid only for what lands on it from above.
  - name: ledge1
    position: [-4, 6.85]
    fixtures:
      - box: {size: [3, 0.3]}
        friction: 0.8
        category: Platform
        one_way: true
  - name: ledge2
    position: [-8, 8.85]
    fixtures:
      - box: {size: [3, 0.3]}
        friction: 0.8
        category: Platform
        one_way: true
  - name: ledge3
    position: [-5, 10.85]
    fixtures:
      - box: {size: [3, 0.3]}
        friction: 0.8
        category: Platform
        one_way: true
  - name: ledge4
    position: [-1.5, 12.85]
    fixtures:
      - box: {size: [3, 0.3]}
        friction: 0.8
        category: Platform
        one_way: true
  # A negative surface speed carries toward -x.
  - name: lower_belt
    position: [0, -0.25]
    fixtures:
      - capsule: {radius: 0.25, points: [[-4.75, 0], [4.75, 0]]}
        friction: 0.8
        category: Belt
        surface_speed: -4
  - name: upper_belt
    position: [3, 6.75]
    fixtures:
      - capsule: {radius: 0.25, points: [[-2.75, 0], [2.75, 0]]}
        friction: 0.8
        category: Belt
        surface_speed: -2
  - name: lift
    type: dynamic
    position: [10.5, -0.2]
    fixtures:
      - box: {size: [2.8, 0.4]}
        density: 20
        friction: 0.8
        category: Platform
        one_way: true
  # A sensor reports the touch and stops nothing. The game finds coins by their tag, and removes them.
  - name: coin1
    position: [-2, 0.8]
    tags: [coin]
    properties:
      value: 1
    fixtures:
      - circle: {radius: 0.3}
        sensor: true
        category: Coin
  - name: coin2
    position: [2, 0.8]
    tags: [coin]
    properties:
      value: 1
    fixtures:
      - circle: {radius: 0.3}
        sensor: true
        category: Coin
  - name: coin3
    position: [10.5, 4]
    tags: [coin]
    properties:
      value: 1
    fixtures:
      - circle: {radius: 0.3}
        sensor: true
        category: Coin
  - name: coin4
    position: [10.5, 10]
    tags: [coin]
    properties:
      value: 5
    fixtures:
      - circle: {radius: 0.45}
        sensor: true
        category: Coin
  - name: coin5
    position: [3, 7.8]
    tags: [coin]
    properties:
      value: 1
    fixtures:
      - circle: {radius: 0.3}
        sensor: true
        category: Coin
  - name: coin6
    position: [-8, 9.8]
    tags: [coin]
    properties:
      value: 1
    fixtures:
      - circle: {radius: 0.3}
        sensor: true
        category: Coin
  - name: coin7
    position: [-5, 11.8]
    tags: [coin]
    properties:
      value: 1
    fixtures:
      - circle: {radius: 0.3}
        sensor: true
        category: Coin
  - name: coin8
    position: [3, 13.8]
    tags: [coin]
    properties:
      value: 5
    fixtures:
      - circle: {radius: 0.45}
        sensor: true
        category: Coin
  - name: exit
    position: [7, 13]
    tags: [exit]
    fixtures:
      - polygon: {points: [[-0.7, 0], [0.7, 0], [0.7, 1.7], [0.4, 2.2], [-0.4, 2.2], [-0.7, 1.7]]}
        sensor: true
        category: Exit
  - name: crate1
    type: dynamic
    position: [2, 7.5]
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
    position: [4.5, 7.5]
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
    position: [-9, 0.8]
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

joints:
  # The motor lowers the lift whenever Space does not raise it.
  - name: lift_rail
    type: prismatic
    body_a: terrain
    body_b: lift
    local_anchor_a: [10.5, -0.2]
    local_axis_a: [0, 1]
    enable_limit: true
    upper_translation: 7
    enable_motor: true
    motor_speed: -3
    max_motor_force: 2000

controls:
  - {key: Left, body: hero, velocity_x: -6}
  - {key: Right, body: hero, velocity_x: 6}
  # In the air nothing else ends a run.
  - {key: Down, body: hero, velocity_x: 0}
  # A jump rises about 2.8 m. It also works in mid-air; a game would first check the feet.
  - {key: Up, when: pressed, body: hero, velocity_y: 12}
  - {key: Space, joint: lift_rail, motor_speed: 3}
