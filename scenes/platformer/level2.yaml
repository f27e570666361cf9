b2scene: 2
name: Platformer, level 2
description: Press Play, run with Left and Right, jump with Up and brake with Down. Run against the belt, hold Space to raise the lift, and climb the ledges to the door. The matrix is the one that level 1 uses.
follow: hero/body
world:
  gravity: [0, -25]

# Shared with the other level and the prefabs.
collision: matrix.yaml

layers:
  - {name: Ground}
  - {name: Coins}
  - {name: Actors}

bodies:
  - name: terrain
    layer: Ground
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
    layer: Ground
    fixtures:
      - box: {size: [3, 0.3]}
        friction: 0.8
        category: Platform
        one_way: true
  - name: ledge2
    position: [-8, 8.85]
    layer: Ground
    fixtures:
      - box: {size: [3, 0.3]}
        friction: 0.8
        category: Platform
        one_way: true
  - name: ledge3
    position: [-5, 10.85]
    layer: Ground
    fixtures:
      - box: {size: [3, 0.3]}
        friction: 0.8
        category: Platform
        one_way: true
  - name: ledge4
    position: [-1.5, 12.85]
    layer: Ground
    fixtures:
      - box: {size: [3, 0.3]}
        friction: 0.8
        category: Platform
        one_way: true
  # A negative surface speed carries toward -x.
  - name: lower_belt
    position: [0, -0.25]
    layer: Ground
    fixtures:
      - capsule: {radius: 0.25, points: [[-4.75, 0], [4.75, 0]]}
        friction: 0.8
        category: Belt
        surface_speed: -4
  - name: upper_belt
    position: [3, 6.75]
    layer: Ground
    fixtures:
      - capsule: {radius: 0.25, points: [[-2.75, 0], [2.75, 0]]}
        friction: 0.8
        category: Belt
        surface_speed: -2
  - name: lift
    type: dynamic
    position: [10.5, -0.2]
    layer: Ground
    fixtures:
      - box: {size: [2.8, 0.4]}
        density: 20
        friction: 0.8
        category: Platform
        one_way: true
  - name: exit
    position: [7, 13]
    layer: Ground
    tags: [exit]
    fixtures:
      - polygon: {points: [[-0.7, 0], [0.7, 0], [0.7, 1.7], [0.4, 2.2], [-0.4, 2.2], [-0.7, 1.7]]}
        sensor: true
        category: Exit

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

instances:
  - name: coin1
    scene: coin.yaml
    position: [-2, 0.8]
    layer: Coins
  - name: coin2
    scene: coin.yaml
    position: [2, 0.8]
    layer: Coins
  - name: coin3
    scene: coin.yaml
    position: [10.5, 4]
    layer: Coins
  - name: coin4
    scene: coin.yaml
    position: [10.5, 10]
    scale: 1.5
    layer: Coins
    overrides:
      - {body: coin, properties: {value: 5}}
  - name: coin5
    scene: coin.yaml
    position: [3, 7.8]
    layer: Coins
  - name: coin6
    scene: coin.yaml
    position: [-8, 9.8]
    layer: Coins
  - name: coin7
    scene: coin.yaml
    position: [-5, 11.8]
    layer: Coins
  - name: coin8
    scene: coin.yaml
    position: [3, 13.8]
    scale: 1.5
    layer: Coins
    overrides:
      - {body: coin, properties: {value: 5}}
  - name: crate1
    scene: crate.yaml
    position: [2, 7.5]
    layer: Actors
  - name: crate2
    scene: crate.yaml
    position: [4.5, 7.5]
    layer: Actors
  - name: hero
    scene: hero.yaml
    position: [-9, 0.8]
    layer: Actors

controls:
  - {key: Space, joint: lift_rail, motor_speed: 3}
