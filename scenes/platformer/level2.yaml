b2scene: 2
name: Level 2
description: Press Play, run with Left and Right, and jump with Up. Run against the belt, clear the spikes, ride the lift, and find the switch that opens the gate. The matrix is the one that level 1 uses.
pixels_per_meter: 16
follow: hero/body
world:
  gravity: [0, -25]
properties:
  next_level: level3.yaml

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
      - polygon: {points: [[-12, 16], [-15, 16], [-15, -3], [15, -3], [15, 18], [12, 18], [12, -0.5], [9, -0.5], [9, 0], [5, 0], [5, -0.5], [-5, -0.5], [-5, 0], [-12, 0]]}
        material: Ground
        category: Terrain
      - name: landing
        polygon: {points: [[6, 7], [6, 6.5], [7, 6], [8.9, 6], [8.9, 7]]}
        material: Ground
        category: Terrain
      - name: summit
        polygon: {points: [[1, 13], [2, 12], [8, 12], [9, 13]]}
        material: Ground
        category: Terrain
      - name: roof
        polygon: {points: [[3.5, 18], [4.5, 17], [12, 17], [12, 18]]}
        material: Ground
        category: Terrain
    images:
      - name: foundation
        file: sprites.png
        source: [96, 96, 16, 32]
        center: [0, -2]
        size: [24, 2]
        repeat: true
        smooth: false
        tint: "#f2d2dc"
      - name: yard
        file: sprites.png
        source: [96, 80, 16, 16]
        center: [-8.5, -0.5]
        size: [7, 1]
        repeat: true
        smooth: false
        tint: "#f2d2dc"
      - name: belt_bed
        file: sprites.png
        source: [96, 80, 16, 16]
        center: [0, -0.75]
        size: [10, 0.5]
        repeat: true
        smooth: false
        tint: "#f2d2dc"
      - name: step
        file: sprites.png
        source: [96, 80, 16, 16]
        center: [7, -0.5]
        size: [4, 1]
        repeat: true
        smooth: false
        tint: "#f2d2dc"
      - name: lift_bed
        file: sprites.png
        source: [96, 80, 16, 16]
        center: [10.5, -0.75]
        size: [3, 0.5]
        repeat: true
        smooth: false
        tint: "#f2d2dc"
      - name: left_tower
        file: sprites.png
        source: [80, 96, 48, 32]
        center: [-13.5, 6]
        size: [3, 18]
        repeat: true
        smooth: false
        tint: "#f2d2dc"
      - name: left_top
        file: sprites.png
        source: [80, 80, 48, 16]
        center: [-13.5, 15.5]
        smooth: false
        tint: "#f2d2dc"
      - name: right_tower
        file: sprites.png
        source: [80, 96, 48, 32]
        center: [13.5, 7]
        size: [3, 20]
        repeat: true
        smooth: false
        tint: "#f2d2dc"
      - name: right_top
        file: sprites.png
        source: [80, 80, 48, 16]
        center: [13.5, 17.5]
        smooth: false
        tint: "#f2d2dc"
      - name: landing_end
        file: sprites.png
        source: [32, 112, 16, 16]
        center: [6.5, 6.5]
        smooth: false
        tint: "#f2d2dc"
      - name: landing
        file: sprites.png
        source: [48, 112, 16, 16]
        center: [7.95, 6.5]
        size: [1.9, 1]
        repeat: true
        smooth: false
        tint: "#f2d2dc"
      - name: summit_left
        file: sprites.png
        source: [32, 112, 16, 16]
        center: [1.5, 12.5]
        smooth: false
        tint: "#f2d2dc"
      - name: summit
        file: sprites.png
        source: [48, 112, 16, 16]
        center: [5, 12.5]
        size: [6, 1]
        repeat: true
        smooth: false
        tint: "#f2d2dc"
      - name: summit_right
        file: sprites.png
        source: [64, 112, 16, 16]
        center: [8.5, 12.5]
        smooth: false
        tint: "#f2d2dc"
      - name: roof_end
        file: sprites.png
        source: [32, 112, 16, 16]
        center: [4, 17.5]
        smooth: false
        tint: "#f2d2dc"
      - name: roof
        file: sprites.png
        source: [48, 112, 16, 16]
        center: [8.25, 17.5]
        size: [7.5, 1]
        repeat: true
        smooth: false
        tint: "#f2d2dc"
      - name: left_banner
        file: sprites.png
        source: [144, 96, 16, 32]
        center: [-13.5, 12.5]
        smooth: false
        order: 1
      - name: left_window
        file: sprites.png
        source: [128, 112, 16, 16]
        center: [-13.5, 6.5]
        smooth: false
        order: 1
      - name: ivy
        file: sprites.png
        source: [128, 80, 16, 32]
        center: [-12.5, 14.625]
        smooth: false
        order: 1
      - name: right_banner
        file: sprites.png
        source: [144, 96, 16, 32]
        center: [13.5, 8]
        smooth: false
        order: 1
      - name: right_window
        file: sprites.png
        source: [128, 112, 16, 16]
        center: [13.5, 13.5]
        smooth: false
        order: 1
      - name: low_window
        file: sprites.png
        source: [128, 112, 16, 16]
        center: [13.5, 2.5]
        smooth: false
        order: 1
  # One-way: solid only for what lands on it from above.
  - name: ledge1
    position: [-4, 6.85]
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
    position: [-8, 8.85]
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
    position: [-5, 10.85]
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
    position: [-1.5, 12.85]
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
  # A negative surface speed carries toward -x.
  - name: lower_belt
    position: [0, -0.25]
    layer: Ground
    fixtures:
      - capsule: {radius: 0.25, points: [[-4.75, 0], [4.75, 0]]}
        material: Rubber
        category: Belt
        surface_speed: -4
    images:
      - name: band
        file: sprites.png
        source: [232, 16, 16, 8]
        size: [9, 0.5]
        repeat: true
        smooth: false
        flip: true
      - name: left_wheel
        file: sprites.png
        source: [224, 16, 8, 8]
        center: [-4.75, 0]
        smooth: false
      - name: right_wheel
        file: sprites.png
        source: [248, 16, 8, 8]
        center: [4.75, 0]
        smooth: false
  - name: upper_belt
    position: [3, 6.75]
    layer: Ground
    fixtures:
      - capsule: {radius: 0.25, points: [[-2.75, 0], [2.75, 0]]}
        material: Rubber
        category: Belt
        surface_speed: -2
    images:
      - name: band
        file: sprites.png
        source: [232, 16, 16, 8]
        size: [5, 0.5]
        repeat: true
        smooth: false
        flip: true
      - name: left_wheel
        file: sprites.png
        source: [224, 16, 8, 8]
        center: [-2.75, 0]
        smooth: false
      - name: right_wheel
        file: sprites.png
        source: [248, 16, 8, 8]
        center: [2.75, 0]
        smooth: false
  - name: lift
    type: kinematic
    position: [10.5, -0.2]
    layer: Ground
    path: {points: [[0, 7]], speed: 3, wait: 1.5}
    fixtures:
      - box: {size: [2.8, 0.4]}
        material: Rubber
        category: Platform
        one_way: true
    images:
      - name: deck
        file: sprites.png
        source: [176, 16, 48, 16]
        center: [0, -0.3]
        smooth: false
  - name: spikes
    position: [6.5, 0]
    layer: Ground
    fixtures:
      - polygon: {points: [[-0.6, -0.05], [0.6, -0.05], [0.4, 0.5], [0.2, 0.05], [0, 0.5], [-0.2, 0.05], [-0.4, 0.5]]}
        sensor: true
        category: Spikes
    images:
      - name: spikes
        file: sprites.png
        source: [208, 0, 16, 16]
        center: [0, 0.5]
        smooth: false
  - name: switch
    position: [-9, 9.3]
    layer: Ground
    properties:
      opens: {body: gate}
    fixtures:
      - box: {size: [0.3, 0.6]}
        sensor: true
        category: Switch
    images:
      - name: button
        file: sprites.png
        source: [224, 0, 16, 16]
        center: [0, 0.2]
        smooth: false
  - name: gate
    position: [5, 15]
    layer: Ground
    fixtures:
      - box: {size: [0.4, 4]}
        category: Terrain
    images:
      - name: door
        file: sprites.png
        source: [128, 32, 16, 16]
        size: [1, 4]
        repeat: true
        smooth: false
  - name: exit
    position: [7, 13]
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

images:
  - name: sky
    file: dusk.png
    center: [0, 8]
    smooth: false
    layer: Sky
  - name: hall
    file: sprites.png
    source: [96, 96, 16, 32]
    center: [7, 15]
    size: [4, 4]
    repeat: true
    smooth: false
    tint: "#7d6690"
    layer: Scenery
  - name: torch
    file: sprites.png
    source: [128, 64, 16, 16]
    center: [6, 15]
    smooth: false
    order: 1
    layer: Scenery
  - name: sign
    file: sprites.png
    source: [128, 48, 16, 16]
    center: [-7, 0.5]
    smooth: false
    layer: Scenery
  - name: bush
    file: sprites.png
    source: [96, 32, 32, 16]
    center: [-11, 0.5]
    smooth: false
    tint: "#f2d2dc"
    layer: Scenery
  # The switch's own picture hides this one until a rule removes the switch.
  - name: pressed_button
    file: sprites.png
    source: [240, 0, 16, 16]
    center: [-9, 9.5]
    smooth: false
    layer: Scenery

rules:
  - {touch: [Hero, Spikes], respawn: Hero}
  - {touch: [Hero, switch], disable: gate}
  - {touch: [Hero, switch], remove: switch}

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
