for (file in list.files(test_path("saved"), full.names = TRUE)) {
  saved <- readRDS(file)
  tables <- Filter(is.data.frame, saved)

  test_that(paste("the results in", basename(file), "print and convert"), {
    for (result in saved) expect_output(print(result))
    for (table in tables) {
      expect_identical(dim(as.data.frame(table)), dim(table))
      written <- withr::local_tempfile(fileext = ".tsv")
      write_result(table, written)
      expect_length(readLines(written), nrow(table) + 1)
    }
    for (pairs in saved[c("similarity", "diffusion", "separation", "evidence")]) {
      expect_identical(as.matrix(pairs)[cbind(pairs$a, pairs$b)], pairs[[main_measure(pairs)]])
    }
    expect_equal(sum(as.matrix(saved$proximity)), sum(saved$proximity$distance))
    expect_identical(hoods_members(saved$hoods)$entity, saved$members$entity)
    expect_identical(hoods_families(saved$hoods)$family, saved$families$family)
    expect_s3_class(unmapped_ids(saved$study), "tbl_df")
  })

  test_that(paste("the results in", basename(file), "are tibbles in a new session"), {
    need_package("callr")
    first_use <- function(use) {
      environment(use) <- globalenv()
      callr::r(function(file, use) {
        library(nethoods)
        use(readRDS(file))
      }, list(file, use))
    }
    printed <- first_use(\(saved) utils::capture.output(print(saved$separation)))
    expect_match(printed[1], "^# Separation")
    expect_s3_class(first_use(\(saved) saved$separation[, 1]), "tbl_df")
    expect_s3_class(first_use(\(saved) unmapped_ids(saved$separation)[, 1]), "tbl_df")
  })

  test_that(paste("the results in", basename(file), "plot"), {
    need_package("ggplot2")
    plotted <- c(
      "hoods", "plain_hoods", "growth", "validation", "study", "localization", "null", "similarity",
      "diffusion", "separation", "proximity", "evidence", "agreement"
    )
    network <- nethoods_example()$network
    plots <- c(lapply(saved[plotted], plot), list(plot(saved$plain_hoods, network)))
    for (drawn in plots) expect_gt(sum(vapply(ggplot2::ggplot_build(drawn)$data, nrow, 0L)), 0)
  })

  test_that(paste("the ontology in", basename(file), "gives the modules that it gave"), {
    network <- nethoods_example()$network
    found <- hush(phenotype_modules(saved$ontology, saved$annotations, network, 10))
    expect_identical(columns_of(found, 1:2), columns_of(saved$phenotypes, 1:2))
  })
}
