b2scene: 2
name: Level 3, from Tiled
description: Press Play, run with Left and Right, and jump with Up. Ride the lifts, then shove the crate across the ice to the switch that you cannot reach. The ground comes from level3.tmx, and follows each save in Tiled.
pixels_per_meter: 16
follow: hero/body
map: {file: level3.tmx, pixels_per_meter: 16}
world:
  gravity: [0, -25]

# Shared with the other levels and the prefabs.
collision: matrix.yaml

layers:
  - {name: Sky, locked: true}
  - {name: Cave, map_layer: Cave, map_layer_id: 1}
  - {name: Scenery, map_layer: Scenery, map_layer_id: 2}
  - {name: Rock, map_layer: Rock, map_layer_id: 3, physics: solid, category: Terrain}
  - {name: Ice, map_layer: Ice, map_layer_id: 4, physics: solid, category: Terrain}
  - {name: Ledges, map_layer: Ledges, map_layer_id: 5, physics: solid, category: Platform}
  - {name: Spikes, map_layer: Spikes, map_layer_id: 6, physics: solid, category: Spikes}
  - {name: Things, map_layer: Things, map_layer_id: 7, physics: solid, category: Terrain}
  - {name: Lifts}
  - {name: Coins}
  - {name: Actors}

bodies:
  - name: Rock
    layer: Rock
    tags: [tiles]
    properties:
      tiled_layer: Rock
    fixtures:
      - name: loop
        chain: {points: [[0, 20], [0, 0], [36, 0], [36, 20], [35, 20], [35, 18], [32, 18], [32, 16], [30, 16], [30, 14.375], [35, 14.375], [35, 11], [25, 11], [25, 9.375], [26, 9.375], [26, 4], [21, 4], [18, 3], [17, 3], [17, 2], [9, 2], [9, 3], [2, 3], [2, 5], [1, 5], [1, 7.375], [3, 7.375], [3, 8.375], [6, 8.375], [6, 9.375], [20, 9.375], [20, 10], [1, 10], [1, 12.375], [7, 12.375], [7, 14], [3, 14], [3, 16], [1, 16], [1, 20]], loop: true}
        material: Ground
        category: Terrain
      - name: loop2
        chain: {points: [[30, 8.375], [32, 8.375], [32, 7.375], [33, 7.375], [33, 6.375], [34, 6.375], [34, 5], [33, 5], [33, 4], [28, 4], [28, 6.375], [29, 6.375], [29, 7.375], [30, 7.375]], loop: true}
        material: Ground
        category: Terrain
  - name: Ice
    layer: Ice
    tags: [tiles]
    properties:
      tiled_layer: Ice
    fixtures:
      - name: loop
        chain: {points: [[1, 11], [1, 10], [20, 10], [20, 11]], loop: true}
        material: Ice
        category: Terrain
  - name: Ledges
    layer: Ledges
    tags: [tiles]
    properties:
      oneWay: true
      tiled_layer: Ledges
    fixtures:
      - name: loop
        chain: {points: [[9, 13], [9, 12.6875], [12, 12.6875], [12, 13]], loop: true}
        material: Wood
        category: Platform
        one_way: true
  - name: Spikes
    layer: Spikes
    tags: [tiles]
    properties:
      sensor: true
      tiled_layer: Spikes
    fixtures:
      - name: loop
        polygon: {points: [[17, 2], [17, 2.4375], [9, 2.4375], [9, 2]]}
        sensor: true
        category: Spikes
  - name: gate
    position: [30.5, 12.6875]
    layer: Things
    properties:
      tiled_id: 2
    fixtures:
      - name: shape
        box: {size: [0.5, 3.375]}
        category: Terrain
    images:
      - name: door
        file: sprites.png
        source: [128, 32, 16, 16]
        size: [1, 3.375]
        repeat: true
        smooth: false
  - name: exit
    position: [33, 12]
    layer: Things
    tags: [exit]
    properties:
      sensor: true
      tiled_id: 3
    fixtures:
      - name: shape
        box: {size: [1, 2]}
        sensor: true
        category: Exit
    images:
      - name: flag
        file: sprites.png
        source: [0, 32, 32, 48]
        center: [0, 0.5]
        smooth: false
        properties:
          frames: 3
  - name: switch
    position: [2.5, 11.5]
    layer: Things
    properties:
      opens: {body: gate}
      sensor: true
      tiled_id: 1
    fixtures:
      - name: shape
        box: {size: [0.625, 0.625], center: [0, -0.1875]}
        sensor: true
        category: Switch
    images:
      - name: tile
        file: sprites.png
        source: [224, 0, 16, 16]
        size: [1, 1]
        smooth: false
        order: 144

