b2scene: 2
name: Platformer, level 1
description: Press Play, run with Left and Right, jump with Up and brake with Down. Jump up through the ledges, ride the belt, and touch all eight coins on the way to the door. The Contacts panel lists each touch.
follow: hero/body
world:
  gravity: [0, -25]
properties:
  next_level: level2.yaml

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
      - polygon: {points: [[-15, 9], [-16, 9], [-16, -1.5], [16, -1.5], [16, 9], [15, 9], [15, 1], [11, 1], [8, 0], [1, 0], [1, 5], [-2, 5], [-2, 0], [-15, 0]]}
        friction: 0.8
        category: Terrain
  # One-way: solid only for what lands on it from above.
  - name: ledge1
    position: [-9, 1.85]
    layer: Ground
    fixtures:
      - box: {size: [3, 0.3]}
        friction: 0.8
        category: Platform
        one_way: true
  - name: ledge2
    position: [-5, 3.85]
    layer: Ground
    fixtures:
      - box: {size: [3, 0.3]}
        friction: 0.8
        category: Platform
        one_way: true
  - name: ledge3
    position: [-9, 5.85]
    layer: Ground
    fixtures:
      - box: {size: [3, 0.3]}
        friction: 0.8
        category: Platform
        one_way: true
  - name: ledge4
    position: [11, 2.85]
    layer: Ground
    fixtures:
      - box: {size: [3, 0.3]}
        friction: 0.8
        category: Platform
        one_way: true
  # The belt stands still; its surface carries what lies on it toward +x.
  - name: belt
    position: [4.5, 4.75]
    layer: Ground
    fixtures:
      - capsule: {radius: 0.25, points: [[-3.25, 0], [3.25, 0]]}
        friction: 0.8
        category: Belt
        surface_speed: 3
  - name: exit
    position: [13.8, 1]
    layer: Ground
    tags: [exit]
    fixtures:
      - polygon: {points: [[-0.7, 0], [0.7, 0], [0.7, 1.7], [0.4, 2.2], [-0.4, 2.2], [-0.7, 1.7]]}
        sensor: true
        category: Exit

instances:
  - name: coin1
    scene: coin.yaml
    position: [-11, 0.8]
    layer: Coins
  - name: coin2
    scene: coin.yaml
    position: [-9, 2.8]
    layer: Coins
  - name: coin3
    scene: coin.yaml
    position: [-5, 4.8]
    layer: Coins
  - name: coin4
    scene: coin.yaml
    position: [-9, 6.8]
    scale: 1.5
    layer: Coins
    overrides:
      - {body: coin, properties: {value: 5}}
  - name: coin5
    scene: coin.yaml
    position: [3, 5.8]
    layer: Coins
  - name: coin6
    scene: coin.yaml
    position: [6, 5.8]
    layer: Coins
  - name: coin7
    scene: coin.yaml
    position: [11, 3.8]
    layer: Coins
  - name: coin8
    scene: coin.yaml
    position: [2.5, 0.8]
    scale: 1.5
    layer: Coins
    overrides:
      - {body: coin, properties: {value: 5}}
  - name: crate1
    scene: crate.yaml
    position: [2.5, 5.5]
    layer: Actors
  - name: crate2
    scene: crate.yaml
    position: [-4, 0.5]
    layer: Actors
  - name: crate3
    scene: crate.yaml
    position: [-2.8, 0.5]
    layer: Actors
  - name: crate4
    scene: crate.yaml
    position: [-3.4, 1.52]
    layer: Actors
  - name: hero
    scene: hero.yaml
    position: [-13, 0.8]
    layer: Actors
