test_that("both statistics agree with the oracle", {
  withr::local_seed(1)
  for (m in c(40, 70, 200)) {
    edges <- random_edges(60, m)
    hops <- oracle_hops(edges)
    modules <- random_modules(edges, c(1:30, 60))
    found <- module_localization(edges, modules, n_perm = 0)
    expect_equal(found$lcc, unname(vapply(modules, oracle_lcc, 0, hops = hops)))
    expect_equal(found$distance, unname(vapply(modules, oracle_distance, 0, hops = hops)))
    alone <- function(set) sum(vapply(set, \(i) oracle_unreachable(hops, i, setdiff(set, i)), 0))
    expect_equal(found$n_unreachable, unname(vapply(modules, alone, 0)))
  }
})

test_that("the null matches the exact one, from all subsets", {
  withr::local_seed(2)
  edges <- random_edges(13, 18)
  hops <- oracle_hops(edges)
  modules <- random_modules(edges, c(2, 4, 7))
  found <- module_localization(edges, modules, n_perm = 2e5)
  for (i in seq_along(modules)) {
    subsets <- utils::combn(rownames(hops), found$size[i], simplify = FALSE)
    lcc <- vapply(subsets, oracle_lcc, 0, hops = hops)
    distance <- stats::na.omit(vapply(subsets, oracle_distance, 0, hops = hops))
    spread <- function(x) sqrt(mean((x - mean(x))^2))
    expected <- c(
      lcc_mean = mean(lcc), lcc_sd = spread(lcc), lcc_p = mean(lcc >= found$lcc[i]),
      distance_mean = mean(distance), distance_sd = spread(distance),
      distance_p = mean(distance <= found$distance[i])
    )
    actual <- unlist(found[i, names(expected)])
    expect_equal(is.na(actual), is.na(expected))
    expect_lt(max(abs(actual - expected), na.rm = TRUE), 0.012)
  }
})

test_that("results depend on neither threads, row order nor the other modules", {
  withr::local_seed(3)
  for (edges in list(random_edges(300, 400), data.frame(from = paste(1:299), to = paste(2:300)))) {
    modules <- random_modules(edges, c(2, 7, 7, 40, 150, 0, 1, 300))
    for (null in c("degree", "uniform")) {
      test <- function(edges, modules, ..., seed = 1) {
        seeded(module_localization(edges, modules, 300, null, ...), seed)
      }
      all <- test(edges, modules)
      reordered <- shuffled(edges)
      expect_identical(test(reordered, modules, threads = 1), all)
      own <- grep("^module$|_fdr$", names(all), value = TRUE, invert = TRUE)
      for (i in seq_along(modules)) {
        alone <- test(edges, list(renamed = modules[[i]]))
        expect_identical(columns_of(alone, own), columns_of(all[i, ], own))
      }
      expect_false(identical(test(edges, modules, seed = 2), all))
    }
  }
})

test_that("a complete graph has no z, and a p of 1", {
  found <- module_localization(complete_edges(8), c("n1", "n2", "n3"), n_perm = 50)
  expect_identical(c(found$lcc_z, found$distance_z), c(NA_real_, NA_real_))
  expect_equal(c(found$lcc_p, found$distance_p, found$lcc_sd), c(1, 1, 0))
})

test_that("empty and one-gene modules keep their rows, and stay out of the FDR", {
  modules <- list(empty = character(), one = 1, run = 1:6)
  found <- seeded(module_localization(path_edges(9999), modules, n_perm = 99))
  expect_equal(found$lcc, c(NA, 1, 6))
  expect_identical(found$distance, c(NA, NA, 1))
  expect_equal(found$lcc_p, c(NA, 1, 0.01))
  expect_equal(found$lcc_fdr, c(NA, 1, 0.02))
  expect_equal(found$distance_fdr, c(NA, NA, 0.01))
  expect_equal(nrow(module_localization(path_edges(9), list())), 0)
  expect_output(print(found), "99 degree-matched draws.*distance_z")
})

test_that("Menche's 299 localizations reproduce", {
  published <- menche_table("DataS3_localization")
  found <- seeded(quietly(module_localization(menche_edges(), menche_diseases(), 1e4, "uniform")))
  found <- found[match(published[[1]], found$module), ]
  expect_equal(nrow(found), 299)
  expect_identical(found$lcc, as.integer(published[[3]]))
  expect_lt(max(abs(found$distance - as.numeric(published[[5]]))), 1e-10)
  expect_gt(stats::cor(found$lcc_z, as.numeric(published[[4]])), 0.998)
})

test_that("the null distribution is the one behind the test, under either null", {
  edges <- seeded(random_edges(400, 500))
  modules <- seeded(random_modules(edges, c(3, 40)))
  for (null in c("uniform", "degree")) {
    test <- seeded(module_localization(edges, modules, 500, null))
    draws <- seeded(module_null(edges, modules, 500, null))
    alone <- seeded(module_null(edges, modules[2], 500, null, threads = 1))
    expect_identical(alone, draws[501:1000, ])
    by_module <- function(x, f) as.vector(tapply(x, draws$module, \(x) f(stats::na.omit(x))))
    p_value <- function(extreme) (sum(extreme) + 1) / (length(extreme) + 1)
    expect_equal(test$lcc_p, by_module(draws$lcc >= draws$lcc_observed, p_value))
    expect_equal(test$distance_p, by_module(draws$distance <= draws$distance_observed, p_value))
    expect_equal(test$distance_mean, by_module(draws$distance, mean))
    expect_equal(test$distance_sd, by_module(draws$distance, stats::sd))
  }
})

# Large sets are measured 256 at a time, by a kernel of their own.
swept_networks <- function() {
  hubs <- igraph::sample_pa(300, m = 2, directed = FALSE)
  clique <- igraph::make_full_graph(25)
  tail <- igraph::make_ring(250, circular = FALSE)
  parts <- list(
    hubs = hubs + igraph::make_ring(12) + igraph::make_empty_graph(5, directed = FALSE),
    two_cores = clique + clique + clique + tail,
    long_tail = igraph::add_edges(igraph::permute(tail, sample(250)) + clique, c(1, 251)),
    star = igraph::make_star(300, "undirected")
  )
  lapply(parts, function(graph) {
    nodes <- seq_len(igraph::vcount(graph))
    ends <- rbind(igraph::as_edgelist(graph), cbind(nodes, nodes))
    data.frame(from = paste0("n", ends[, 1]), to = paste0("n", ends[, 2]), weight = 1)
  })
}

test_that("a large set's draws agree with the oracle", {
  withr::local_seed(11)
  for (edges in swept_networks()) {
    hops <- oracle_hops(edges)
    for (members in random_modules(edges, c(60, 120, 270))) {
      # With no other nodes to draw, every draw is the set itself.
      drawn <- module_null(edges, members, 512, "uniform", background = members)
      expect_equal(unique(drawn$lcc), oracle_lcc(hops, members))
      expect_equal(unique(drawn$distance), oracle_distance(hops, members))
    }
  }
})

test_that("a large set has the same draws alone as among sets of every smaller size", {
  withr::local_seed(12)
  for (edges in swept_networks()) {
    modules <- random_modules(edges, 1:130)
    among <- seeded(module_null(edges, modules, 300, "uniform", threads = 1))
    for (few in list(130, c(5, 60, 130))) {
      alone <- seeded(module_null(edges, modules[few], 300, "uniform", threads = 1))
      same <- among[among$module %in% names(modules)[few], ]
      expect_identical(alone[c("lcc", "distance")], same[c("lcc", "distance")], ignore_attr = TRUE)
    }
  }
})