instances:
  - name: lift
    scene: lift.yaml
    position: [22.5, 4.8]
    layer: Lifts
  - name: ferry
    scene: lift.yaml
    position: [10.5, 3.8]
    layer: Lifts
    overrides:
      - {body: lift, path: {points: [[5, 0]]}}
  - name: coin1
    scene: coin.yaml
    position: [5.5, 3.8]
    layer: Coins
  - name: coin2
    scene: coin.yaml
    position: [12, 4.8]
    layer: Coins
  - name: coin3
    scene: coin.yaml
    position: [14, 4.8]
    layer: Coins
  - name: coin4
    scene: coin.yaml
    position: [22.5, 8]
    layer: Coins
  - name: coin5
    scene: coin.yaml
    position: [16, 11.8]
    layer: Coins
  - name: coin6
    scene: coin.yaml
    position: [10.5, 13.8]
    layer: Coins
  - name: coin7
    scene: coin.yaml
    position: [2, 16.8]
    scale: 1.5
    layer: Coins
    overrides:
      - {body: coin, properties: {value: 5}}
  - name: coin8
    scene: coin.yaml
    position: [22.5, 14]
    scale: 1.5
    layer: Coins
    overrides:
      - {body: coin, properties: {value: 5}}
  - name: crate
    scene: crate.yaml
    position: [13, 11.5]
    layer: Actors
  - name: hero
    scene: hero.yaml
    position: [4, 3.8]
    layer: Actors

images:
  - name: sky
    file: night.png
    center: [18, 10]
    smooth: false
    layer: Sky
  - file: level3.tmx
    map_layer: Cave
    center: [18, 10]
    size: [36, 20]
    smooth: false
    layer: Cave
  - file: level3.tmx
    map_layer: Scenery
    center: [18, 10]
    size: [36, 20]
    smooth: false
    layer: Scenery
  - file: level3.tmx
    map_layer: Rock
    center: [18, 10]
    size: [36, 20]
    smooth: false
    layer: Rock
  - file: level3.tmx
    map_layer: Ice
    center: [18, 10]
    size: [36, 20]
    smooth: false
    layer: Ice
  - file: level3.tmx
    map_layer: Ledges
    center: [18, 10]
    size: [36, 20]
    smooth: false
    layer: Ledges
  - file: level3.tmx
    map_layer: Spikes
    center: [18, 10]
    size: [36, 20]
    smooth: false
    layer: Spikes

rules:
  - {touch: [Hero, Spikes], respawn: Hero}
  - {touch: [Crate, switch], disable: gate}
  - {touch: [Crate, switch], remove: switch}

tests:
  - name: The spikes send the hero back
    steps: 150
    keys:
      - {key: Right, from: 23, to: 119}
    expect:
      - {touch: [hero/body, coin1/coin]}
      - {touch: [hero/body, Spikes]}
      - {body: hero/body, inside: [[5, 3], [7, 5]]}
  - name: The gate stays shut without the switch
    steps: 1000
    keys:
      - {key: Right, from: 0, to: 44}
      - {key: Up, from: 265, to: 270}
      - {key: Right, from: 265, to: 287}
      - {key: Right, from: 425, to: 520}
      - {key: Up, from: 655, to: 660}
      - {key: Up, from: 860, to: 865}
      - {key: Right, from: 860, to: 1000}
    expect:
      - {touch: [hero/body, gate]}
      - {never_touch: [hero/body, exit]}
  - name: It can be finished with every coin
    steps: 1475
    keys:
      - {key: Right, from: 0, to: 44}
      - {key: Up, from: 265, to: 270}
      - {key: Right, from: 265, to: 287}
      - {key: Right, from: 425, to: 520}
      - {key: Up, from: 655, to: 660}
      - {key: Up, from: 860, to: 865}
      - {key: Left, from: 878, to: 975}
      - {key: Up, from: 985, to: 990}
      - {key: Left, from: 985, to: 1005}
      - {key: Up, from: 1040, to: 1045}
      - {key: Left, from: 1040, to: 1095}
      - {key: Up, from: 1100, to: 1105}
      - {key: Left, from: 1100, to: 1135}
      - {key: Right, from: 1150, to: 1470}
      - {key: Up, from: 1197, to: 1202}
      - {key: Up, from: 1334, to: 1339}
    expect:
      - {touch: [hero/body, coin1/coin]}
      - {touch: [hero/body, coin2/coin]}
      - {touch: [hero/body, coin3/coin]}
      - {touch: [hero/body, coin4/coin]}
      - {touch: [hero/body, coin5/coin]}
      - {touch: [hero/body, coin6/coin]}
      - {touch: [hero/body, coin7/coin]}
      - {touch: [hero/body, coin8/coin]}
      - {touch: [crate/crate, switch]}
      - {touch: [hero/body, exit]}
      - {never_touch: [Hero, Spikes]}

