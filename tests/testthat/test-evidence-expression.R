random_expression <- function(n_genes, n_samples) {
  values <- sample(6, n_genes * n_samples, replace = TRUE)
  matrix(values, n_genes, dimnames = list(paste0("g", seq_len(n_genes)), NULL))
}

absolute_spearman <- function(expression) {
  rho <- suppressWarnings(stats::cor(t(expression), method = "spearman", use = "pairwise"))
  rho[tcrossprod(!is.na(expression)) < 3] <- NA
  function(i, j) abs(rho[i, j])
}

test_that("evidence is the mean absolute Spearman correlation, across blocks of genes", {
  withr::local_seed(1)
  expression <- random_expression(600, 9)
  modules <- random_sets(rownames(expression), c(450, 40, 7, 1, 0))
  result <- evidence_expression(modules, expression)
  expect_s3_class(result, "nethoods_pairs")
  expect_equal(result$evidence, oracle_evidence(result, modules, absolute_spearman(expression)))
  expect_equal(result$n_gene_pairs[1], 450 * 40 - length(intersect(modules$m1, modules$m2)))
  expect_identical(evidence_expression(modules, expression[600:1, 9:1], threads = 1), result)
  expect_identical(evidence_expression(modules[2:1], expression)$evidence, result$evidence[1])
})

test_that("profiles with gaps are ranked over the samples that both genes have", {
  withr::local_seed(2)
  expression <- random_expression(40, 7)
  expression[sample(length(expression), 80)] <- NA
  modules <- random_sets(rownames(expression), c(20, 12, 7, 2))
  result <- quietly(evidence_expression(modules, expression))
  expect_equal(result$evidence, oracle_evidence(result, modules, absolute_spearman(expression)))
})

test_that("complete profiles and those with gaps mix across blocks, and no mean passes 1", {
  withr::local_seed(3)
  expression <- random_expression(300, 12)
  expression[sample(length(expression), 150)] <- NA
  modules <- random_sets(rownames(expression), c(280, 30, 5))
  result <- evidence_expression(modules, expression)
  expect_equal(result$evidence, oracle_evidence(result, modules, absolute_spearman(expression)))
  for (n in 3:40) {
    perfect <- evidence_expression(list(a = "A", b = "B"), rbind(A = 1:n, B = n:1))$evidence
    expect_true(perfect <= 1 && perfect > 1 - 1e-15)
  }
})

test_that("constant and absent profiles are left out and reported", {
  expression <- rbind(A = 1:4, B = c(2, 1, 3, 4), flat = 5, empty = NA)
  modules <- list(x = c("A", "flat", "Z"), y = c("B", "empty"), z = "flat")
  expect_warning(result <- evidence_expression(modules, expression), class = "nethoods_unmapped")
  expect_equal(result$evidence, c(0.8, NA, NA))
  expect_setequal(unmapped_ids(result)$entity, c("flat", "Z", "empty"))
  expect_equal(result$n_unmapped_a, c(2, 2, 1))
})

test_that("repeated rows merge by maximum, and a gene never meets itself", {
  expression <- rbind(A = c(1, 9, NA, 2), B = c(1, 4, 2, 3), A = c(0, 0, 5, 7))
  expect_equal(evidence_expression(list(x = "A", y = "B"), expression)$evidence, 1)
  expect_identical(evidence_expression(list(x = "A", y = "A"), expression)$evidence, NA_real_)
})

test_that("tables and Bioconductor's containers give the same result as a matrix", {
  withr::local_seed(3)
  expression <- random_expression(12, 8)
  rownames(expression) <- 100000L + 0:11 * 7L
  modules <- random_sets(rownames(expression), c(5, 4, 3))
  expected <- evidence_expression(modules, expression)
  same <- function(x, ...) expect_identical(evidence_expression(modules, x, ...), expected)
  table <- data.frame(GeneID = as.double(rownames(expression)), expression, row.names = NULL)
  same(table)
  same(table[12:1, ])
  same(tibble::as_tibble(table))
  same(as.data.frame(expression))
  same(data.frame(table[-1] - 0.5, row.names = as.integer(table$GeneID)))
  unclear <- stats::setNames(table[12:1, ], paste0("X", seq_along(table)))
  expect_refusal(evidence_expression(modules, unclear), "Can't tell whether the row names")
  need_package("Matrix")
  same(Matrix::Matrix(expression, sparse = TRUE))
  need_package("SummarizedExperiment")
  same(Biobase::ExpressionSet(expression))
  same(SummarizedExperiment::SummarizedExperiment(list(expression)))
  two <- SummarizedExperiment::SummarizedExperiment(list(raw = 0 * expression, tpm = expression))
  same(two, assay = "tpm")
  expect_refusal(evidence_expression(modules, two), "`assay` must choose.*\"raw\", \"tpm\"")
})

test_that("unusable expression data is refused with the cause", {
  modules <- list(x = "A", y = "B")
  good <- rbind(A = 1:3, B = 3:1)
  refused <- function(x, pattern, ...) expect_refusal(evidence_expression(modules, x, ...), pattern)
  refused(unname(good), "row names")
  refused(good[, 1:2], "three or more samples")
  refused(0 * good, "that vary")
  refused(rbind(C = 1:3), "No ID in `modules` is in `expression`")
  refused(data.frame(gene = c("A", "B"), note = "x", good), "not numbers: \"note\"")
  refused(data.frame(unname(good) / 7), "row names or in its first column")
  refused(rbind(A = letters[1:3], B = "x"), "must hold numbers")
  refused("file.tsv", "must be a matrix")
  refused(good, "only for a SummarizedExperiment", assay = 1)
})

test_that("a column of Entrez IDs or of gene lengths is not taken for a sample", {
  for (name in c("ENTREZID", "gene_id", "Length")) {
    table <- data.frame(gene = c("A", "B"), x = 1:2, y = 3:2, z = c(5, 0))
    table[[name]] <- c(7157, 1234)
    expect_refusal(evidence_expression(list(a = "A", b = "B"), table), name)
  }
})
