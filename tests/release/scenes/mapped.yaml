b2scene: 2
pixels_per_meter: 16
map: {file: ../foreign/map.tmx, pixels_per_meter: 16, new_layer_physics: shapes}

collision:
  categories:
    - {name: Default, bit: 0}
    - {name: Rock, bit: 1}
  pairs:
    - [Default, Default]
    - [Default, Rock]
    - [Rock, Rock]

layers:
  - {name: Sky, map_layer: Sky, map_layer_id: 1}
  - {name: Ground, map_layer: Ground, map_layer_id: 2, physics: solid, category: Rock}
  - {name: Things, map_layer: Things, map_layer_id: 3, physics: shapes, category: Default}
  - {name: Coins, map_layer: Coins, map_layer_id: 4, physics: sensor, category: Default}

bodies:
  - name: Ground
    layer: Ground
    tags: [tiles]
    properties:
      tiled_layer: Ground
    fixtures:
      - name: loop
        chain: {points: [[0, 1], [0, 0], [4, 0], [4, 1]], loop: true}
        category: Rock
  - name: crate
    type: dynamic
    position: [2.5, 1.5]
    layer: Things
    linear_damping: 2
    tags: [wood]
    properties:
      bodyType: dynamic
      holds: {body: Coins_2}
      tiled_id: 1
    fixtures:
      - name: shape
        box: {size: [1, 1]}
        category: Default
    images:
      - name: tile
        file: ../foreign/tiles.png
        source: [0, 0, 16, 16]
        size: [1, 1]
        smooth: false
        order: 16
  - name: Coins_2
    position: [0.25, 1.75]
    layer: Coins
    properties:
      tiled_id: 2
    fixtures:
      - name: shape
        circle: {radius: 0.25}
        sensor: true
        category: Default

images:
  - file: ../foreign/map.tmx
    map_layer: Sky
    center: [2, 1]
    size: [4, 2]
    smooth: false
    layer: Sky
  - file: ../foreign/map.tmx
    map_layer: Ground
    center: [2, 1]
    size: [4, 2]
    smooth: false
    layer: Ground

converted: |
  layers 8ARP8A19PPRX
  map
  object:1 2BRBNHX0G80G 5NSHCRDVZA7B 6WC3DGK6FQA2 71SJQ8AEFQMD 8T6ESSDMAJ23 EX20K4DVZA7B JBNYN0000000 RJ8S313HB05P SZG3KGJ7H8WM fixture EX20K4M8XCHN M8XCHN5RFRWC image 2VPEGQS4NV1F 8ARP8A7QNCRQ EX20K4P7VMAE KF1EGW1N2AYD QA2YEV0DVGFQ RYP7TMWGN725
  object:2 5NSHCRMPD692 6WC3DG55RPHW 71SJQ8DMAJ23 EX20K4VVXX3Z RJ8S31F269V5 fixture 483EHPAEFQMD EX20K4M8XCHN M8XCHN03CK59
  picture:KNHH2E 2VPEGQK7HQY9 QA2YEV0DVGFQ QX3S29KNHH2E RJ8S31KNHH2E RYP7TMYQ72R9 S1MGE3JJ0AC6
  picture:XNW7PF 2VPEGQK7HQY9 QA2YEV0DVGFQ QX3S29XNW7PF RJ8S31XNW7PF RYP7TMYQ72R9 S1MGE3JJ0AC6
  tiles:KNHH2E 3S0KRZ000000 5NSHCRKNHH2E EX20K4KNHH2E RJ8S31KNHH2E WMWT6AKNHH2E fixture EX20K42WCBJA M8XCHN7GYBAT
  whole:F269V5
  whole:KNHH2E
