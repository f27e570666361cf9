b2scene: 2
name: Platformer, level 1
description: Press Play, run with Left and Right, and jump with Up. Jump up through the ledges, ride the belt, and collect all eight coins on the way to the door. The Tests panel plays it for you.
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

tests:
  - name: The hero jumps up through a ledge and lands on it
    steps: 120
    keys:
      - {key: Right, from: 0, to: 46}
      - {key: Up, from: 52, to: 57}
    expect:
      - {body: hero/body, inside: [[-9.5, 2.75], [-8.5, 2.85]]}
  - name: The hero does not cling to a wall
    steps: 100
    keys:
      - {key: Left, from: 0, to: 100}
      - {key: Up, from: 30, to: 100}
    expect:
      - {body: hero/body, inside: [[-15, 0.75], [-14, 0.85]]}
  - name: It can be finished with every coin
    steps: 881
    keys:
      - {key: Right, from: 0, to: 46}
      - {key: Up, from: 52, to: 57}
      - {key: Up, from: 102, to: 107}
      - {key: Right, from: 107, to: 147}
      - {key: Up, from: 153, to: 158}
      - {key: Left, from: 158, to: 198}
      - {key: Up, from: 204, to: 209}
      - {key: Right, from: 209, to: 249}
      - {key: Up, from: 276, to: 281}
      - {key: Right, from: 281, to: 321}
      - {key: Right, from: 334, to: 368}
      - {key: Up, from: 469, to: 474}
      - {key: Right, from: 474, to: 511}
      - {key: Right, from: 543, to: 572}
      - {key: Left, from: 588, to: 632}
      - {key: Up, from: 639, to: 644}
      - {key: Left, from: 644, to: 684}
      - {key: Left, from: 698, to: 732}
      - {key: Right, from: 738, to: 875}
    expect:
      - {touch: [hero/body, coin1/coin]}
      - {touch: [hero/body, coin2/coin]}
      - {touch: [hero/body, coin3/coin]}
      - {touch: [hero/body, coin4/coin]}
      - {touch: [hero/body, coin5/coin]}
      - {touch: [hero/body, coin6/coin]}
      - {touch: [hero/body, coin7/coin]}
      - {touch: [hero/body, exit]}
      - {touch: [hero/body, coin8/coin]}
      - {body: hero/body, inside: [[13, 1], [15, 3]]}
