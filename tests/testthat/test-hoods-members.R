edges <- data.frame(
  from = c("A", "A", "A", "D", "D", "B"), to = c("B", "X", "C", "C", "Y", "X"),
  weight = c(9, 8, 7, 2, 3, 1)
)
found <- hoods(edges, list(one = c("A", "B", "C"), two = c("C", "D", "X")), alpha = 1)

test_that("each member gets a row that says whether it is labeled and new", {
  members <- hoods_members(found)
  expect_equal(members$entity, unlist(found$members))
  one <- members[members$context == "one", ]
  expect_equal(one$labeled, one$entity %in% c("A", "B", "C"))
  two <- members[members$context == "two", ]
  expect_equal(two$labeled, two$entity %in% c("C", "D", "X"))
  neighborhood <- paste(members$context, members$rank)
  expect_equal(as.vector(tapply(members$new, neighborhood, sum)), found$new_entities)
  expect_equal(hoods_members(found[0, ]), members[0, ])
})

test_that("members and families are right for rows that were reordered or edited", {
  withr::local_seed(1)
  network <- random_edges(80, 400)
  many <- hoods(network, random_modules(network, c(10, 20, 30)))
  edited <- many[sample(nrow(many)), ]
  edited$members <- lapply(edited$members, function(ids) c(ids, ids[1]))
  edited$labeled[[1]] <- c("unknown", edited$labeled[[1]])
  members <- hoods_members(edited)
  expect_equal(members$new, !duplicated(members[c("context", "entity")]))
  expect_equal(members$labeled, unlist(Map(`%in%`, edited$members, edited$labeled)))
  families <- hoods_families(edited)
  expect_equal(families$family[order(edited$context, edited$rank)], hoods_families(many)$family)
  edited$members[[1]] <- list(c("A", "B"))
  expect_refusal(hoods_members(edited), "must be a vector of IDs")
})

test_that("a subgraph has the members and every edge among them", {
  graph <- hoods_subgraph(found, edges, rank = 3, context = "one")
  expect_equal(igraph::V(graph)$name, c("A", "B", "X", "C"))
  expect_equal(igraph::V(graph)$labeled, c(TRUE, TRUE, FALSE, TRUE))
  expect_equal(igraph::V(graph)$seed, c(TRUE, FALSE, FALSE, FALSE))
  expect_setequal(igraph::E(graph)$weight, c(9, 8, 7, 1))
})

test_that("a wrong table, context, rank or network is named", {
  expect_refusal(hoods_members(found["rank"]), "lacks context")
  expect_refusal(hoods_subgraph(found, edges), "`context` must be one of.*\"one\", \"two\"")
  expect_refusal(hoods_subgraph(found, edges, 99, "one"), "`rank` must be among")
  expect_refusal(hoods_subgraph(found, edges[4:5, ], 1, "one"), "lacks members")
  expect_refusal(hoods_subgraph(found[0, ], edges), "no neighborhood")
})

test_that("members that were pasted into text are refused, not taken for one ID", {
  edges <- data.frame(from = "A", to = "B")
  for (column in c("members", "labeled")) {
    found <- hoods(edges, c("A", "B"))
    found[[column]] <- "A;B"
    expect_refusal(hoods_members(found), "saveRDS")
    expect_refusal(hoods_subgraph(found, edges), "saveRDS")
  }
})
