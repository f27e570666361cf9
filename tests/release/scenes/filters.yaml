b2scene: 1

collision: matrix.yaml

bodies:
  - name: "all"
    fixtures:
      - name: named
        circle: {radius: 1}
        category: Hero
      - name: listed
        circle: {radius: 1}
        category: [Enemy, Coin]
      - name: own_mask
        circle: {radius: 1}
        category: Hero
        mask: [Coin, Terrain]
      - name: one_name
        circle: {radius: 1}
        category: Hero
        mask: Enemy
      - name: everything
        circle: {radius: 1}
        category: Coin
        mask: all
      - name: raw_category
        circle: {radius: 1}
        category: 0x0140
      - name: raw_both
        circle: {radius: 1}
        category: 0x0004
        mask: 0x0207
        group: -12
      - name: preset
        circle: {radius: 1}
        preset: Ghost
        group: Team
      - name: preset_and_mask
        circle: {radius: 1}
        mask: Coin
        preset: Raw
      - name: category_as_preset
        circle: {radius: 1}
        preset: Enemy
        group: Ragdoll
      - name: old_category
        circle: {radius: 1}
        category: Player
      - name: old_preset
        circle: {radius: 1}
        preset: Corpse
        group: Doll
      - name: none
        circle: {radius: 1}
        ignore_warnings: [no_category]
