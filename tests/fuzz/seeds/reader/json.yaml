# As a script writes it
{"b2scene": 1, "description": "a\nb",
 "bodies": [{"name": "w", "fixtures": [{"edge": {"points": [[0, 0], [1, 0]]}}]},
  {"name": "a", "type": "dynamic", "fixtures": [{"polygon": {"points": [[0, 0], [2, 0], [1, 1], [2, 2], [0, 2]]}}]},
  {"name": "b", "type": "dynamic", "fixtures": [{"box": {"size": [1, 1]}, "one_way": true}]}],
 "joints": [{"name": "p", "type": "revolute", "body_a": "w", "body_b": "a"},
  {"name": "q", "type": "prismatic", "body_a": "w", "body_b": "b"},
  {"type": "gear", "joint1": "p", "joint2": "q"}, {"type": "pulley", "body_a": "a", "body_b": "b"},
  {"type": "weld", "body_a": "a", "body_b": "b", "frequency": 4}, {"type": "motor", "body_a": "a", "body_b": "b"}]}
