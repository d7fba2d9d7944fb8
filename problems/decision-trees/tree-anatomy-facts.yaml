format: 2
id: tree-anatomy-facts
title: The parts of a tree, and how it is built
skills: [tree.growing-concepts]
difficulty: 1

about: decision trees and their growth

claims:
  - fact: The leaves of a decision tree are also called its terminal nodes.
    myth: The leaves of a decision tree are also called its internal nodes.
    why: A path ends at a leaf. The internal nodes are those that are split.
    reading: ISLR 8.1.1
    apart: [names]
  - fact: A point at which a tree divides the predictor space is called an internal node.
    myth: A point at which a tree divides the predictor space is called a terminal node.
    why: Internal nodes ask the questions, and terminal nodes make the predictions.
    reading: ISLR 8.1.1
    apart: [names]
  - fact: A decision tree is usually drawn with its leaves at the bottom.
    myth: A decision tree is usually drawn with its leaves at the top.
    why: The tree is drawn upside down, so it is read downwards from the root.
    reading: ISLR 8.1.1
  - fact: A regression tree is a tree whose response is quantitative.
    myth: A regression tree is a tree whose predictors are all quantitative.
    why: The response decides the kind of tree. Either kind can use numeric and categorical predictors.
    reading: ISLR 8.1.2
    apart: [kind]
  - fact: A classification tree is a tree whose response is qualitative.
    myth: A classification tree is a tree whose predictors are all qualitative.
    why: The tree predicts a class, and may use numeric predictors to do so.
    reading: ISLR 8.1.2
    apart: [kind]
  - fact: Recursive binary splitting is used because searching every partition is too slow.
    myth: Recursive binary splitting is used because searching every partition is too prone to bias.
    why: There are far too many partitions to score, so the tree is built one split at a time.
    reading: ISLR 8.1.1
  - fact: At each step, recursive binary splitting searches over both the predictor and the cut point.
    myth: At each step, recursive binary splitting searches over the predictor, with the cut point at its median.
    why: Each cut on each predictor is scored, and the best pair is taken.
    reading: ISLR 8.1.1
  - fact: One step of recursive binary splitting divides one of the existing regions in two.
    myth: One step of recursive binary splitting divides each of the existing regions in two.
    why: A split belongs to one node, so its line stops at the edges of that node's region.
    reading: ISLR 8.1.1
    apart: [step]
  - fact: In recursive binary splitting on numeric predictors, each split compares one predictor with a cut point.
    myth: >-
      In recursive binary splitting on numeric predictors, each split compares a weighted sum of the predictors
      with a cut point.
    why: That is why the regions are boxes, with sides parallel to the axes.
    reading: ISLR 8.1.3
  - fact: A common stopping rule ends the splitting of a node when it holds too few observations.
    myth: A common stopping rule ends the splitting of a node when it holds too many observations.
    why: Nodes shrink as the tree grows, and a very small one is not worth dividing.
    reading: ISLR 8.1.1
  - fact: A regression tree chooses each split to minimise the RSS on the training data.
    myth: A regression tree chooses each split to minimise the RSS on the test data.
    why: Only the training data are used to grow a tree. Held-out data serve to judge it.
    reading: ISLR 8.1.1
  - fact: >-
      Two new observations that reach the same leaf of a regression tree get the same prediction, even if their
      predictor values differ.
    myth: >-
      Two new observations that reach the same leaf of a regression tree get different predictions if their
      predictor values differ.
    why: A leaf holds one number, the mean of its training responses.
    reading: ISLR 8.1.1
  - fact: Some partitions of a square into rectangles cannot be obtained by recursive binary splitting.
    myth: Any partition of a square into rectangles can be obtained by recursive binary splitting.
    why: The first split must cross the whole square, and some partitions have no such line.
    reading: ISLR 8.1.1
  - fact: A split on a categorical predictor with four levels gives two branches in recursive binary splitting.
    myth: A split on a categorical predictor with four levels gives four branches in recursive binary splitting.
    why: Some of the levels go left, and the rest go right.
    reading: ISLR 8.1.2

ask:
  - claims: any
    hints: Picture a small tree beside its partition, and grow it one split at a time.

lesson: A tree divides the predictor space into boxes from the top down, and makes one prediction in each.
