b2scene: 2
name: Large pile
description: A thousand bodies fall into a bin. Stir them with Left and Right, watch the cost under Simulation > Overlays > Profile, or untick the cell where Sand meets Grate to drain the sand.

collision:
  categories:
    - {name: Default, bit: 0}
    - {name: Grate, bit: 1, color: "#3ccb9b"}
    - {name: Sand, bit: 2, color: "#f2d95c"}
    - {name: Pebble, bit: 3, color: "#4f9dff"}
    - {name: Brick, bit: 4, color: "#ff8a4c"}
  pairs:
    - [Default, Default]
    - [Default, Sand]
    - [Default, Pebble]
    - [Default, Brick]
    - [Grate, Sand]
    - [Grate, Pebble]
    - [Grate, Brick]
    - [Sand, Sand]
    - [Sand, Pebble]
    - [Sand, Brick]
    - [Pebble, Pebble]
    - [Pebble, Brick]
    - [Brick, Brick]

bodies:
  - name: bin
    fixtures:
      - polygon: {points: [[-13, 18], [-14, 18], [-14, -4], [14, -4], [14, 18], [13, 18], [13, -3], [-13, -3]]}
        category: Default
  - name: grate
    position: [0, -0.25]
    fixtures:
      - box: {size: [26, 0.5]}
        category: Grate
  - name: paddle
    type: dynamic
    position: [0, 4]
    angle: 45
    fixtures:
      - box: {size: [7, 0.4]}
        density: 10
        category: Default
      - box: {size: [0.4, 7]}
        density: 10
        category: Default
  - name: sand1
    type: dynamic
    position: [-11.8, 7.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand2
    type: dynamic
    position: [-11.2, 7.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand3
    type: dynamic
    position: [-10.6, 7.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand4
    type: dynamic
    position: [-10, 7.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand5
    type: dynamic
    position: [-9.4, 7.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble1
    type: dynamic
    position: [-8.8, 7.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble2
    type: dynamic
    position: [-8.2, 7.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble3
    type: dynamic
    position: [-7.6, 7.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble4
    type: dynamic
    position: [-7, 7.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble5
    type: dynamic
    position: [-6.4, 7.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick1
    type: dynamic
    position: [-5.8, 7.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick2
    type: dynamic
    position: [-5.2, 7.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick3
    type: dynamic
    position: [-4.6, 7.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick4
    type: dynamic
    position: [-4, 7.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick5
    type: dynamic
    position: [-3.4, 7.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand6
    type: dynamic
    position: [-2.8, 7.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand7
    type: dynamic
    position: [-2.2, 7.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand8
    type: dynamic
    position: [-1.6, 7.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand9
    type: dynamic
    position: [-1, 7.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand10
    type: dynamic
    position: [-0.4, 7.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble6
    type: dynamic
    position: [0.2, 7.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble7
    type: dynamic
    position: [0.8, 7.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble8
    type: dynamic
    position: [1.4, 7.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble9
    type: dynamic
    position: [2, 7.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble10
    type: dynamic
    position: [2.6, 7.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick6
    type: dynamic
    position: [3.2, 7.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick7
    type: dynamic
    position: [3.8, 7.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick8
    type: dynamic
    position: [4.4, 7.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick9
    type: dynamic
    position: [5, 7.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick10
    type: dynamic
    position: [5.6, 7.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand11
    type: dynamic
    position: [6.2, 7.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand12
    type: dynamic
    position: [6.8, 7.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand13
    type: dynamic
    position: [7.4, 7.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand14
    type: dynamic
    position: [8, 7.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand15
    type: dynamic
    position: [8.6, 7.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble11
    type: dynamic
    position: [9.2, 7.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble12
    type: dynamic
    position: [9.8, 7.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble13
    type: dynamic
    position: [10.4, 7.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble14
    type: dynamic
    position: [11, 7.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble15
    type: dynamic
    position: [11.6, 7.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: sand16
    type: dynamic
    position: [-11.6, 8.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand17
    type: dynamic
    position: [-11, 8.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand18
    type: dynamic
    position: [-10.4, 8.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand19
    type: dynamic
    position: [-9.8, 8.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble16
    type: dynamic
    position: [-9.2, 8.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble17
    type: dynamic
    position: [-8.6, 8.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble18
    type: dynamic
    position: [-8, 8.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble19
    type: dynamic
    position: [-7.4, 8.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble20
    type: dynamic
    position: [-6.8, 8.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick11
    type: dynamic
    position: [-6.2, 8.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick12
    type: dynamic
    position: [-5.6, 8.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick13
    type: dynamic
    position: [-5, 8.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick14
    type: dynamic
    position: [-4.4, 8.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick15
    type: dynamic
    position: [-3.8, 8.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand20
    type: dynamic
    position: [-3.2, 8.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand21
    type: dynamic
    position: [-2.6, 8.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand22
    type: dynamic
    position: [-2, 8.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand23
    type: dynamic
    position: [-1.4, 8.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand24
    type: dynamic
    position: [-0.8, 8.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble21
    type: dynamic
    position: [-0.2, 8.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble22
    type: dynamic
    position: [0.4, 8.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble23
    type: dynamic
    position: [1, 8.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble24
    type: dynamic
    position: [1.6, 8.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble25
    type: dynamic
    position: [2.2, 8.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick16
    type: dynamic
    position: [2.8, 8.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick17
    type: dynamic
    position: [3.4, 8.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick18
    type: dynamic
    position: [4, 8.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick19
    type: dynamic
    position: [4.6, 8.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick20
    type: dynamic
    position: [5.2, 8.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand25
    type: dynamic
    position: [5.8, 8.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand26
    type: dynamic
    position: [6.4, 8.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand27
    type: dynamic
    position: [7, 8.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand28
    type: dynamic
    position: [7.6, 8.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand29
    type: dynamic
    position: [8.2, 8.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble26
    type: dynamic
    position: [8.8, 8.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble27
    type: dynamic
    position: [9.4, 8.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble28
    type: dynamic
    position: [10, 8.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble29
    type: dynamic
    position: [10.6, 8.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble30
    type: dynamic
    position: [11.2, 8.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick21
    type: dynamic
    position: [11.8, 8.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand30
    type: dynamic
    position: [-11.8, 8.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand31
    type: dynamic
    position: [-11.2, 8.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand32
    type: dynamic
    position: [-10.6, 8.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble31
    type: dynamic
    position: [-10, 8.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble32
    type: dynamic
    position: [-9.4, 8.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble33
    type: dynamic
    position: [-8.8, 8.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble34
    type: dynamic
    position: [-8.2, 8.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble35
    type: dynamic
    position: [-7.6, 8.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick22
    type: dynamic
    position: [-7, 8.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick23
    type: dynamic
    position: [-6.4, 8.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick24
    type: dynamic
    position: [-5.8, 8.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick25
    type: dynamic
    position: [-5.2, 8.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick26
    type: dynamic
    position: [-4.6, 8.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand33
    type: dynamic
    position: [-4, 8.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand34
    type: dynamic
    position: [-3.4, 8.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand35
    type: dynamic
    position: [-2.8, 8.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand36
    type: dynamic
    position: [-2.2, 8.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand37
    type: dynamic
    position: [-1.6, 8.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble36
    type: dynamic
    position: [-1, 8.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble37
    type: dynamic
    position: [-0.4, 8.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble38
    type: dynamic
    position: [0.2, 8.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble39
    type: dynamic
    position: [0.8, 8.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble40
    type: dynamic
    position: [1.4, 8.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick27
    type: dynamic
    position: [2, 8.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick28
    type: dynamic
    position: [2.6, 8.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick29
    type: dynamic
    position: [3.2, 8.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick30
    type: dynamic
    position: [3.8, 8.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick31
    type: dynamic
    position: [4.4, 8.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand38
    type: dynamic
    position: [5, 8.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand39
    type: dynamic
    position: [5.6, 8.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand40
    type: dynamic
    position: [6.2, 8.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand41
    type: dynamic
    position: [6.8, 8.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand42
    type: dynamic
    position: [7.4, 8.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble41
    type: dynamic
    position: [8, 8.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble42
    type: dynamic
    position: [8.6, 8.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble43
    type: dynamic
    position: [9.2, 8.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble44
    type: dynamic
    position: [9.8, 8.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble45
    type: dynamic
    position: [10.4, 8.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick32
    type: dynamic
    position: [11, 8.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick33
    type: dynamic
    position: [11.6, 8.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand43
    type: dynamic
    position: [-11.6, 9.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand44
    type: dynamic
    position: [-11, 9.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble46
    type: dynamic
    position: [-10.4, 9.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble47
    type: dynamic
    position: [-9.8, 9.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble48
    type: dynamic
    position: [-9.2, 9.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble49
    type: dynamic
    position: [-8.6, 9.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble50
    type: dynamic
    position: [-8, 9.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick34
    type: dynamic
    position: [-7.4, 9.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick35
    type: dynamic
    position: [-6.8, 9.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick36
    type: dynamic
    position: [-6.2, 9.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick37
    type: dynamic
    position: [-5.6, 9.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick38
    type: dynamic
    position: [-5, 9.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand45
    type: dynamic
    position: [-4.4, 9.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand46
    type: dynamic
    position: [-3.8, 9.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand47
    type: dynamic
    position: [-3.2, 9.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand48
    type: dynamic
    position: [-2.6, 9.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand49
    type: dynamic
    position: [-2, 9.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble51
    type: dynamic
    position: [-1.4, 9.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble52
    type: dynamic
    position: [-0.8, 9.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble53
    type: dynamic
    position: [-0.2, 9.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble54
    type: dynamic
    position: [0.4, 9.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble55
    type: dynamic
    position: [1, 9.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick39
    type: dynamic
    position: [1.6, 9.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick40
    type: dynamic
    position: [2.2, 9.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick41
    type: dynamic
    position: [2.8, 9.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick42
    type: dynamic
    position: [3.4, 9.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick43
    type: dynamic
    position: [4, 9.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand50
    type: dynamic
    position: [4.6, 9.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand51
    type: dynamic
    position: [5.2, 9.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand52
    type: dynamic
    position: [5.8, 9.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand53
    type: dynamic
    position: [6.4, 9.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand54
    type: dynamic
    position: [7, 9.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble56
    type: dynamic
    position: [7.6, 9.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble57
    type: dynamic
    position: [8.2, 9.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble58
    type: dynamic
    position: [8.8, 9.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble59
    type: dynamic
    position: [9.4, 9.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble60
    type: dynamic
    position: [10, 9.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick44
    type: dynamic
    position: [10.6, 9.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick45
    type: dynamic
    position: [11.2, 9.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick46
    type: dynamic
    position: [11.8, 9.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand55
    type: dynamic
    position: [-11.8, 9.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble61
    type: dynamic
    position: [-11.2, 9.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble62
    type: dynamic
    position: [-10.6, 9.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble63
    type: dynamic
    position: [-10, 9.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble64
    type: dynamic
    position: [-9.4, 9.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble65
    type: dynamic
    position: [-8.8, 9.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick47
    type: dynamic
    position: [-8.2, 9.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick48
    type: dynamic
    position: [-7.6, 9.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick49
    type: dynamic
    position: [-7, 9.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick50
    type: dynamic
    position: [-6.4, 9.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick51
    type: dynamic
    position: [-5.8, 9.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand56
    type: dynamic
    position: [-5.2, 9.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand57
    type: dynamic
    position: [-4.6, 9.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand58
    type: dynamic
    position: [-4, 9.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand59
    type: dynamic
    position: [-3.4, 9.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand60
    type: dynamic
    position: [-2.8, 9.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble66
    type: dynamic
    position: [-2.2, 9.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble67
    type: dynamic
    position: [-1.6, 9.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble68
    type: dynamic
    position: [-1, 9.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble69
    type: dynamic
    position: [-0.4, 9.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble70
    type: dynamic
    position: [0.2, 9.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick52
    type: dynamic
    position: [0.8, 9.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick53
    type: dynamic
    position: [1.4, 9.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick54
    type: dynamic
    position: [2, 9.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick55
    type: dynamic
    position: [2.6, 9.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick56
    type: dynamic
    position: [3.2, 9.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand61
    type: dynamic
    position: [3.8, 9.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand62
    type: dynamic
    position: [4.4, 9.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand63
    type: dynamic
    position: [5, 9.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand64
    type: dynamic
    position: [5.6, 9.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand65
    type: dynamic
    position: [6.2, 9.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble71
    type: dynamic
    position: [6.8, 9.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble72
    type: dynamic
    position: [7.4, 9.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble73
    type: dynamic
    position: [8, 9.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble74
    type: dynamic
    position: [8.6, 9.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble75
    type: dynamic
    position: [9.2, 9.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick57
    type: dynamic
    position: [9.8, 9.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick58
    type: dynamic
    position: [10.4, 9.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick59
    type: dynamic
    position: [11, 9.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick60
    type: dynamic
    position: [11.6, 9.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: pebble76
    type: dynamic
    position: [-11.6, 10.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble77
    type: dynamic
    position: [-11, 10.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble78
    type: dynamic
    position: [-10.4, 10.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble79
    type: dynamic
    position: [-9.8, 10.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble80
    type: dynamic
    position: [-9.2, 10.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick61
    type: dynamic
    position: [-8.6, 10.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick62
    type: dynamic
    position: [-8, 10.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick63
    type: dynamic
    position: [-7.4, 10.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick64
    type: dynamic
    position: [-6.8, 10.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick65
    type: dynamic
    position: [-6.2, 10.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand66
    type: dynamic
    position: [-5.6, 10.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand67
    type: dynamic
    position: [-5, 10.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand68
    type: dynamic
    position: [-4.4, 10.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand69
    type: dynamic
    position: [-3.8, 10.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand70
    type: dynamic
    position: [-3.2, 10.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble81
    type: dynamic
    position: [-2.6, 10.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble82
    type: dynamic
    position: [-2, 10.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble83
    type: dynamic
    position: [-1.4, 10.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble84
    type: dynamic
    position: [-0.8, 10.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble85
    type: dynamic
    position: [-0.2, 10.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick66
    type: dynamic
    position: [0.4, 10.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick67
    type: dynamic
    position: [1, 10.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick68
    type: dynamic
    position: [1.6, 10.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick69
    type: dynamic
    position: [2.2, 10.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick70
    type: dynamic
    position: [2.8, 10.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand71
    type: dynamic
    position: [3.4, 10.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand72
    type: dynamic
    position: [4, 10.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand73
    type: dynamic
    position: [4.6, 10.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand74
    type: dynamic
    position: [5.2, 10.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand75
    type: dynamic
    position: [5.8, 10.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble86
    type: dynamic
    position: [6.4, 10.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble87
    type: dynamic
    position: [7, 10.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble88
    type: dynamic
    position: [7.6, 10.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble89
    type: dynamic
    position: [8.2, 10.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble90
    type: dynamic
    position: [8.8, 10.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick71
    type: dynamic
    position: [9.4, 10.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick72
    type: dynamic
    position: [10, 10.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick73
    type: dynamic
    position: [10.6, 10.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick74
    type: dynamic
    position: [11.2, 10.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick75
    type: dynamic
    position: [11.8, 10.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: pebble91
    type: dynamic
    position: [-11.8, 11.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble92
    type: dynamic
    position: [-11.2, 11.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble93
    type: dynamic
    position: [-10.6, 11.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble94
    type: dynamic
    position: [-10, 11.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick76
    type: dynamic
    position: [-9.4, 11.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick77
    type: dynamic
    position: [-8.8, 11.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick78
    type: dynamic
    position: [-8.2, 11.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick79
    type: dynamic
    position: [-7.6, 11.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick80
    type: dynamic
    position: [-7, 11.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand76
    type: dynamic
    position: [-6.4, 11.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand77
    type: dynamic
    position: [-5.8, 11.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand78
    type: dynamic
    position: [-5.2, 11.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand79
    type: dynamic
    position: [-4.6, 11.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand80
    type: dynamic
    position: [-4, 11.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble95
    type: dynamic
    position: [-3.4, 11.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble96
    type: dynamic
    position: [-2.8, 11.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble97
    type: dynamic
    position: [-2.2, 11.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble98
    type: dynamic
    position: [-1.6, 11.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble99
    type: dynamic
    position: [-1, 11.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick81
    type: dynamic
    position: [-0.4, 11.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick82
    type: dynamic
    position: [0.2, 11.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick83
    type: dynamic
    position: [0.8, 11.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick84
    type: dynamic
    position: [1.4, 11.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick85
    type: dynamic
    position: [2, 11.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand81
    type: dynamic
    position: [2.6, 11.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand82
    type: dynamic
    position: [3.2, 11.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand83
    type: dynamic
    position: [3.8, 11.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand84
    type: dynamic
    position: [4.4, 11.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand85
    type: dynamic
    position: [5, 11.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble100
    type: dynamic
    position: [5.6, 11.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble101
    type: dynamic
    position: [6.2, 11.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble102
    type: dynamic
    position: [6.8, 11.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble103
    type: dynamic
    position: [7.4, 11.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble104
    type: dynamic
    position: [8, 11.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick86
    type: dynamic
    position: [8.6, 11.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick87
    type: dynamic
    position: [9.2, 11.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick88
    type: dynamic
    position: [9.8, 11.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick89
    type: dynamic
    position: [10.4, 11.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick90
    type: dynamic
    position: [11, 11.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand86
    type: dynamic
    position: [11.6, 11.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble105
    type: dynamic
    position: [-11.6, 11.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble106
    type: dynamic
    position: [-11, 11.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble107
    type: dynamic
    position: [-10.4, 11.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick91
    type: dynamic
    position: [-9.8, 11.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick92
    type: dynamic
    position: [-9.2, 11.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick93
    type: dynamic
    position: [-8.6, 11.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick94
    type: dynamic
    position: [-8, 11.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick95
    type: dynamic
    position: [-7.4, 11.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand87
    type: dynamic
    position: [-6.8, 11.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand88
    type: dynamic
    position: [-6.2, 11.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand89
    type: dynamic
    position: [-5.6, 11.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand90
    type: dynamic
    position: [-5, 11.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand91
    type: dynamic
    position: [-4.4, 11.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble108
    type: dynamic
    position: [-3.8, 11.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble109
    type: dynamic
    position: [-3.2, 11.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble110
    type: dynamic
    position: [-2.6, 11.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble111
    type: dynamic
    position: [-2, 11.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble112
    type: dynamic
    position: [-1.4, 11.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick96
    type: dynamic
    position: [-0.8, 11.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick97
    type: dynamic
    position: [-0.2, 11.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick98
    type: dynamic
    position: [0.4, 11.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick99
    type: dynamic
    position: [1, 11.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick100
    type: dynamic
    position: [1.6, 11.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand92
    type: dynamic
    position: [2.2, 11.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand93
    type: dynamic
    position: [2.8, 11.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand94
    type: dynamic
    position: [3.4, 11.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand95
    type: dynamic
    position: [4, 11.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand96
    type: dynamic
    position: [4.6, 11.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble113
    type: dynamic
    position: [5.2, 11.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble114
    type: dynamic
    position: [5.8, 11.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble115
    type: dynamic
    position: [6.4, 11.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble116
    type: dynamic
    position: [7, 11.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble117
    type: dynamic
    position: [7.6, 11.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick101
    type: dynamic
    position: [8.2, 11.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick102
    type: dynamic
    position: [8.8, 11.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick103
    type: dynamic
    position: [9.4, 11.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick104
    type: dynamic
    position: [10, 11.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick105
    type: dynamic
    position: [10.6, 11.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand97
    type: dynamic
    position: [11.2, 11.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand98
    type: dynamic
    position: [11.8, 11.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble118
    type: dynamic
    position: [-11.8, 12.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble119
    type: dynamic
    position: [-11.2, 12.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick106
    type: dynamic
    position: [-10.6, 12.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick107
    type: dynamic
    position: [-10, 12.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick108
    type: dynamic
    position: [-9.4, 12.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick109
    type: dynamic
    position: [-8.8, 12.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick110
    type: dynamic
    position: [-8.2, 12.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand99
    type: dynamic
    position: [-7.6, 12.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand100
    type: dynamic
    position: [-7, 12.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand101
    type: dynamic
    position: [-6.4, 12.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand102
    type: dynamic
    position: [-5.8, 12.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand103
    type: dynamic
    position: [-5.2, 12.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble120
    type: dynamic
    position: [-4.6, 12.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble121
    type: dynamic
    position: [-4, 12.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble122
    type: dynamic
    position: [-3.4, 12.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble123
    type: dynamic
    position: [-2.8, 12.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble124
    type: dynamic
    position: [-2.2, 12.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick111
    type: dynamic
    position: [-1.6, 12.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick112
    type: dynamic
    position: [-1, 12.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick113
    type: dynamic
    position: [-0.4, 12.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick114
    type: dynamic
    position: [0.2, 12.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick115
    type: dynamic
    position: [0.8, 12.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand104
    type: dynamic
    position: [1.4, 12.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand105
    type: dynamic
    position: [2, 12.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand106
    type: dynamic
    position: [2.6, 12.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand107
    type: dynamic
    position: [3.2, 12.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand108
    type: dynamic
    position: [3.8, 12.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble125
    type: dynamic
    position: [4.4, 12.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble126
    type: dynamic
    position: [5, 12.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble127
    type: dynamic
    position: [5.6, 12.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble128
    type: dynamic
    position: [6.2, 12.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble129
    type: dynamic
    position: [6.8, 12.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick116
    type: dynamic
    position: [7.4, 12.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick117
    type: dynamic
    position: [8, 12.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick118
    type: dynamic
    position: [8.6, 12.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick119
    type: dynamic
    position: [9.2, 12.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick120
    type: dynamic
    position: [9.8, 12.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand109
    type: dynamic
    position: [10.4, 12.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand110
    type: dynamic
    position: [11, 12.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand111
    type: dynamic
    position: [11.6, 12.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble130
    type: dynamic
    position: [-11.6, 12.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick121
    type: dynamic
    position: [-11, 12.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick122
    type: dynamic
    position: [-10.4, 12.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick123
    type: dynamic
    position: [-9.8, 12.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick124
    type: dynamic
    position: [-9.2, 12.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick125
    type: dynamic
    position: [-8.6, 12.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand112
    type: dynamic
    position: [-8, 12.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand113
    type: dynamic
    position: [-7.4, 12.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand114
    type: dynamic
    position: [-6.8, 12.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand115
    type: dynamic
    position: [-6.2, 12.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand116
    type: dynamic
    position: [-5.6, 12.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble131
    type: dynamic
    position: [-5, 12.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble132
    type: dynamic
    position: [-4.4, 12.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble133
    type: dynamic
    position: [-3.8, 12.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble134
    type: dynamic
    position: [-3.2, 12.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble135
    type: dynamic
    position: [-2.6, 12.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick126
    type: dynamic
    position: [-2, 12.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick127
    type: dynamic
    position: [-1.4, 12.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick128
    type: dynamic
    position: [-0.8, 12.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick129
    type: dynamic
    position: [-0.2, 12.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick130
    type: dynamic
    position: [0.4, 12.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand117
    type: dynamic
    position: [1, 12.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand118
    type: dynamic
    position: [1.6, 12.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand119
    type: dynamic
    position: [2.2, 12.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand120
    type: dynamic
    position: [2.8, 12.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand121
    type: dynamic
    position: [3.4, 12.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble136
    type: dynamic
    position: [4, 12.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble137
    type: dynamic
    position: [4.6, 12.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble138
    type: dynamic
    position: [5.2, 12.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble139
    type: dynamic
    position: [5.8, 12.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble140
    type: dynamic
    position: [6.4, 12.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick131
    type: dynamic
    position: [7, 12.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick132
    type: dynamic
    position: [7.6, 12.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick133
    type: dynamic
    position: [8.2, 12.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick134
    type: dynamic
    position: [8.8, 12.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick135
    type: dynamic
    position: [9.4, 12.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand122
    type: dynamic
    position: [10, 12.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand123
    type: dynamic
    position: [10.6, 12.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand124
    type: dynamic
    position: [11.2, 12.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand125
    type: dynamic
    position: [11.8, 12.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: brick136
    type: dynamic
    position: [-11.8, 13.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick137
    type: dynamic
    position: [-11.2, 13.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick138
    type: dynamic
    position: [-10.6, 13.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick139
    type: dynamic
    position: [-10, 13.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick140
    type: dynamic
    position: [-9.4, 13.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand126
    type: dynamic
    position: [-8.8, 13.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand127
    type: dynamic
    position: [-8.2, 13.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand128
    type: dynamic
    position: [-7.6, 13.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand129
    type: dynamic
    position: [-7, 13.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand130
    type: dynamic
    position: [-6.4, 13.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble141
    type: dynamic
    position: [-5.8, 13.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble142
    type: dynamic
    position: [-5.2, 13.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble143
    type: dynamic
    position: [-4.6, 13.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble144
    type: dynamic
    position: [-4, 13.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble145
    type: dynamic
    position: [-3.4, 13.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick141
    type: dynamic
    position: [-2.8, 13.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick142
    type: dynamic
    position: [-2.2, 13.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick143
    type: dynamic
    position: [-1.6, 13.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick144
    type: dynamic
    position: [-1, 13.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick145
    type: dynamic
    position: [-0.4, 13.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand131
    type: dynamic
    position: [0.2, 13.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand132
    type: dynamic
    position: [0.8, 13.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand133
    type: dynamic
    position: [1.4, 13.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand134
    type: dynamic
    position: [2, 13.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand135
    type: dynamic
    position: [2.6, 13.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble146
    type: dynamic
    position: [3.2, 13.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble147
    type: dynamic
    position: [3.8, 13.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble148
    type: dynamic
    position: [4.4, 13.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble149
    type: dynamic
    position: [5, 13.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble150
    type: dynamic
    position: [5.6, 13.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick146
    type: dynamic
    position: [6.2, 13.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick147
    type: dynamic
    position: [6.8, 13.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick148
    type: dynamic
    position: [7.4, 13.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick149
    type: dynamic
    position: [8, 13.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick150
    type: dynamic
    position: [8.6, 13.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand136
    type: dynamic
    position: [9.2, 13.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand137
    type: dynamic
    position: [9.8, 13.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand138
    type: dynamic
    position: [10.4, 13.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand139
    type: dynamic
    position: [11, 13.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand140
    type: dynamic
    position: [11.6, 13.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: brick151
    type: dynamic
    position: [-11.6, 14.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick152
    type: dynamic
    position: [-11, 14.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick153
    type: dynamic
    position: [-10.4, 14.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick154
    type: dynamic
    position: [-9.8, 14.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand141
    type: dynamic
    position: [-9.2, 14.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand142
    type: dynamic
    position: [-8.6, 14.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand143
    type: dynamic
    position: [-8, 14.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand144
    type: dynamic
    position: [-7.4, 14.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand145
    type: dynamic
    position: [-6.8, 14.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble151
    type: dynamic
    position: [-6.2, 14.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble152
    type: dynamic
    position: [-5.6, 14.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble153
    type: dynamic
    position: [-5, 14.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble154
    type: dynamic
    position: [-4.4, 14.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble155
    type: dynamic
    position: [-3.8, 14.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick155
    type: dynamic
    position: [-3.2, 14.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick156
    type: dynamic
    position: [-2.6, 14.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick157
    type: dynamic
    position: [-2, 14.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick158
    type: dynamic
    position: [-1.4, 14.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick159
    type: dynamic
    position: [-0.8, 14.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand146
    type: dynamic
    position: [-0.2, 14.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand147
    type: dynamic
    position: [0.4, 14.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand148
    type: dynamic
    position: [1, 14.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand149
    type: dynamic
    position: [1.6, 14.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand150
    type: dynamic
    position: [2.2, 14.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble156
    type: dynamic
    position: [2.8, 14.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble157
    type: dynamic
    position: [3.4, 14.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble158
    type: dynamic
    position: [4, 14.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble159
    type: dynamic
    position: [4.6, 14.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble160
    type: dynamic
    position: [5.2, 14.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick160
    type: dynamic
    position: [5.8, 14.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick161
    type: dynamic
    position: [6.4, 14.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick162
    type: dynamic
    position: [7, 14.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick163
    type: dynamic
    position: [7.6, 14.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick164
    type: dynamic
    position: [8.2, 14.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand151
    type: dynamic
    position: [8.8, 14.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand152
    type: dynamic
    position: [9.4, 14.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand153
    type: dynamic
    position: [10, 14.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand154
    type: dynamic
    position: [10.6, 14.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand155
    type: dynamic
    position: [11.2, 14.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble161
    type: dynamic
    position: [11.8, 14.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick165
    type: dynamic
    position: [-11.8, 14.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick166
    type: dynamic
    position: [-11.2, 14.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick167
    type: dynamic
    position: [-10.6, 14.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand156
    type: dynamic
    position: [-10, 14.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand157
    type: dynamic
    position: [-9.4, 14.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand158
    type: dynamic
    position: [-8.8, 14.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand159
    type: dynamic
    position: [-8.2, 14.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand160
    type: dynamic
    position: [-7.6, 14.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble162
    type: dynamic
    position: [-7, 14.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble163
    type: dynamic
    position: [-6.4, 14.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble164
    type: dynamic
    position: [-5.8, 14.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble165
    type: dynamic
    position: [-5.2, 14.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble166
    type: dynamic
    position: [-4.6, 14.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick168
    type: dynamic
    position: [-4, 14.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick169
    type: dynamic
    position: [-3.4, 14.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick170
    type: dynamic
    position: [-2.8, 14.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick171
    type: dynamic
    position: [-2.2, 14.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick172
    type: dynamic
    position: [-1.6, 14.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand161
    type: dynamic
    position: [-1, 14.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand162
    type: dynamic
    position: [-0.4, 14.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand163
    type: dynamic
    position: [0.2, 14.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand164
    type: dynamic
    position: [0.8, 14.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand165
    type: dynamic
    position: [1.4, 14.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble167
    type: dynamic
    position: [2, 14.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble168
    type: dynamic
    position: [2.6, 14.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble169
    type: dynamic
    position: [3.2, 14.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble170
    type: dynamic
    position: [3.8, 14.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble171
    type: dynamic
    position: [4.4, 14.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick173
    type: dynamic
    position: [5, 14.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick174
    type: dynamic
    position: [5.6, 14.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick175
    type: dynamic
    position: [6.2, 14.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick176
    type: dynamic
    position: [6.8, 14.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick177
    type: dynamic
    position: [7.4, 14.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand166
    type: dynamic
    position: [8, 14.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand167
    type: dynamic
    position: [8.6, 14.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand168
    type: dynamic
    position: [9.2, 14.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand169
    type: dynamic
    position: [9.8, 14.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand170
    type: dynamic
    position: [10.4, 14.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble172
    type: dynamic
    position: [11, 14.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble173
    type: dynamic
    position: [11.6, 14.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick178
    type: dynamic
    position: [-11.6, 15.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick179
    type: dynamic
    position: [-11, 15.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand171
    type: dynamic
    position: [-10.4, 15.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand172
    type: dynamic
    position: [-9.8, 15.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand173
    type: dynamic
    position: [-9.2, 15.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand174
    type: dynamic
    position: [-8.6, 15.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand175
    type: dynamic
    position: [-8, 15.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble174
    type: dynamic
    position: [-7.4, 15.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble175
    type: dynamic
    position: [-6.8, 15.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble176
    type: dynamic
    position: [-6.2, 15.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble177
    type: dynamic
    position: [-5.6, 15.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble178
    type: dynamic
    position: [-5, 15.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick180
    type: dynamic
    position: [-4.4, 15.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick181
    type: dynamic
    position: [-3.8, 15.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick182
    type: dynamic
    position: [-3.2, 15.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick183
    type: dynamic
    position: [-2.6, 15.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick184
    type: dynamic
    position: [-2, 15.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand176
    type: dynamic
    position: [-1.4, 15.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand177
    type: dynamic
    position: [-0.8, 15.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand178
    type: dynamic
    position: [-0.2, 15.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand179
    type: dynamic
    position: [0.4, 15.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand180
    type: dynamic
    position: [1, 15.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble179
    type: dynamic
    position: [1.6, 15.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble180
    type: dynamic
    position: [2.2, 15.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble181
    type: dynamic
    position: [2.8, 15.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble182
    type: dynamic
    position: [3.4, 15.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble183
    type: dynamic
    position: [4, 15.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick185
    type: dynamic
    position: [4.6, 15.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick186
    type: dynamic
    position: [5.2, 15.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick187
    type: dynamic
    position: [5.8, 15.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick188
    type: dynamic
    position: [6.4, 15.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick189
    type: dynamic
    position: [7, 15.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand181
    type: dynamic
    position: [7.6, 15.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand182
    type: dynamic
    position: [8.2, 15.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand183
    type: dynamic
    position: [8.8, 15.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand184
    type: dynamic
    position: [9.4, 15.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand185
    type: dynamic
    position: [10, 15.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble184
    type: dynamic
    position: [10.6, 15.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble185
    type: dynamic
    position: [11.2, 15.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble186
    type: dynamic
    position: [11.8, 15.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick190
    type: dynamic
    position: [-11.8, 15.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand186
    type: dynamic
    position: [-11.2, 15.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand187
    type: dynamic
    position: [-10.6, 15.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand188
    type: dynamic
    position: [-10, 15.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand189
    type: dynamic
    position: [-9.4, 15.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand190
    type: dynamic
    position: [-8.8, 15.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble187
    type: dynamic
    position: [-8.2, 15.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble188
    type: dynamic
    position: [-7.6, 15.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble189
    type: dynamic
    position: [-7, 15.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble190
    type: dynamic
    position: [-6.4, 15.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble191
    type: dynamic
    position: [-5.8, 15.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick191
    type: dynamic
    position: [-5.2, 15.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick192
    type: dynamic
    position: [-4.6, 15.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick193
    type: dynamic
    position: [-4, 15.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick194
    type: dynamic
    position: [-3.4, 15.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick195
    type: dynamic
    position: [-2.8, 15.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand191
    type: dynamic
    position: [-2.2, 15.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand192
    type: dynamic
    position: [-1.6, 15.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand193
    type: dynamic
    position: [-1, 15.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand194
    type: dynamic
    position: [-0.4, 15.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand195
    type: dynamic
    position: [0.2, 15.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble192
    type: dynamic
    position: [0.8, 15.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble193
    type: dynamic
    position: [1.4, 15.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble194
    type: dynamic
    position: [2, 15.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble195
    type: dynamic
    position: [2.6, 15.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble196
    type: dynamic
    position: [3.2, 15.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick196
    type: dynamic
    position: [3.8, 15.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick197
    type: dynamic
    position: [4.4, 15.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick198
    type: dynamic
    position: [5, 15.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick199
    type: dynamic
    position: [5.6, 15.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick200
    type: dynamic
    position: [6.2, 15.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand196
    type: dynamic
    position: [6.8, 15.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand197
    type: dynamic
    position: [7.4, 15.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand198
    type: dynamic
    position: [8, 15.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand199
    type: dynamic
    position: [8.6, 15.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand200
    type: dynamic
    position: [9.2, 15.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble197
    type: dynamic
    position: [9.8, 15.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble198
    type: dynamic
    position: [10.4, 15.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble199
    type: dynamic
    position: [11, 15.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble200
    type: dynamic
    position: [11.6, 15.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: sand201
    type: dynamic
    position: [-11.6, 16.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand202
    type: dynamic
    position: [-11, 16.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand203
    type: dynamic
    position: [-10.4, 16.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand204
    type: dynamic
    position: [-9.8, 16.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand205
    type: dynamic
    position: [-9.2, 16.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble201
    type: dynamic
    position: [-8.6, 16.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble202
    type: dynamic
    position: [-8, 16.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble203
    type: dynamic
    position: [-7.4, 16.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble204
    type: dynamic
    position: [-6.8, 16.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble205
    type: dynamic
    position: [-6.2, 16.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick201
    type: dynamic
    position: [-5.6, 16.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick202
    type: dynamic
    position: [-5, 16.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick203
    type: dynamic
    position: [-4.4, 16.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick204
    type: dynamic
    position: [-3.8, 16.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick205
    type: dynamic
    position: [-3.2, 16.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand206
    type: dynamic
    position: [-2.6, 16.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand207
    type: dynamic
    position: [-2, 16.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand208
    type: dynamic
    position: [-1.4, 16.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand209
    type: dynamic
    position: [-0.8, 16.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand210
    type: dynamic
    position: [-0.2, 16.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble206
    type: dynamic
    position: [0.4, 16.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble207
    type: dynamic
    position: [1, 16.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble208
    type: dynamic
    position: [1.6, 16.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble209
    type: dynamic
    position: [2.2, 16.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble210
    type: dynamic
    position: [2.8, 16.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick206
    type: dynamic
    position: [3.4, 16.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick207
    type: dynamic
    position: [4, 16.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick208
    type: dynamic
    position: [4.6, 16.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick209
    type: dynamic
    position: [5.2, 16.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick210
    type: dynamic
    position: [5.8, 16.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand211
    type: dynamic
    position: [6.4, 16.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand212
    type: dynamic
    position: [7, 16.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand213
    type: dynamic
    position: [7.6, 16.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand214
    type: dynamic
    position: [8.2, 16.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand215
    type: dynamic
    position: [8.8, 16.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble211
    type: dynamic
    position: [9.4, 16.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble212
    type: dynamic
    position: [10, 16.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble213
    type: dynamic
    position: [10.6, 16.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble214
    type: dynamic
    position: [11.2, 16.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble215
    type: dynamic
    position: [11.8, 16.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: sand216
    type: dynamic
    position: [-11.8, 17.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand217
    type: dynamic
    position: [-11.2, 17.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand218
    type: dynamic
    position: [-10.6, 17.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand219
    type: dynamic
    position: [-10, 17.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble216
    type: dynamic
    position: [-9.4, 17.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble217
    type: dynamic
    position: [-8.8, 17.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble218
    type: dynamic
    position: [-8.2, 17.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble219
    type: dynamic
    position: [-7.6, 17.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble220
    type: dynamic
    position: [-7, 17.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick211
    type: dynamic
    position: [-6.4, 17.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick212
    type: dynamic
    position: [-5.8, 17.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick213
    type: dynamic
    position: [-5.2, 17.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick214
    type: dynamic
    position: [-4.6, 17.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick215
    type: dynamic
    position: [-4, 17.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand220
    type: dynamic
    position: [-3.4, 17.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand221
    type: dynamic
    position: [-2.8, 17.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand222
    type: dynamic
    position: [-2.2, 17.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand223
    type: dynamic
    position: [-1.6, 17.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand224
    type: dynamic
    position: [-1, 17.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble221
    type: dynamic
    position: [-0.4, 17.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble222
    type: dynamic
    position: [0.2, 17.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble223
    type: dynamic
    position: [0.8, 17.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble224
    type: dynamic
    position: [1.4, 17.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble225
    type: dynamic
    position: [2, 17.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick216
    type: dynamic
    position: [2.6, 17.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick217
    type: dynamic
    position: [3.2, 17.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick218
    type: dynamic
    position: [3.8, 17.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick219
    type: dynamic
    position: [4.4, 17.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick220
    type: dynamic
    position: [5, 17.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand225
    type: dynamic
    position: [5.6, 17.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand226
    type: dynamic
    position: [6.2, 17.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand227
    type: dynamic
    position: [6.8, 17.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand228
    type: dynamic
    position: [7.4, 17.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand229
    type: dynamic
    position: [8, 17.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble226
    type: dynamic
    position: [8.6, 17.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble227
    type: dynamic
    position: [9.2, 17.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble228
    type: dynamic
    position: [9.8, 17.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble229
    type: dynamic
    position: [10.4, 17.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble230
    type: dynamic
    position: [11, 17.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick221
    type: dynamic
    position: [11.6, 17.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand230
    type: dynamic
    position: [-11.6, 17.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand231
    type: dynamic
    position: [-11, 17.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand232
    type: dynamic
    position: [-10.4, 17.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble231
    type: dynamic
    position: [-9.8, 17.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble232
    type: dynamic
    position: [-9.2, 17.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble233
    type: dynamic
    position: [-8.6, 17.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble234
    type: dynamic
    position: [-8, 17.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble235
    type: dynamic
    position: [-7.4, 17.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick222
    type: dynamic
    position: [-6.8, 17.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick223
    type: dynamic
    position: [-6.2, 17.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick224
    type: dynamic
    position: [-5.6, 17.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick225
    type: dynamic
    position: [-5, 17.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick226
    type: dynamic
    position: [-4.4, 17.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand233
    type: dynamic
    position: [-3.8, 17.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand234
    type: dynamic
    position: [-3.2, 17.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand235
    type: dynamic
    position: [-2.6, 17.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand236
    type: dynamic
    position: [-2, 17.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand237
    type: dynamic
    position: [-1.4, 17.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble236
    type: dynamic
    position: [-0.8, 17.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble237
    type: dynamic
    position: [-0.2, 17.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble238
    type: dynamic
    position: [0.4, 17.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble239
    type: dynamic
    position: [1, 17.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble240
    type: dynamic
    position: [1.6, 17.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick227
    type: dynamic
    position: [2.2, 17.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick228
    type: dynamic
    position: [2.8, 17.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick229
    type: dynamic
    position: [3.4, 17.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick230
    type: dynamic
    position: [4, 17.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick231
    type: dynamic
    position: [4.6, 17.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand238
    type: dynamic
    position: [5.2, 17.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand239
    type: dynamic
    position: [5.8, 17.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand240
    type: dynamic
    position: [6.4, 17.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand241
    type: dynamic
    position: [7, 17.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand242
    type: dynamic
    position: [7.6, 17.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble241
    type: dynamic
    position: [8.2, 17.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble242
    type: dynamic
    position: [8.8, 17.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble243
    type: dynamic
    position: [9.4, 17.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble244
    type: dynamic
    position: [10, 17.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble245
    type: dynamic
    position: [10.6, 17.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick232
    type: dynamic
    position: [11.2, 17.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick233
    type: dynamic
    position: [11.8, 17.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand243
    type: dynamic
    position: [-11.8, 18.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand244
    type: dynamic
    position: [-11.2, 18.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble246
    type: dynamic
    position: [-10.6, 18.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble247
    type: dynamic
    position: [-10, 18.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble248
    type: dynamic
    position: [-9.4, 18.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble249
    type: dynamic
    position: [-8.8, 18.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble250
    type: dynamic
    position: [-8.2, 18.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick234
    type: dynamic
    position: [-7.6, 18.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick235
    type: dynamic
    position: [-7, 18.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick236
    type: dynamic
    position: [-6.4, 18.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick237
    type: dynamic
    position: [-5.8, 18.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick238
    type: dynamic
    position: [-5.2, 18.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand245
    type: dynamic
    position: [-4.6, 18.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand246
    type: dynamic
    position: [-4, 18.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand247
    type: dynamic
    position: [-3.4, 18.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand248
    type: dynamic
    position: [-2.8, 18.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand249
    type: dynamic
    position: [-2.2, 18.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble251
    type: dynamic
    position: [-1.6, 18.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble252
    type: dynamic
    position: [-1, 18.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble253
    type: dynamic
    position: [-0.4, 18.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble254
    type: dynamic
    position: [0.2, 18.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble255
    type: dynamic
    position: [0.8, 18.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick239
    type: dynamic
    position: [1.4, 18.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick240
    type: dynamic
    position: [2, 18.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick241
    type: dynamic
    position: [2.6, 18.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick242
    type: dynamic
    position: [3.2, 18.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick243
    type: dynamic
    position: [3.8, 18.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand250
    type: dynamic
    position: [4.4, 18.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand251
    type: dynamic
    position: [5, 18.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand252
    type: dynamic
    position: [5.6, 18.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand253
    type: dynamic
    position: [6.2, 18.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand254
    type: dynamic
    position: [6.8, 18.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble256
    type: dynamic
    position: [7.4, 18.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble257
    type: dynamic
    position: [8, 18.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble258
    type: dynamic
    position: [8.6, 18.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble259
    type: dynamic
    position: [9.2, 18.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble260
    type: dynamic
    position: [9.8, 18.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick244
    type: dynamic
    position: [10.4, 18.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick245
    type: dynamic
    position: [11, 18.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick246
    type: dynamic
    position: [11.6, 18.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand255
    type: dynamic
    position: [-11.6, 18.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble261
    type: dynamic
    position: [-11, 18.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble262
    type: dynamic
    position: [-10.4, 18.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble263
    type: dynamic
    position: [-9.8, 18.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble264
    type: dynamic
    position: [-9.2, 18.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble265
    type: dynamic
    position: [-8.6, 18.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick247
    type: dynamic
    position: [-8, 18.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick248
    type: dynamic
    position: [-7.4, 18.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick249
    type: dynamic
    position: [-6.8, 18.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick250
    type: dynamic
    position: [-6.2, 18.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick251
    type: dynamic
    position: [-5.6, 18.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand256
    type: dynamic
    position: [-5, 18.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand257
    type: dynamic
    position: [-4.4, 18.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand258
    type: dynamic
    position: [-3.8, 18.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand259
    type: dynamic
    position: [-3.2, 18.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand260
    type: dynamic
    position: [-2.6, 18.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble266
    type: dynamic
    position: [-2, 18.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble267
    type: dynamic
    position: [-1.4, 18.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble268
    type: dynamic
    position: [-0.8, 18.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble269
    type: dynamic
    position: [-0.2, 18.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble270
    type: dynamic
    position: [0.4, 18.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick252
    type: dynamic
    position: [1, 18.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick253
    type: dynamic
    position: [1.6, 18.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick254
    type: dynamic
    position: [2.2, 18.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick255
    type: dynamic
    position: [2.8, 18.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick256
    type: dynamic
    position: [3.4, 18.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand261
    type: dynamic
    position: [4, 18.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand262
    type: dynamic
    position: [4.6, 18.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand263
    type: dynamic
    position: [5.2, 18.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand264
    type: dynamic
    position: [5.8, 18.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand265
    type: dynamic
    position: [6.4, 18.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble271
    type: dynamic
    position: [7, 18.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble272
    type: dynamic
    position: [7.6, 18.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble273
    type: dynamic
    position: [8.2, 18.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble274
    type: dynamic
    position: [8.8, 18.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble275
    type: dynamic
    position: [9.4, 18.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick257
    type: dynamic
    position: [10, 18.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick258
    type: dynamic
    position: [10.6, 18.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick259
    type: dynamic
    position: [11.2, 18.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick260
    type: dynamic
    position: [11.8, 18.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: pebble276
    type: dynamic
    position: [-11.8, 19.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble277
    type: dynamic
    position: [-11.2, 19.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble278
    type: dynamic
    position: [-10.6, 19.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble279
    type: dynamic
    position: [-10, 19.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble280
    type: dynamic
    position: [-9.4, 19.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick261
    type: dynamic
    position: [-8.8, 19.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick262
    type: dynamic
    position: [-8.2, 19.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick263
    type: dynamic
    position: [-7.6, 19.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick264
    type: dynamic
    position: [-7, 19.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick265
    type: dynamic
    position: [-6.4, 19.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand266
    type: dynamic
    position: [-5.8, 19.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand267
    type: dynamic
    position: [-5.2, 19.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand268
    type: dynamic
    position: [-4.6, 19.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand269
    type: dynamic
    position: [-4, 19.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand270
    type: dynamic
    position: [-3.4, 19.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble281
    type: dynamic
    position: [-2.8, 19.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble282
    type: dynamic
    position: [-2.2, 19.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble283
    type: dynamic
    position: [-1.6, 19.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble284
    type: dynamic
    position: [-1, 19.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble285
    type: dynamic
    position: [-0.4, 19.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick266
    type: dynamic
    position: [0.2, 19.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick267
    type: dynamic
    position: [0.8, 19.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick268
    type: dynamic
    position: [1.4, 19.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick269
    type: dynamic
    position: [2, 19.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick270
    type: dynamic
    position: [2.6, 19.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand271
    type: dynamic
    position: [3.2, 19.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand272
    type: dynamic
    position: [3.8, 19.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand273
    type: dynamic
    position: [4.4, 19.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand274
    type: dynamic
    position: [5, 19.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand275
    type: dynamic
    position: [5.6, 19.5]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble286
    type: dynamic
    position: [6.2, 19.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble287
    type: dynamic
    position: [6.8, 19.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble288
    type: dynamic
    position: [7.4, 19.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble289
    type: dynamic
    position: [8, 19.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble290
    type: dynamic
    position: [8.6, 19.5]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick271
    type: dynamic
    position: [9.2, 19.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick272
    type: dynamic
    position: [9.8, 19.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick273
    type: dynamic
    position: [10.4, 19.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick274
    type: dynamic
    position: [11, 19.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick275
    type: dynamic
    position: [11.6, 19.5]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: pebble291
    type: dynamic
    position: [-11.6, 20.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble292
    type: dynamic
    position: [-11, 20.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble293
    type: dynamic
    position: [-10.4, 20.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble294
    type: dynamic
    position: [-9.8, 20.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick276
    type: dynamic
    position: [-9.2, 20.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick277
    type: dynamic
    position: [-8.6, 20.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick278
    type: dynamic
    position: [-8, 20.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick279
    type: dynamic
    position: [-7.4, 20.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick280
    type: dynamic
    position: [-6.8, 20.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand276
    type: dynamic
    position: [-6.2, 20.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand277
    type: dynamic
    position: [-5.6, 20.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand278
    type: dynamic
    position: [-5, 20.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand279
    type: dynamic
    position: [-4.4, 20.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand280
    type: dynamic
    position: [-3.8, 20.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble295
    type: dynamic
    position: [-3.2, 20.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble296
    type: dynamic
    position: [-2.6, 20.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble297
    type: dynamic
    position: [-2, 20.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble298
    type: dynamic
    position: [-1.4, 20.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble299
    type: dynamic
    position: [-0.8, 20.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick281
    type: dynamic
    position: [-0.2, 20.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick282
    type: dynamic
    position: [0.4, 20.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick283
    type: dynamic
    position: [1, 20.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick284
    type: dynamic
    position: [1.6, 20.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick285
    type: dynamic
    position: [2.2, 20.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand281
    type: dynamic
    position: [2.8, 20.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand282
    type: dynamic
    position: [3.4, 20.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand283
    type: dynamic
    position: [4, 20.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand284
    type: dynamic
    position: [4.6, 20.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand285
    type: dynamic
    position: [5.2, 20.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble300
    type: dynamic
    position: [5.8, 20.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble301
    type: dynamic
    position: [6.4, 20.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble302
    type: dynamic
    position: [7, 20.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble303
    type: dynamic
    position: [7.6, 20.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble304
    type: dynamic
    position: [8.2, 20.1]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick286
    type: dynamic
    position: [8.8, 20.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick287
    type: dynamic
    position: [9.4, 20.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick288
    type: dynamic
    position: [10, 20.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick289
    type: dynamic
    position: [10.6, 20.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick290
    type: dynamic
    position: [11.2, 20.1]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand286
    type: dynamic
    position: [11.8, 20.1]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble305
    type: dynamic
    position: [-11.8, 20.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble306
    type: dynamic
    position: [-11.2, 20.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble307
    type: dynamic
    position: [-10.6, 20.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick291
    type: dynamic
    position: [-10, 20.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick292
    type: dynamic
    position: [-9.4, 20.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick293
    type: dynamic
    position: [-8.8, 20.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick294
    type: dynamic
    position: [-8.2, 20.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick295
    type: dynamic
    position: [-7.6, 20.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand287
    type: dynamic
    position: [-7, 20.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand288
    type: dynamic
    position: [-6.4, 20.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand289
    type: dynamic
    position: [-5.8, 20.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand290
    type: dynamic
    position: [-5.2, 20.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand291
    type: dynamic
    position: [-4.6, 20.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble308
    type: dynamic
    position: [-4, 20.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble309
    type: dynamic
    position: [-3.4, 20.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble310
    type: dynamic
    position: [-2.8, 20.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble311
    type: dynamic
    position: [-2.2, 20.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble312
    type: dynamic
    position: [-1.6, 20.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick296
    type: dynamic
    position: [-1, 20.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick297
    type: dynamic
    position: [-0.4, 20.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick298
    type: dynamic
    position: [0.2, 20.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick299
    type: dynamic
    position: [0.8, 20.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick300
    type: dynamic
    position: [1.4, 20.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand292
    type: dynamic
    position: [2, 20.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand293
    type: dynamic
    position: [2.6, 20.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand294
    type: dynamic
    position: [3.2, 20.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand295
    type: dynamic
    position: [3.8, 20.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand296
    type: dynamic
    position: [4.4, 20.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble313
    type: dynamic
    position: [5, 20.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble314
    type: dynamic
    position: [5.6, 20.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble315
    type: dynamic
    position: [6.2, 20.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble316
    type: dynamic
    position: [6.8, 20.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble317
    type: dynamic
    position: [7.4, 20.7]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick301
    type: dynamic
    position: [8, 20.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick302
    type: dynamic
    position: [8.6, 20.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick303
    type: dynamic
    position: [9.2, 20.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick304
    type: dynamic
    position: [9.8, 20.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick305
    type: dynamic
    position: [10.4, 20.7]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand297
    type: dynamic
    position: [11, 20.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand298
    type: dynamic
    position: [11.6, 20.7]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble318
    type: dynamic
    position: [-11.6, 21.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble319
    type: dynamic
    position: [-11, 21.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick306
    type: dynamic
    position: [-10.4, 21.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick307
    type: dynamic
    position: [-9.8, 21.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick308
    type: dynamic
    position: [-9.2, 21.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick309
    type: dynamic
    position: [-8.6, 21.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick310
    type: dynamic
    position: [-8, 21.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand299
    type: dynamic
    position: [-7.4, 21.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand300
    type: dynamic
    position: [-6.8, 21.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand301
    type: dynamic
    position: [-6.2, 21.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand302
    type: dynamic
    position: [-5.6, 21.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand303
    type: dynamic
    position: [-5, 21.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble320
    type: dynamic
    position: [-4.4, 21.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble321
    type: dynamic
    position: [-3.8, 21.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble322
    type: dynamic
    position: [-3.2, 21.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble323
    type: dynamic
    position: [-2.6, 21.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble324
    type: dynamic
    position: [-2, 21.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick311
    type: dynamic
    position: [-1.4, 21.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick312
    type: dynamic
    position: [-0.8, 21.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick313
    type: dynamic
    position: [-0.2, 21.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick314
    type: dynamic
    position: [0.4, 21.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick315
    type: dynamic
    position: [1, 21.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand304
    type: dynamic
    position: [1.6, 21.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand305
    type: dynamic
    position: [2.2, 21.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand306
    type: dynamic
    position: [2.8, 21.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand307
    type: dynamic
    position: [3.4, 21.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand308
    type: dynamic
    position: [4, 21.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble325
    type: dynamic
    position: [4.6, 21.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble326
    type: dynamic
    position: [5.2, 21.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble327
    type: dynamic
    position: [5.8, 21.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble328
    type: dynamic
    position: [6.4, 21.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble329
    type: dynamic
    position: [7, 21.3]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick316
    type: dynamic
    position: [7.6, 21.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick317
    type: dynamic
    position: [8.2, 21.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick318
    type: dynamic
    position: [8.8, 21.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick319
    type: dynamic
    position: [9.4, 21.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick320
    type: dynamic
    position: [10, 21.3]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand309
    type: dynamic
    position: [10.6, 21.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand310
    type: dynamic
    position: [11.2, 21.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand311
    type: dynamic
    position: [11.8, 21.3]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble330
    type: dynamic
    position: [-11.8, 21.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick321
    type: dynamic
    position: [-11.2, 21.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick322
    type: dynamic
    position: [-10.6, 21.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick323
    type: dynamic
    position: [-10, 21.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick324
    type: dynamic
    position: [-9.4, 21.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick325
    type: dynamic
    position: [-8.8, 21.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand312
    type: dynamic
    position: [-8.2, 21.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand313
    type: dynamic
    position: [-7.6, 21.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand314
    type: dynamic
    position: [-7, 21.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand315
    type: dynamic
    position: [-6.4, 21.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand316
    type: dynamic
    position: [-5.8, 21.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble331
    type: dynamic
    position: [-5.2, 21.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble332
    type: dynamic
    position: [-4.6, 21.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble333
    type: dynamic
    position: [-4, 21.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble334
    type: dynamic
    position: [-3.4, 21.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble335
    type: dynamic
    position: [-2.8, 21.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick326
    type: dynamic
    position: [-2.2, 21.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick327
    type: dynamic
    position: [-1.6, 21.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick328
    type: dynamic
    position: [-1, 21.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick329
    type: dynamic
    position: [-0.4, 21.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick330
    type: dynamic
    position: [0.2, 21.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand317
    type: dynamic
    position: [0.8, 21.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand318
    type: dynamic
    position: [1.4, 21.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand319
    type: dynamic
    position: [2, 21.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand320
    type: dynamic
    position: [2.6, 21.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand321
    type: dynamic
    position: [3.2, 21.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: pebble336
    type: dynamic
    position: [3.8, 21.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble337
    type: dynamic
    position: [4.4, 21.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble338
    type: dynamic
    position: [5, 21.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble339
    type: dynamic
    position: [5.6, 21.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: pebble340
    type: dynamic
    position: [6.2, 21.9]
    fixtures:
      - circle: {radius: 0.27}
        category: Pebble
  - name: brick331
    type: dynamic
    position: [6.8, 21.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick332
    type: dynamic
    position: [7.4, 21.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick333
    type: dynamic
    position: [8, 21.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick334
    type: dynamic
    position: [8.6, 21.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: brick335
    type: dynamic
    position: [9.2, 21.9]
    fixtures:
      - box: {size: [0.5, 0.4]}
        category: Brick
  - name: sand322
    type: dynamic
    position: [9.8, 21.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand323
    type: dynamic
    position: [10.4, 21.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand324
    type: dynamic
    position: [11, 21.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand
  - name: sand325
    type: dynamic
    position: [11.6, 21.9]
    fixtures:
      - circle: {radius: 0.18}
        category: Sand

joints:
  - name: paddle_axle
    type: revolute
    body_a: bin
    body_b: paddle
    local_anchor_a: [0, 4]
    enable_motor: true
    max_motor_torque: 20000

controls:
  - {key: Left, joint: paddle_axle, motor_speed: 60}
  - {key: Right, joint: paddle_axle, motor_speed: -60}

tests:
  - name: Nothing falls through the grate when the pile is stirred
    steps: 240
    keys:
      - {key: Left, from: 0, to: 240}
    expect:
      - {touch: [paddle, Sand]}
      - {touch: [Sand, Grate]}
      - {body: sand1, inside: [[-13, 0], [13, 18]]}
