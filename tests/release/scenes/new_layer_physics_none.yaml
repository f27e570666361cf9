b2scene: 2
map: {file: ../foreign/map.tmx, pixels_per_meter: 16, new_layer_physics: none}
