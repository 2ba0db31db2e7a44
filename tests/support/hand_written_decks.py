"""Decks as people write them. A comment that begins with KEEP belongs to no card."""

KOBOLD = """\
# KEEP: my deck.

[[card]]
id = "gust"   # Its own.
title = { en = "Gust", pl = "Podmuch" }
copies   = 4  # Four is plenty.
effects = [
    { kind = "move", squares = 3 },  # First.
    { kind = "roll_again" },         # Second.
]

# KEEP: the bad ones.
  [[ card ]]
  id = 'mud'
  title.en = 'Mud'
  title.de = '''Schlamm'''
  text = \"\"\"
Sticky, [[card]] # and deep.\"\"\"
  [[card.effects]]
  kind = "move"
  squares = -2
  [[card.effects]]
  kind = "miss_turn"

# KEEP: the last.
[[card]]
"id" = 7
effects = [{kind="swap"},{kind="next_star"}]
[card.title]
en = "Seven"
# KEEP: the end."""

LENIENT = """\
```toml
# KEEP: from a word processor.
[[Card]]
ID = “gust”
Title\u00a0= „Gust”
Copies = "4"
Effects = [{ Kind = "Leader Back", Squares = "+2" }, { kind = "MOVE", squares = \u22122 }]

# KEEP: another.
[[Card]]
id = \u2018mud\u2019
title = "C:\\mud"
effects = [{ kind = "Roll-Again" }]
```
"""

BOMBA = """\
# KEEP: my duel.
eagle.title = "Hawk"
patrol = []
planet = [ # KEEP: seven or more.
  { id = "a", title = "A", strength = 5 }, { id = "b", title = "B", strength = 6 },
  # KEEP: the middle.
  { id = "c", title = { en = "C", pl = "Ce" }, strength = 7 },  # Its own.
  { id = "d", title.en = "D", title.pl = "De", strength = "8" },
  { id = "e", title = "E", strength = 9, abilities = [] }
  , { id = "f", title = "F", strength = 10 },
  { id = "g", title = "G", strength = 11, abilities = [{ kind = "multi_fight" }] }
]

[[weapon]]
id = "rifle"
title = "Rifle"
copies = 20
strengths = [1, 3, 5] # By the size of the set.

# KEEP: an alien between weapons.
[[alien]]
id = "blip"
title = "Blip"
copies = 24
strength = 1
[[alien.abilities]]
kind = "draw"
when = "defeated"
who = "captain"
cards = 1

# KEEP: another weapon.
[[weapon]]
id = "club"
title = "Club"
copies = 10
strengths = [
  2,
  4
]
"""
