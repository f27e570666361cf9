b2scene: 2
name: Crate prefab
description: The prefab of all crates. Change its size or density here, and the crates of all levels follow at once.
pixels_per_meter: 16
# Keeps it in view when it is played alone. In a level, it has the gravity of that.
world:
  gravity: [0, 0]

collision: matrix.yaml

bodies:
  # At the origin, so that it appears just where it is placed or spawned.
  - name: crate
    type: dynamic
    tags: [crate]
    properties:
      hit_points: 3
    fixtures:
      - box: {size: [1, 1]}
        density: 0.5
        friction: 0.4
        category: Crate
    images:
      - name: crate
        file: sprites.png
        source: [192, 0, 16, 16]
        smooth: false
