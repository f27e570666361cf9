b2scene: 2
name: Level 1
description: Press Play, run with Left and Right, and jump with Up. Jump up through the ledges, ride the belt, and collect all eight coins on the way to the flag. The Tests panel plays it for you.
pixels_per_meter: 16
follow: hero/body
world:
  gravity: [0, -25]
properties:
  next_level: level2.yaml

# Shared with the other levels and the prefabs.
collision: matrix.yaml

layers:
  - {name: Sky, locked: true}
  - {name: Scenery}
  - {name: Ground}
  - {name: Coins}
  - {name: Actors}

bodies:
  - name: terrain
    layer: Ground
    fixtures:
      - polygon: {points: [[-15, 9], [-16, 9], [-16, -4], [16, -4], [16, 9], [15, 9], [15, 1], [11, 1], [8, 0], [1, 0], [1, 5], [-2, 5], [-2, 0], [-15, 0]]}
        material: Ground
        category: Terrain
    images:
      - name: earth
        file: sprites.png
        source: [0, 96, 32, 32]
        center: [0, -2.5]
        size: [32, 3]
        repeat: true
        smooth: false
      - name: grass
        file: sprites.png
        source: [0, 80, 32, 16]
        center: [-4, -0.5]
        size: [24, 1]
        repeat: true
        smooth: false
      - name: slope
        file: sprites.png
        source: [32, 80, 48, 32]
        center: [9.5, 0]
        smooth: false
      - name: bank
        file: sprites.png
        source: [0, 112, 32, 16]
        center: [13, -0.5]
        size: [6, 1]
        repeat: true
        smooth: false
      - name: bank_grass
        file: sprites.png
        source: [0, 80, 32, 16]
        center: [13.5, 0.5]
        size: [5, 1]
        repeat: true
        smooth: false
      - name: tower
        file: sprites.png
        source: [80, 96, 48, 32]
        center: [-0.5, 2]
        size: [3, 4]
        repeat: true
        smooth: false
      - name: tower_top
        file: sprites.png
        source: [80, 80, 48, 16]
        center: [-0.5, 4.5]
        smooth: false
      - name: left_wall
        file: sprites.png
        source: [112, 96, 16, 32]
        center: [-15.5, 4]
        size: [1, 8]
        repeat: true
        smooth: false
      - name: left_top
        file: sprites.png
        source: [112, 80, 16, 16]
        center: [-15.5, 8.5]
        smooth: false
      - name: right_wall
        file: sprites.png
        source: [80, 96, 16, 32]
        center: [15.5, 4.5]
        size: [1, 7]
        repeat: true
        smooth: false
      - name: right_top
        file: sprites.png
        source: [80, 80, 16, 16]
        center: [15.5, 8.5]
        smooth: false
      - name: window
        file: sprites.png
        source: [128, 112, 16, 16]
        center: [-0.5, 3]
        smooth: false
        order: 1
      - name: ivy
        file: sprites.png
        source: [128, 80, 16, 32]
        center: [-1.5, 3.625]
        smooth: false
        order: 1
  # One-way: solid only for what lands on it from above.
  - name: ledge1
    position: [-9, 1.85]
    layer: Ground
    fixtures:
      - box: {size: [3, 0.3]}
        material: Wood
        category: Platform
        one_way: true
    images:
      - name: planks
        file: sprites.png
        source: [128, 16, 48, 16]
        center: [0, -0.35]
        smooth: false
  - name: ledge2
    position: [-5, 3.85]
    layer: Ground
    fixtures:
      - box: {size: [3, 0.3]}
        material: Wood
        category: Platform
        one_way: true
    images:
      - name: planks
        file: sprites.png
        source: [128, 16, 48, 16]
        center: [0, -0.35]
        smooth: false
  - name: ledge3
    position: [-9, 5.85]
    layer: Ground
    fixtures:
      - box: {size: [3, 0.3]}
        material: Wood
        category: Platform
        one_way: true
    images:
      - name: planks
        file: sprites.png
        source: [128, 16, 48, 16]
        center: [0, -0.35]
        smooth: false
  - name: ledge4
    position: [11, 2.85]
    layer: Ground
    fixtures:
      - box: {size: [3, 0.3]}
        material: Wood
        category: Platform
        one_way: true
    images:
      - name: planks
        file: sprites.png
        source: [128, 16, 48, 16]
        center: [0, -0.35]
        smooth: false
  # The belt stands still; its surface carries what lies on it toward +x.
  - name: belt
    position: [4.5, 4.75]
    layer: Ground
    fixtures:
      - capsule: {radius: 0.25, points: [[-3.25, 0], [3.25, 0]]}
        material: Rubber
        category: Belt
        surface_speed: 3
    images:
      - name: band
        file: sprites.png
        source: [232, 16, 16, 8]
        size: [6, 0.5]
        repeat: true
        smooth: false
      - name: left_wheel
        file: sprites.png
        source: [224, 16, 8, 8]
        center: [-3.25, 0]
        smooth: false
      - name: right_wheel
        file: sprites.png
        source: [248, 16, 8, 8]
        center: [3.25, 0]
        smooth: false
  - name: exit
    position: [13.8, 1]
    layer: Ground
    tags: [exit]
    fixtures:
      - polygon: {points: [[-0.7, 0], [0.7, 0], [0.7, 1.7], [0.4, 2.2], [-0.4, 2.2], [-0.7, 1.7]]}
        sensor: true
        category: Exit
    images:
      - name: flag
        file: sprites.png
        source: [0, 32, 32, 48]
        center: [0, 1.5]
        smooth: false
        properties:
          frames: 3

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

