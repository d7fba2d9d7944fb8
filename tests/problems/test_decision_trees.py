from itertools import combinations, product

import numpy as np
import pytest
import statsmodels.api as sm
from scipy import optimize, stats
from sklearn import metrics
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

from tests.problems.recompute import near, recomputes

SQUARE = ((0, 10), (0, 10))


def leaf_of(tree, case):
    """A tree is (predictor, cut, below, not below), or a leaf."""
    while isinstance(tree, tuple):
        predictor, cut, below, rest = tree
        tree = below if case[predictor] < cut else rest
    return tree


def crossing_lines(g, box):
    """The drawn lines that run right across a box, as (axis, cut)."""
    for xs, ys in zip(zip(g.x0, g.x1, strict=True), zip(g.y0, g.y1, strict=True), strict=True):
        for axis, (fixed, along) in enumerate([(xs, ys), (ys, xs)]):
            inside = fixed[0] == fixed[1] and box[axis][0] < fixed[0] < box[axis][1]
            if inside and min(along) <= box[1 - axis][0] and max(along) >= box[1 - axis][1]:
                yield axis, fixed[0]


def tree_from_plot(g, box=SQUARE):
    """The one tree that draws the plotted partition, with the plotted labels as its leaves."""
    lines = list(crossing_lines(g, box))
    if not lines:
        (left, right), (low, high) = box
        inside = (left < g.x_mid) & (g.x_mid < right) & (low < g.y_mid) & (g.y_mid < high)
        return g.region[inside].item()
    ((axis, cut),) = lines
    halves = (box[axis][0], cut), (cut, box[axis][1])
    boxes = [(box[0], half) if axis else (half, box[1]) for half in halves]
    return axis, cut, *(tree_from_plot(g, part) for part in boxes)


def leaves_under(tree):
    return leaves_under(tree[2]) + leaves_under(tree[3]) if isinstance(tree, tuple) else [tree]


def sample_with(n, mean, squares):
    """Responses with this count, mean and sum of squares about the mean."""
    return mean + stats.zscore(np.arange(n)) * np.sqrt(squares / n)


def within(groups):
    """The residual sum of squares of a regression on the groups' indicators."""
    design = np.repeat(np.eye(len(groups)), list(map(len, groups)), axis=0)
    return sm.OLS(np.concatenate(groups), design).fit().ssr


def classes(counts):
    return np.repeat(np.arange(len(counts)), np.rint(counts).astype(int))


def two_class_leaves(sizes, events):
    """One row for each observation: its leaf, and its class."""
    y = [classes([n - k, k]) for n, k in zip(sizes, events, strict=True)]
    return classes(sizes).reshape(-1, 1), np.concatenate(y)


def deviance(model, x, y):
    return 2 * metrics.log_loss(y, model.predict_proba(x), normalize=False)


def impurity_left(model):
    """The size-weighted impurity of a fitted tree's leaves."""
    tree = model.tree_
    leaves = tree.children_left < 0
    return np.average(tree.impurity[leaves], weights=tree.n_node_samples[leaves])


def switch_point(still_best, low, high):
    return optimize.bisect(lambda alpha: still_best(alpha) - 0.5, low, high, xtol=1e-9)


@recomputes("tree-pure-premium", seeds=30)
def test_tree_pure_premium(g):
    frequency = (0, g.young, (1, g.far, g.f1, g.f2), (1, g.far, g.f3, g.f4))
    severity = (2, g.dear, g.s1, (0, g.senior, g.s2, g.s3))
    now, renewal = (
        leaf_of(frequency, driver) * leaf_of(severity, driver)
        for driver in [(g.age, g.miles, g.value), (g.age + 1, g.miles, g.value - g.fall)]
    )
    return {"P_now": now, "change": renewal - now}


@recomputes("tree-lapse-ranking", seeds=30)
def test_tree_lapse_ranking(g):
    tree = (0, g.rise_cut, (1, g.new_cut, 0, 1), (1, g.loyal_cut, (2, g.age_cut, 2, 3), 4))
    reached = [[leaf_of(tree, case)] for case in zip(g.rise, g.tenure, g.age, strict=True)]
    model = DecisionTreeClassifier().fit(*two_class_leaves(g.lapsed + g.renewed, g.lapsed))
    chance = model.predict_proba(reached)[:, 1]
    return {"first": chance[0], "likeliest": g.policy[chance == chance.max()]}


@recomputes("tree-match-partition", seeds=60)
def test_tree_match_partition(g):
    def yes_first(tree):
        if not isinstance(tree, tuple):
            return tree
        axis, cut, *sides = tree
        return axis, cut, *map(yes_first, sides[:: 1 if (g.x_sign, g.y_sign)[axis] == "<" else -1])

    tree = yes_first(tree_from_plot(g))
    assert [tree[0], tree[2][0], tree[3][0], tree[3][2][0]] == [0, 1, 1, 0]
    return {"t3": tree[3][1], "match": leaves_under(tree)[int(g.k) - 1]}


