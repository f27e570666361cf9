b2scene: 2
name: Run and jump
description: Press Play, then run with Left and Right and jump with Up. Ledges let the hero through from below.
follow: hero
world:
  gravity: [0, -25]

collision:
  categories:
    - {name: Default, bit: 0}
    - {name: Hero, bit: 1}
    - {name: Terrain, bit: 2}
    - {name: Crate, bit: 3}
    - {name: Coin, bit: 4}
  pairs:
    - [Default, Default]
    - [Default, Hero]
    - [Default, Terrain]
    - [Default, Crate]
    - [Hero, Terrain]
    - [Hero, Crate]
    - [Hero, Coin]
    - [Terrain, Crate]
    - [Crate, Crate]

bodies:
  - name: terrain
    fixtures:
      - chain: {points: [[-10, 9], [-11, 9], [-11, -2], [19, -2], [19, 9], [18, 9], [18, 1.5], [13, 1.5], [10, 0], [-10, 0]], loop: true}
        friction: 0.8
        category: Terrain
  - name: ledge1
    position: [-2, 2.2]
    fixtures:
      - box: {size: [3, 0.3]}
        friction: 0.8
        category: Terrain
        one_way: true
  - name: ledge2
    position: [2.5, 4.2]
    fixtures:
      - box: {size: [3, 0.3]}
        friction: 0.8
        category: Terrain
        one_way: true
  - name: belt
    position: [8.5, 5.2]
    fixtures:
      - box: {size: [5, 0.3]}
        friction: 0.8
        category: Terrain
        surface_speed: 3
  - name: coin1
    position: [-2, 3.4]
    fixtures:
      - circle: {radius: 0.3}
        sensor: true
        category: Coin
  - name: coin2
    position: [2.5, 5.4]
    fixtures:
      - circle: {radius: 0.3}
        sensor: true
        category: Coin
  - name: coin3
    position: [12, 6.4]
    fixtures:
      - circle: {radius: 0.3}
        sensor: true
        category: Coin
  - name: crate1
    type: dynamic
    position: [4, 0.5]
    fixtures:
      - box: {size: [1, 1]}
        density: 0.4
        friction: 0.4
        category: Crate
  - name: crate2
    type: dynamic
    position: [5.1, 0.5]
    fixtures:
      - box: {size: [1, 1]}
        density: 0.4
        friction: 0.4
        category: Crate
  - name: crate3
    type: dynamic
    position: [4.55, 1.52]
    fixtures:
      - box: {size: [1, 1]}
        density: 0.4
        friction: 0.4
        category: Crate
  - name: hero
    type: dynamic
    position: [-6, 0.85]
    fixed_rotation: true
    fixtures:
      # No friction, or the hero would cling to any wall that it runs at. Its feet do the gripping.
      - capsule: {radius: 0.4, points: [[0, -0.3], [0, 0.4]]}
        density: 2
        friction: 0
        category: Hero
      - circle: {radius: 0.3, center: [0, -0.5]}
        friction: 4
        category: Hero

controls:
  - {key: Left, body: hero, velocity_x: -6}
  - {key: Right, body: hero, velocity_x: 6}
  - {key: Up, when: pressed, grounded: true, body: hero, velocity_y: 12}

rules:
  - {touch: [Hero, Coin], remove: Coin}

tests:
  - name: The hero runs under a ledge and jumps up through it to a coin
    steps: 150
    keys:
      - {key: Right, from: 0, to: 46}
      - {key: Up, from: 60, to: 65}
    expect:
      - {touch: [hero, coin1]}
      - {body: hero, inside: [[-2.3, 3.1], [-1.7, 3.2]]}
