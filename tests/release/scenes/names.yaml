b2scene: 1

collision:
  categories:
    - {name: heroFeet, bit: 0}
    - {name: PLAYER, bit: 1}
    - {name: two words, bit: 2}
    - {name: snake_case, bit: 3}
    - {name: class, bit: 4}
    - {name: None, bit: 5}
    - {name: "1st", bit: 6}
    - {name: Герой, bit: 7}
    - {name: 敵, bit: 8}
    - {name: Wall, bit: 9}
    - {name: WALL, bit: 10}
  groups:
    - {name: rag doll, index: -1}
