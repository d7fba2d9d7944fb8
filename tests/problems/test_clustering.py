from itertools import permutations

import numpy as np
from scipy import optimize
from scipy.cluster import hierarchy
from scipy.spatial.distance import cdist, pdist, squareform
from sklearn import metrics
from sklearn.cluster import KMeans
from sklearn.neighbors import NearestNeighbors

from tests.problems.recompute import recomputes


def heights(dissimilarities, method):
    return hierarchy.linkage(squareform(dissimilarities), method)[:, 2]


def plotted(tree):
    """A plotted dendrogram as a scipy linkage matrix."""
    sizes = [1] * (len(tree) + 1)
    for first, second, _ in tree:
        sizes.append(sizes[int(first) - 1] + sizes[int(second) - 1])
    return np.column_stack([tree - [1, 1, 0], sizes[len(tree) + 1 :]])


@recomputes("kmeans-to-convergence")
def test_kmeans_to_convergence(g):
    model = KMeans(2, init=[[g.c1], [g.c2]], n_init=1, tol=0).fit(g.x.reshape(-1, 1))
    return {"m_U": model.cluster_centers_.max(), "W": model.inertia_}


@recomputes("within-variation-pairs")
def test_within_variation_pairs(g):
    """Work from the centroids of the points behind the table, and from the stated definition."""
    points = np.column_stack([g.x, g.y])

    def objective(split):
        by_centroids = sum(2 * len(c) * c.var(axis=0).sum() for c in np.split(points, [split]))
        clusters = range(split), range(split, 6)
        by_pairs = sum(g.D[pair] / len(c) for c in clusters for pair in permutations(c, 2))
        assert np.isclose(by_centroids, by_pairs)
        return by_centroids

    return {"before": objective(4), "change": objective(3) - objective(4)}


@recomputes("kmeans-elbow-rule", seeds=30)
def test_kmeans_elbow_rule(g):
    """The rule stops where unexplained variation plus a charge for each cluster is least."""
    unexplained = g.W / g.W.max()
    return {
        "explained": 1 - unexplained[2],
        "chosen": g.K[np.argmin(unexplained + g.hurdle * g.K)],
    }


@recomputes("linkage-from-points")
def test_linkage_from_points(g):
    first, second = np.split(np.column_stack([g.xs, g.ys]), [3])
    return {
        "complete": cdist(first, second).max(),
        "centroid": pdist([first.mean(axis=0), second.mean(axis=0)])[0],
        "average": cdist(first, second).mean(),
    }


@recomputes("average-linkage-finish", seeds=20)
def test_average_linkage_finish(g):
    """Expand each cluster into that many identical hospitals, and cluster the hospitals."""
    home = np.repeat(np.arange(4), g.size.astype(int))
    *_, height, last = heights(g.D[np.ix_(home, home)], "average")
    return {"height": height, "last": last}


@recomputes("fusion-heights", seeds=30)
def test_fusion_heights(g):
    *_, third, fourth = heights(g.D, g.linkage)
    return {"h3": third, "h4": fourth}


@recomputes(
    "dendrogram-cut",
    seeds=30,
    own=["cut=0 K=1", "cut=5", "cut=12.25 K=7 asked=W"],
    refused={"K=9": "1 to 8 clusters", "asked=Z": "P to W"},
)
def test_dendrogram_cut(g):
    tree = plotted(g.tree)
    labels = hierarchy.fcluster(tree, g.K, "maxclust")
    return {
        "clusters": hierarchy.fcluster(tree, g.cut, "distance").max(),
        "size": np.sum(labels == labels[g.agency == g.asked]),
    }


@recomputes("dendrogram-missing-entry", seeds=20)
def test_dendrogram_missing_entry(g):
    """Search for the entry with which scipy reproduces the plotted heights."""

    def heights_with(entry):
        filled = g.D.copy()
        filled[0, 4] = filled[4, 0] = entry
        return heights(filled, "average")

    entry = optimize.brentq(lambda d: heights_with(d)[-1] - g.tree[-1, 2], 6.1, 15)
    assert np.allclose(heights_with(entry), np.round(g.tree[:, 2]))
    return {"d_PT": entry}


@recomputes("nearest-after-scaling")
def test_nearest_after_scaling(g):
    scaled = (np.column_stack([[g.x_0, *g.x], [g.y_0, *g.y]]) - [450, 30]) / [g.s_x, g.s_y]
    (distances,), (ranking,) = NearestNeighbors().fit(scaled[1:]).kneighbors(scaled[:1])
    return {"d_P": distances[ranking == 0][0], "nearest": g.building[ranking[0]]}


@recomputes("correlation-dissimilarity")
def test_correlation_dissimilarity(g):
    (between,) = pdist([g.x, g.y], "correlation")
    tree = hierarchy.linkage([between, g.d_PR, g.d_QR], "average")
    return {"d_PQ": between, "height": tree[-1, 2]}


@recomputes("kmeans-step")
def test_kmeans_step(g):
    points = np.column_stack([g.x, g.y])
    start = np.array([points[g.cluster == k].mean(axis=0) for k in (1, 2)])
    moved = metrics.pairwise_distances_argmin(points, start) + 1 != g.cluster
    after = KMeans(2, init=start, n_init=1, max_iter=1).fit(points).cluster_centers_
    return {"movers": g.policy[moved], "x_new": after[0, 0]}
