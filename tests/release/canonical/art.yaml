b2scene: 2
map: {file: ../foreign/map.tmx, pixels_per_meter: 8, origin: top_left, new_layer_physics: solid}

images:
  - file: sheet.png
    source: [1, 2, 3, 4]
    size: [5, 1]
    repeat: true
    smooth: false
  - file: ../foreign/map.tmx
    map_layer: Ground
