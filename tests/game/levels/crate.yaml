b2scene: 1

collision: matrix.yaml

bodies:
  - name: crate
    type: dynamic
    fixtures:
      - box: {size: [1, 1]}
        category: Crate
