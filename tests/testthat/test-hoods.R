test_that("neighborhoods agree with the oracle, with ties, weights and both rules", {
  withr::local_seed(1)
  for (case in 1:40) {
    edges <- random_edges(30, m = sample(c(40, 150), 1), n_weights = sample(c(1, 3, 1000), 1))
    labeled <- sample(node_ids(edges), sample(5:25, 1))
    values <- list(1, 1:3, c(0.1, 0.7, pi))[[case %% 3 + 1]]
    scores <- stats::setNames(sample(values, 30, TRUE)[seq_along(labeled)], labeled)
    alpha <- c(0, 0.3, 0.5, 0.8, 1)[case %% 5 + 1]
    for (rule in c("entities", "labels")) {
      found <- hoods(edges, scores, alpha, rule)
      expected <- oracle_hoods(edges, scores, alpha, rule)
      columns <- columns_of(found, names(expected[[1]]))
      expect_equal(lapply(seq_len(nrow(found)), \(i) lapply(columns, `[[`, i)), expected)
    }
  }
})

test_that("long lists of candidates are ranked as the oracle does", {
  withr::local_seed(2)
  edges <- random_edges(120, m = 2000, n_weights = 50)
  scores <- stats::setNames(rep(1, 50), sample(node_ids(edges), 50))
  expect_gt(length(oracle_candidates(oracle_weights(edges), scores, 0.8)), 600)
  expected <- oracle_hoods(edges, scores, 0.8)
  expect_equal(hoods(edges, scores)$members, lapply(expected, `[[`, "members"))
})

test_that("the same scores in another order tie, and the first seed wins", {
  # Added from the left, 0.1 + 0.2 + 0.3 exceeds 0.3 + 0.2 + 0.1.
  edges <- data.frame(from = c("A", "B", "A"), to = c("B", "C", "C"), weight = c(2, 2, 1))
  expect_equal(hoods(edges, c(A = 0.3, B = 0.2, C = 0.1), alpha = 0)$seed, "A")
})

test_that("results depend on neither threads, row order nor the other contexts", {
  withr::local_seed(3)
  edges <- random_edges(200, 1000)
  labels <- random_modules(edges, c(30, 5, 0, 1, 60))
  all <- hoods(edges, labels)
  expect_identical(hoods(shuffled(edges), lapply(labels, rev), threads = 1), all)
  expect_identical(hoods(edges, labels["m005"]), all[all$context == "m005", ])
})

test_that("max_entities ends the list with the neighborhood that reaches it", {
  edges <- seeded(random_edges(200, 1000))
  labels <- seeded(random_modules(edges, 40))
  all <- hoods(edges, labels)
  for (limit in all$total_entities[3] + 0:1) {
    last <- which(all$total_entities >= limit)[1]
    expect_identical(hoods(edges, labels, max_entities = limit), all[seq_len(last), ])
  }
  expect_identical(hoods(edges, labels, max_entities = 1e12), all)
})

test_that("fewer than two labels give an empty table with the usual columns", {
  usual <- hoods(path_edges(3), 1:2)
  for (labels in list(1, character(), list(), c(`1` = 0, `2` = NA))) {
    expect_identical(hoods(path_edges(3), labels), usual[0, ])
  }
})

test_that("neighborhoods print with their members, and survive saving", {
  found <- hoods(data.frame(from = "ABC", to = "DEF"), c("ABC", "DEF"))
  expect_output(print(found), "Neighborhoods, alpha 0.8.*ABC DEF")
  expect_output(print(found[c("seed", "size")]), "ABC +2")
  expect_identical(unserialize(serialize(found, NULL)), found)
})

test_that("the diseases on STRING give the known neighborhoods", {
  # The known count is for the symbols as written; the library has C10ORF2 for STRING's C10orf2.
  edges <- string_edges()
  found <- hoods(edges, lapply(jensen_diseases(), intersect, unique(c(edges[[1]], edges[[2]]))))
  expect_equal(nrow(found), 251128)
  leigh <- found[found$context == "Leigh disease", ]
  expect_length(leigh$members[[1]], 7)
  expect_match(leigh$members[[1]], "^NDUF")
  expect_setequal(leigh$members[[5]], c("COX10", "COX15", "SURF1"))
})

test_that("p-values match the exact ones, from every placing of the scores", {
  withr::local_seed(4)
  edges <- random_edges(7, 16, n_weights = 10)
  ids <- node_ids(edges)
  weights <- oracle_weights(edges)
  placings <- Filter(\(x) !anyDuplicated(x), asplit(as.matrix(expand.grid(ids, ids, ids)), 1))
  best <- vapply(placings, function(labeled) {
    max(0, vapply(oracle_candidates(weights, stats::setNames(1:3, labeled), 0.8), `[[`, 0, "score"))
  }, 0)
  labels <- stats::setNames(1:3, placings[[which.max(best)]])
  found <- hoods(edges, labels, n_perm = 1e5)
  expect_gt(nrow(found), 1)
  expect_lt(max(abs(found$p_value - vapply(found$score, \(s) mean(best >= s - 1e-9), 0))), 0.008)
  at_scale <- function(scale) {
    seeded(hoods(edges, hush(as_sets(labels * scale, score = TRUE)), n_perm = 99))$p_value
  }
  expect_equal(at_scale(1e-20), at_scale(1))
})

test_that("p-values are the same for a context alone, on any threads, and in a cut list", {
  edges <- seeded(random_edges(400, 2000, n_weights = 20))
  labels <- seeded(random_modules(edges, c(10, 1, 25)))
  all <- seeded(hoods(edges, labels, n_perm = 100))
  last <- all$p_value[all$context == "m003"]
  expect_identical(seeded(hoods(edges, labels$m003, n_perm = 100, threads = 1))$p_value, last)
  cut <- seeded(hoods(edges, labels$m003, max_entities = 1, n_perm = 100))
  expect_identical(cut$p_value, last[1])
  expect_identical(unique(hoods(edges, labels)$p_value), NA_real_)
})

test_that("rows that share their seed's names can be changed, saved and sorted each on its own", {
  edges <- seeded(random_edges(60, 400, n_weights = 50))
  labels <- seeded(random_modules(edges, rep(15, 6)))
  found <- hoods(edges, labels)
  expect_gt(anyDuplicated(found$seed), 0)
  plain <- unserialize(serialize(found$members, NULL))
  expect_identical(found$members, plain)
  expect_identical(lengths(plain), found$size)
  expect_identical(lapply(found$members, sort), lapply(plain, sort))

  changed <- hoods(edges, labels)$members
  for (row in seq_along(changed)) {
    changed[[row]][1] <- paste("row", row)
  }
  gc()
  expect_identical(vapply(changed, `[`, "", 1), paste("row", seq_along(changed)))
  expect_identical(lapply(changed, `[`, -1), lapply(plain, `[`, -1))

  # data.table writes in place, without R's copy.
  largest <- which(found$size == stats::ave(found$size, found$seed, FUN = max))
  for (row in largest) {
    table <- structure(list(id = found$members[[row]]), class = c("data.table", "data.frame"))
    data.table::set(data.table::setalloccol(table), 1L, "id", "other")
    expect_identical(table$id, replace(plain[[row]], 1, "other"))
  }
  expect_identical(found$members[-largest], plain[-largest])
})
