b2scene: 1

bodies:
  - name: belt
    fixtures:
      - box: {size: [40, 1]}
        friction: 1
        surface_speed: 1.5
  - name: parcel
    type: dynamic
    position: [0, 1]
    fixtures:
      - box: {size: [1, 1]}
        density: 3
        friction: 1
  - name: ledge
    position: [-30, 3]
    fixtures:
      - circle: {radius: 0.1, center: [-5, 0]}
      - box: {size: [4, 0.5]}
        one_way: true
  - name: jumper
    type: dynamic
    position: [-30, 0]
    linear_velocity: [0, 10]
    fixtures:
      - box: {size: [1, 1]}
  - name: mill
    type: kinematic
    position: [30, 0]
    linear_velocity: [0.5, 0.25]
    angular_velocity: 200
