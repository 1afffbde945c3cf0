test_that("propagation gives each item exactly its terms' ancestors, once", {
  withr::local_seed(2)
  for (i in 1:10) {
    parents <- random_parents(20L)
    onto <- as_ontology(read_ontology(obo_file(parents)))
    pairs <- propagate_terms(onto, seq_along(onto$ids), seq_along(onto$ids))
    counts <- count_items(onto, seq_along(onto$ids), seq_along(onto$ids))
    expect_identical(counts, tabulate(pairs$term))
    expected <- lapply(onto$ids, function(id) sort(literal_ancestors(parents, id)))
    expect_identical(unname(split(onto$ids[pairs$term], pairs$item)), expected)
  }
})

test_that("depth has no limit", {
  ids <- sprintf("T:%05d", 1:50000)
  ontology <- read_ontology(text_file(
    rbind("[Term]", paste("id:", ids), c(paste("is_a:", ids[-1]), "name: root"))
  ))
  expect_identical(propagate_terms(as_ontology(ontology), 1L, 1L)$term, 1:50000)
})

test_that("an ID resolves as live, then as alt_id, then as the single replaced_by", {
  obsolete <- function(id, ...) {
    c("[Term]", paste("id:", id), "is_obsolete: true", sprintf("replaced_by: %s", c(...)))
  }
  file <- text_file(
    "[Term]", "id: A", "alt_id: B", "alt_id: old", "alt_id: both", "[Term]", "id: B",
    obsolete("both", "B"), obsolete("one", "B"), obsolete("two", "A", "B"), obsolete("far", "near"),
    obsolete("near", "old"), obsolete("x", "y"), obsolete("y", "x"), obsolete("none", character())
  )
  asked <- c("B", "old", "both", "one", "far", "two", "x", "none", "unknown")
  expected <- c(2L, 1L, 1L, 2L, 1L, NA, NA, NA, NA)
  expect_identical(resolve_terms(as_ontology(read_ontology(file)), asked), expected)

  need_package("ontologyIndex")
  index <- ontologyIndex::get_ontology(file, extract_tags = "everything")
  expect_identical(resolve_terms(as_ontology(index), asked), expected)
})

test_that("an ontology_index gives what our own reader gives", {
  need_package("ontologyIndex")
  file <- extdata_file("phenotypes.obo")
  expect_identical(
    as_ontology(ontologyIndex::get_ontology(file, extract_tags = "everything")),
    as_ontology(read_ontology(file))
  )
})

test_that("an edited ontology is checked again", {
  ontology <- read_ontology(obo_file(list(A = NULL, B = "A")))
  expect_output(print(ontology), "2 terms, 1 links")
  ontology$parents$A <- "B"
  expect_refusal(as_ontology(ontology), "cycle: A -> B -> A")
  ontology$parents$A <- NULL
  expect_refusal(as_ontology(ontology), "damaged")
})