images:
  - name: sky
    file: day.png
    center: [0, 5]
    smooth: false
    layer: Sky
  - name: tree
    file: sprites.png
    source: [192, 32, 64, 80]
    center: [-13.5, 2.5]
    smooth: false
    layer: Scenery
  - name: bush
    file: sprites.png
    source: [96, 32, 32, 16]
    center: [-7, 0.5]
    smooth: false
    layer: Scenery
  - name: far_bush
    file: sprites.png
    source: [96, 32, 32, 16]
    center: [6, 0.5]
    smooth: false
    flip: true
    layer: Scenery
  - name: sign
    file: sprites.png
    source: [128, 48, 16, 16]
    center: [-9.75, 0.5]
    smooth: false
    layer: Scenery
  - name: flowers
    file: sprites.png
    source: [96, 48, 16, 16]
    center: [-5.25, 0.5]
    smooth: false
    layer: Scenery
  - name: mushrooms
    file: sprites.png
    source: [96, 64, 16, 16]
    center: [1.5, 0.5]
    smooth: false
    layer: Scenery
  - name: tuft
    file: sprites.png
    source: [112, 48, 16, 16]
    center: [4, 0.5]
    smooth: false
    layer: Scenery
  - name: far_flowers
    file: sprites.png
    source: [96, 48, 16, 16]
    center: [12, 1.5]
    smooth: false
    layer: Scenery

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
    steps: 800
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
      - {key: Right, from: 469, to: 486}
      - {key: Left, from: 510, to: 576}
      - {key: Right, from: 580, to: 687}
      - {key: Up, from: 695, to: 700}
      - {key: Right, from: 750, to: 785}
    expect:
      - {touch: [hero/body, coin1/coin]}
      - {touch: [hero/body, coin2/coin]}
      - {touch: [hero/body, coin3/coin]}
      - {touch: [hero/body, coin4/coin]}
      - {touch: [hero/body, coin5/coin]}
      - {touch: [hero/body, coin6/coin]}
      - {touch: [hero/body, coin7/coin]}
      - {touch: [hero/body, coin8/coin]}
      - {touch: [hero/body, exit]}
      - {body: hero/body, inside: [[13, 1], [15, 3]]}
