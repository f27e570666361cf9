b2scene: 2

collision:
  engine: libgdx

bodies:
  - name: ball
    fixtures:
      - circle: {radius: 1}