@recomputes("tree-partition-root", seeds=60)
def test_tree_partition_root(g):
    def cells(box):
        for axis, cut in crossing_lines(g, box):
            halves = (box[axis][0], cut), (cut, box[axis][1])
            return sum(cells((box[0], half) if axis else (half, box[1])) for half in halves)
        return 1

    if cells(SQUARE) != 5:
        return {"root": "none"}
    offered = list(zip([0, 0, 1, 1], g.cut, strict=True))
    labels = ["first", "second", "third", "fourth"]
    return {"root": [labels[offered.index(line)] for line in crossing_lines(g, SQUARE)]}


@recomputes("tree-prune-partition", seeds=20)
def test_tree_prune_partition(g):
    def prunings(tree):
        yield [leaves_under(tree)]
        if isinstance(tree, tuple):
            yield from (a + b for a, b in product(prunings(tree[2]), prunings(tree[3])))

    rows = zip(g.letters, g.policies, g.means, strict=True)
    costs = {region: sample_with(n, mean, 500) for region, n, mean in rows}
    tree = tree_from_plot(g)
    (pruned,) = (leaves for leaves in prunings(tree) if len(leaves) == 3)
    merged = [np.concatenate([costs[region] for region in leaf]) for leaf in pruned]
    reached = [leaf_of(tree, (g.x_new, g.y_new)) in leaf for leaf in pruned].index(True)
    return {"pooled": merged[reached].mean(), "rise": within(merged) - within([*costs.values()])}


@recomputes("tree-summary-deviance")
def test_tree_summary_deviance(g):
    """The key comes from the printed digits, so it is near the fit to the claims behind them."""
    x, y = two_class_leaves(g.size, g.found)
    model, root = DecisionTreeClassifier().fit(x, y), DecisionTreeClassifier().fit(0 * x, y)
    assert (y.sum(), (model.predict(x) != y).sum()) == (g.fraud, g.wrong)
    left = deviance(model, x, y)
    return {"D": near(left, 0.3), "explained": near(1 - left / deviance(root, x, y), 5e-4)}


@recomputes("tree-listing-classes")
def test_tree_listing_classes(g):
    starred = [2, 3, 5, 6]
    x, y = two_class_leaves(g.N[starred], (g.N * g.p_yes)[starred])
    model = DecisionTreeClassifier().fit(x, y)
    return {"error": 1 - model.score(x, y), "RMD": near(deviance(model, x, y) / (len(y) - 4), 3e-4)}


@recomputes("tree-listing-regression")
def test_tree_listing_regression(g):
    """Search for the node 5 that gives node 2 its printed mean and deviance."""
    node_4 = sample_with(g.n_4, g.m_4, g.D_4)

    def node_5(guess):
        return sample_with(g.n_2 - g.n_4, guess[0], guess[1] ** 2)

    def misfit(guess):
        parent = np.concatenate([node_4, node_5(guess)])
        return parent.mean() - g.m_2, parent.var() * len(parent) - g.D_2

    found = node_5(optimize.root(misfit, [g.m_2, 20]).x)
    others = sample_with(g.n_6, g.level[2], g.D_6), sample_with(g.n_7, g.level[3], g.D_7)
    return {"m_5": found.mean(), "RMD": within([node_4, found, *others]) / (g.n - 4)}


@recomputes("tree-cv-curve", seeds=30)
def test_tree_cv_curve(g):
    assert np.all(np.diff(g.training) < 0)
    assert np.sum(g.cv <= g.folds.mean()) == 1
    limit = g.folds.mean() + stats.sem(g.folds)
    chosen = next(size for size, error in zip(g.leaves, g.cv, strict=True) if error <= limit)
    return {"limit_cv": limit, "chosen": chosen}


@recomputes("tree-cv-output", seeds=20)
def test_tree_cv_output(g):
    """Solve for the sums of squares that make neighbouring subtrees tie at each k."""

    def gaps(rss):
        before, after = rss[:-1] + g.k * g.size[:-1], rss[1:] + g.k * g.size[1:]
        return [rss[0] - g.RSS_full, *(after - before)]

    rss = optimize.root(gaps, np.full(len(g.size), g.RSS_full)).x
    assert np.all(np.diff(g.k) > 0)
    assert np.all(rss < g.dev)
    _, leaves, fit = min(zip(g.dev, g.size, rss, strict=True))
    return {"leaves": leaves, "RSS": fit}


@recomputes("tree-cv-folds", seeds=30)
def test_tree_cv_folds(g):
    """Keep adding leaves while each one saves more than it costs."""
    best = g.alpha[np.sum([g.fold1, g.fold2, g.fold3], axis=0).argmin()]
    savings = -np.diff(g.RSS)
    assert np.all(np.diff(savings) < 0)
    return {"best": best, "size": 1 + np.sum(savings > best)}


