b2scene: 2

collision:
  materials:
    - {name: Rubber, density: 3, friction: 0.9, restitution: 0.8, restitution_threshold: 0.5, formerly: [Gum]}
  folders: [../faults]

bodies:
  - name: ball
    type: dynamic
    fixtures:
      - circle: {radius: 1}
        material: Rubber
      - circle: {radius: 1}
        material: Gum
        friction: 0.2
        restitution: 0