converted: |
  layers 8ARP8AACQECF
  map
  object:1 5NSHCRR3DX31 6WC3DGK1GZ78 71SJQ8AEFQMD EJAJNNJ7H8WM EX20K4R3DX31 NEVVEPAEFQMD RJ8S313HB05P fixture 483EHPAEFQMD EX20K4M8XCHN M8XCHNR9AWSF image 2VPEGQS4NV1F 8ARP8ADP808X EX20K4P7VMAE KF1EGW6ZDS6B QA2YEV0DVGFQ RYP7TMJXJBPM
  object:2 5NSHCRYJHZDA 6WC3DGAQAFPR 71SJQ8DMAJ23 EX20K4YJHZDA RJ8S313HB05P fixture EX20K4M8XCHN M8XCHNEHBNE9
  object:3 5NSHCRV3KDDW 6WC3DG86A0SR 71SJQ8TCPF6X EX20K4V3KDDW NEVVEPAEFQMD RJ8S313HB05P VHMV8W000000 fixture 483EHPAEFQMD EX20K4M8XCHN M8XCHNDJN4WB
  picture:CHK393 2VPEGQEMQ6GZ QA2YEV0DVGFQ QX3S29CHK393 RJ8S31CHK393 RYP7TM6VH0T7 S1MGE3F11W1H
  picture:ES6914 2VPEGQEMQ6GZ QA2YEV0DVGFQ QX3S29ES6914 RJ8S31ES6914 RYP7TM6VH0T7 S1MGE3F11W1H
  picture:KKKBPF 2VPEGQEMQ6GZ QA2YEV0DVGFQ QX3S29KKKBPF RJ8S31KKKBPF RYP7TM6VH0T7 S1MGE3F11W1H
  picture:M6JKP7 2VPEGQEMQ6GZ QA2YEV0DVGFQ QX3S29M6JKP7 RJ8S31M6JKP7 RYP7TM6VH0T7 S1MGE3F11W1H
  picture:NHK4XW 2VPEGQEMQ6GZ QA2YEV0DVGFQ QX3S29NHK4XW RJ8S31NHK4XW RYP7TM6VH0T7 S1MGE3F11W1H
  picture:Q82X2P 2VPEGQEMQ6GZ QA2YEV0DVGFQ QX3S29Q82X2P RJ8S31Q82X2P RYP7TM6VH0T7 S1MGE3F11W1H
  tiles:CHK393 3S0KRZ000000 5NSHCRCHK393 EX20K4CHK393 NEVVEPAEFQMD RJ8S31CHK393 WMWT6ACHK393 fixture 483EHPAEFQMD EX20K42WCBJA M8XCHNTPKRCP
  tiles:KKKBPF 3S0KRZ000000 5NSHCRKKKBPF 82GP8WAEFQMD EX20K4KKKBPF RJ8S31KKKBPF WMWT6AKKKBPF fixture EEXEN3AEFQMD EX20K42WCBJA M8XCHNY31N4A
  tiles:NHK4XW 3S0KRZ000000 5NSHCRNHK4XW EX20K4NHK4XW RJ8S31NHK4XW WMWT6ANHK4XW fixture EX20K42WCBJA M8XCHNQSH1ZD
  tiles:Q82X2P 3S0KRZ000000 5NSHCRQ82X2P EX20K4Q82X2P RJ8S31Q82X2P WMWT6AQ82X2P fixture EX20K42WCBJA M8XCHNPPCG73 fixture EX20K40BK0ZK M8XCHNPTHZRX
  whole:3HB05P
  whole:CHK393
  whole:KKKBPF
  whole:NHK4XW
  whole:Q82X2P
