b2scene: 1

collision:
  categories:
    - {name: Default, bit: 0}
    - {name: Hero, bit: 1}
    - {name: Terrain, bit: 2}
    - {name: Crate, bit: 3}
    - {name: Coin, bit: 4}
  pairs:
    - [Hero, Terrain]
    - [Hero, Crate]
    - [Hero, Coin]
    - [Terrain, Crate]
    - [Crate, Crate]
