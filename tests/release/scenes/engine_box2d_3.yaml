b2scene: 2

collision:
  engine: box2d-3

bodies:
  - name: ball
    fixtures:
      - circle: {radius: 1}
