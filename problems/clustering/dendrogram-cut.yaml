format: 1
id: dendrogram-cut
title: Cutting a dendrogram
skills: [cluster.dendrogram]
difficulty: 2

given:
  letters: [P, Q, R, S, T, U, V, W]
  agency: {formula: sample(letters)}
  # Points on a line fuse, under single linkage, at the gaps between neighbours.
  gaps: {from: 1, to: 10, size: 7, distinct: true}
  tree: {formula: 'merges(dist(cumsum(join(0, gaps))), "single")'}
  h: {formula: sort(gaps), unstated: true, is: nonnegative}
  below: {from: 2, to: 5}
  cut: {formula: "h[below] + 0.5", is: nonnegative}
  K: {from: 3, to: 4, is: count}
  i: {from: 2, to: 7}
  asked: {formula: "agency[i]"}
  others: {formula: "agency[(1:8) != i]", unstated: true}
  joins:
    formula: "[max(gaps[min(i, j):(max(i, j) - 1)]) for j in which((1:8) != i)]"
    unstated: true
    is: nonnegative

prefer:
  - size >= 2

text: |
  Eight agencies have been clustered hierarchically. Every fusion is at a whole-number height.

  {dendrogram}

exhibits:
  dendrogram:
    plot:
      - dendrogram: [tree, agency]
    y: Height

steps:
  above:
    symbol: undone
    formula: h[h > cut]
    why: The fusions are at heights {h}. A cut at {cut} undoes those above it.
  clusters:
    is: count
    formula: len(above) + 1
    why: The whole tree is one cluster, and undoing a fusion adds one more.
    mistakes:
      - formula: len(above)
        says: That counts the fusions above the cut. The cut crosses one more branch than that.
      - formula: 7 - len(above)
        when: len(above) != 3
        says: That counts the fusions below the cut, not the branches that it crosses.
  top:
    symbol: h_kept
    formula: h[8 - K]
    why: Each fusion removes one cluster from the eight, so {K} clusters remain just above this height.
    mistakes:
      - formula: h[7 - K]
        when: any(joins = h[8 - K])
        says: That cut is one fusion too low, and leaves one cluster too many.
      - formula: h[9 - K]
        when: any(joins = h[9 - K])
        says: That cut is one fusion too high, and leaves one cluster too few.
  fellows:
    symbol: joined
    formula: others[joins <= top]
    why: >-
      Follow the branch up from {asked} as far as that height, and collect every leaf that has joined it.
      Being next to {asked} along the bottom counts for nothing.
  size:
    is: count
    formula: len(fellows) + 1
    why: The cluster holds these and {asked} itself.
    mistakes:
      - formula: len(fellows)
        says: Count {asked} itself too.

ask:
  - {step: clusters, prompt: "How many clusters does a cut at height {cut} give?"}
  - step: size
    prompt: >-
      The tree is cut so as to give {K} clusters. How many agencies are in the cluster that holds {asked},
      counting {asked} itself?

lesson: A cut gives one cluster for each branch that it crosses.
