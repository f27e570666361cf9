b2scene: 2
name: Platformer, level 2
description: Press Play, run with Left and Right, and jump with Up. Run against the belt, clear the spikes, ride the lift, and find the switch that opens the gate. The matrix is the one that level 1 uses.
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
    type: kinematic
    position: [10.5, -0.2]
    layer: Ground
    path: {points: [[0, 7]], speed: 3, wait: 1.5}
    fixtures:
      - box: {size: [2.8, 0.4]}
        friction: 0.8
        category: Platform
        one_way: true
  - name: spikes
    position: [6.5, 0]
    layer: Ground
    fixtures:
      - polygon: {points: [[-0.6, -0.05], [0.6, -0.05], [0.4, 0.5], [0.2, 0.05], [0, 0.5], [-0.2, 0.05], [-0.4, 0.5]]}
        sensor: true
        category: Spikes
  - name: switch
    position: [-9, 9.3]
    layer: Ground
    fixtures:
      - box: {size: [0.3, 0.6]}
        sensor: true
        category: Switch
  - name: gate
    position: [5, 15]
    layer: Ground
    fixtures:
      - box: {size: [0.4, 4]}
        category: Terrain
  - name: exit
    position: [7, 13]
    layer: Ground
    tags: [exit]
    fixtures:
      - polygon: {points: [[-0.7, 0], [0.7, 0], [0.7, 1.7], [0.4, 2.2], [-0.4, 2.2], [-0.7, 1.7]]}
        sensor: true
        category: Exit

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

rules:
  - {touch: [Hero, Spikes], respawn: Hero}
  - {touch: [Hero, switch], disable: gate}

tests:
  - name: The spikes send the hero back
    steps: 200
    keys:
      - {key: Right, from: 0, to: 180}
    expect:
      - {touch: [Hero, Spikes]}
      - {body: hero/body, inside: [[-10, 0], [-6, 2]]}
  - name: It can be finished with every coin
    steps: 1113
    keys:
      - {key: Right, from: 0, to: 155}
      - {key: Up, from: 155, to: 156}
      - {key: Right, from: 156, to: 193}
      - {key: Right, from: 370, to: 396}
      - {key: Up, from: 620, to: 640}
      - {key: Left, from: 640, to: 738}
      - {key: Up, from: 744, to: 749}
      - {key: Left, from: 749, to: 801}
      - {key: Up, from: 807, to: 812}
      - {key: Left, from: 812, to: 853}
      - {key: Left, from: 859, to: 867}
      - {key: Right, from: 873, to: 881}
      - {key: Up, from: 887, to: 892}
      - {key: Right, from: 892, to: 922}
      - {key: Up, from: 937, to: 942}
      - {key: Right, from: 942, to: 977}
      - {key: Up, from: 987, to: 992}
      - {key: Right, from: 992, to: 1027}
      - {key: Right, from: 1050, to: 1107}
    expect:
      - {touch: [hero/body, coin1/coin]}
      - {touch: [hero/body, coin2/coin]}
      - {touch: [hero/body, coin3/coin]}
      - {touch: [hero/body, coin4/coin]}
      - {touch: [hero/body, coin5/coin]}
      - {touch: [hero/body, coin6/coin]}
      - {touch: [hero/body, switch]}
      - {touch: [hero/body, coin7/coin]}
      - {touch: [hero/body, coin8/coin]}
      - {touch: [hero/body, exit]}
      - {never_touch: [Hero, Spikes]}
      - {body: hero/body, inside: [[6, 13], [8, 15]]}
