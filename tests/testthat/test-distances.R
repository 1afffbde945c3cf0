test_that("hops agree with the oracle, across batches and for either shape", {
  withr::local_seed(1)
  for (n in c(2, 30, 300)) {
    edges <- random_edges(n)
    expected <- oracle_hops(edges)
    expected[is.infinite(expected)] <- NA
    storage.mode(expected) <- "integer"
    expect_identical(network_distances(edges), expected)
    few <- sample(rownames(expected), 2)
    expect_identical(network_distances(edges, from = few), expected[few, ])
    expect_identical(network_distances(shuffled(edges), to = few, threads = 1), expected[, few])
  }
})

test_that("dense networks agree with igraph", {
  graph <- seeded(igraph::sample_gnp(400, 0.2))
  hops <- network_distances(graph, 1:400, 1:400)
  expect_equal(hops, igraph::distances(graph), ignore_attr = TRUE)
})

test_that("paths longer than a byte, and networks past 16 bits, are right", {
  expect_equal(network_distances(path_edges(300), 1:300, 1:300), abs(outer(1:300, 1:300, `-`)),
    ignore_attr = TRUE
  )
  long <- network_distances(rbind(path_edges(1500), c(0, 0)), 1:1500, 1500:0)
  expect_true(identical(unname(long), cbind(abs(outer(1:1500, 1500:1, `-`)), NA)))
  ring <- data.frame(from = 1:70000, to = c(2:70000, 1))
  expect_equal(c(network_distances(ring, 1, 1:70000)), pmin(0:69999, 70000:1))
})

test_that("searches that go one by one on long paths agree with igraph, for nodes and sets", {
  withr::local_seed(2)
  # A long path with a few shortcuts, a short one, and a lone node.
  edges <- rbind(path_edges(1500)[-1450, ], c(0, 0), c(100, 140), c(700, 705), c(1000, 1200))
  hops <- igraph::distances(igraph::graph_from_data_frame(edges, directed = FALSE))
  found <- network_distances(edges, rownames(hops), colnames(hops), threads = 1) + 0
  expect_true(identical(replace(found, is.na(found), Inf), hops))

  modules <- lapply(random_modules(edges, rep(2:3, 150)), as.character)
  pairs <- module_separation(edges, modules, threads = 1)
  pairs <- pairs[sample(nrow(pairs), 300), ]
  expect_equal(pairs$d_ab, for_pairs(pairs, modules, \(a, b) oracle_between(hops, a, b)))
  expect_equal(pairs$d_aa, for_pairs(pairs, modules, \(a, b) oracle_distance(hops, a)))
})

test_that("unknown IDs are left out and can be retrieved", {
  expect_warning(hops <- network_distances(path_edges(3), c(3, 9, 1, 3), 1), "\"9\"")
  expect_equal(hops[, 1], c(`3` = 2L, `1` = 0L))
  expect_equal(unmapped_ids(hops)$entity, "9")
  expect_equal(dim(network_distances(path_edges(3), character())), c(0, 3))
})

test_that("hops on the interactome agree with igraph", {
  graph <- igraph::graph_from_data_frame(menche_edges(), directed = FALSE)
  ids <- igraph::V(graph)$name
  from <- seeded(sample(ids, 300))
  expected <- igraph::distances(graph, from, weights = NA)
  expected[is.infinite(expected)] <- NA
  expect_true(identical(network_distances(graph, from, ids) + 0, expected))
})
