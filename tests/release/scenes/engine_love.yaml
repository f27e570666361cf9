b2scene: 2

collision:
  engine: love

bodies:
  - name: ball
    fixtures:
      - circle: {radius: 1}