@recomputes("tree-node-impurity")
def test_tree_node_impurity(g):
    y = classes(g.count)
    x = np.zeros((len(y), 1))
    node = DecisionTreeClassifier().fit(x, y)
    return {
        "error": 1 - node.score(x, y),
        "entropy": stats.entropy(g.count),
        "gini": impurity_left(node),
    }


@recomputes("tree-entropy-from-gini")
def test_tree_entropy_from_gini(g):
    """Try every way to share the misclassified policies between two classes."""
    n, wrong = int(g.n), round(g.n * g.E)
    nodes = [(n - wrong, wrong - k, k) for k in range(wrong // 2 + 1)]
    (node,) = (
        (a, b, c) for a, b, c in nodes if 2 * (a * b + a * c + b * c) == pytest.approx(g.G * n * n)
    )
    assert node[0] == max(node)
    return {"fewest": min(node), "entropy": stats.entropy(node)}


@recomputes("tree-split-gini")
def test_tree_split_gini(g):
    y = classes([g.n - g.F, g.F])
    flags = [
        np.concatenate([np.arange(g.n - g.F) < size - fraud, np.arange(g.F) < fraud])
        for size, fraud in zip(g.n_L, g.F_L, strict=True)
    ]
    stump = DecisionTreeClassifier(max_depth=1, random_state=0).fit(np.column_stack(flags), y)
    return {"best": g.flag[stump.tree_.feature[0]], "lowest": impurity_left(stump)}


@recomputes("tree-entropy-gain")
def test_tree_entropy_gain(g):
    """The fall in entropy is the mutual information of the branch and the class."""
    monthly = g.n * g.w
    lapses = [monthly * g.p_L, g.n * g.p - monthly * g.p_L]
    x, y = two_class_leaves([monthly, g.n - monthly], lapses)
    return {"p_R": y[x[:, 0] == 1].mean(), "gain": metrics.mutual_info_score(x[:, 0], y)}


@recomputes("tree-split-territory")
def test_tree_split_territory(g):
    """Try every grouping, with no ranking of the territories."""
    y = np.concatenate([sample_with(n, m, 900) for n, m in zip(g.claims, g.cost, strict=True)])
    sides = [np.isin(classes(g.claims), left) for k in (1, 2) for left in combinations(range(4), k)]
    return {"most": within([y]) - min(within([y[side], y[~side]]) for side in sides)}


@recomputes("tree-alpha-range", seeds=20)
def test_tree_alpha_range(g):
    def best(alpha):
        return min((rss + alpha * size, size) for size, rss in zip(g.leaves, g.RSS, strict=True))

    inside = next(alpha for alpha in range(1000) if best(alpha)[1] == g.T)
    upper = switch_point(lambda alpha: best(alpha)[1] == g.T, inside, 5000)
    return {"lowest": best(g.alpha)[0], "upper": upper}


@recomputes("tree-weakest-link", seeds=30)
def test_tree_weakest_link(g):
    """Score all seven subtrees."""
    left, right = [[g.R_B], [*g.R[:2]]], [[g.R_C], [g.R[2], g.R_D], [*g.R[2:]]]
    subtrees = [[g.R_A], *(a + b for a, b in product(left, right))]

    def best(alpha):
        return min((sum(leaves) + alpha * len(leaves), len(leaves)) for leaves in subtrees)

    first = switch_point(lambda alpha: best(alpha)[1] == 5, 0, 5000)
    return {"first": first, "lowest": best(g.alpha)[0]}


@recomputes("tree-leaf-votes", seeds=20)
def test_tree_leaf_votes(g):
    tree = (0, g.score_cut, 1, (1, g.debt_cut, 2, 3))
    x = [[leaf_of(tree, loan)] for loan in zip(g.score, g.debt, strict=True)]
    return {"error": 1 - DecisionTreeClassifier().fit(x, g.y).score(x, g.y)}


@recomputes("tree-holdout-error", seeds=20)
def test_tree_holdout_error(g):
    training, test = (np.digitize(x, [g.c1, g.c2]).reshape(-1, 1) for x in (g.x, g.x_test))
    predicted = DecisionTreeRegressor().fit(training, g.y).predict(test)
    return {"MSE": metrics.mean_squared_error(g.y_test, predicted)}


@recomputes("tree-split-rss")
def test_tree_split_rss(g):
    sides = {c: (g.x < c).reshape(-1, 1) for c in g.cuts}
    stumps = {c: DecisionTreeRegressor().fit(side, g.y) for c, side in sides.items()}
    errors = {c: metrics.mean_squared_error(g.y, stumps[c].predict(sides[c])) for c in g.cuts}
    best = min(errors, key=errors.get)
    prediction = stumps[best].predict([[g.x_new < best]])[0]
    return {"best": best, "lowest": errors[best] * len(g.y), "prediction": prediction}
