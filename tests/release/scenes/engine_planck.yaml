b2scene: 2

collision:
  engine: planck
  baked: baked

bodies:
  - name: ball
    fixtures:
      - circle: {radius: 1}
