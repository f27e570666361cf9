b2scene: 1
name: Crate
description: "A prefab: a scene of one body, for a game to spawn as often as it likes. Change its size or density here, and every crate spawned from it follows."
# Keeps the crate in view when it is played alone. Once spawned, it has the gravity of the level.
world:
  gravity: [0, 0]

collision: matrix.yaml

bodies:
  # At the origin, so that it appears just where it is spawned.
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
