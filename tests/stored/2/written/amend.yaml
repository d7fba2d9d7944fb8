questions:
  1a: {points: 2}
students:
  008:
    1c: {mark: 0.5, comment: Right method.}
