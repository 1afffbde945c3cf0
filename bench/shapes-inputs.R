# The inputs of shapes.R, as objects and as files.

#' The path of a new file
#' @param x Character: its lines; or a list of its columns.
#' @param extension String.
saved <- function(x, extension = ".tsv") {
  path <- tempfile(fileext = extension)
  if (is.list(x)) data.table::fwrite(x, path, sep = "\t") else writeLines(x, path)
  path
}

#' A network and sets, as objects and as files
#' @param network An edge data frame or a matrix.
#' @param n,size Integers: the number and size of uniformly random sets.
network_inputs <- function(network, n = 300, size = 60) {
  if (is.data.frame(network)) names(network)[1:2] <- c("from", "to")
  ids <- if (is.matrix(network)) rownames(network) else unique(c(network$from, network$to))
  sets <- sapply(paste0("S", 1:n), \(name) sample(ids, size), simplify = FALSE)
  mapping <- data.frame(old = ids, new = paste0("X", ids))
  table <- if (is.matrix(network)) data.frame(id = ids, network, check.names = FALSE) else network
  terms <- paste0("T", sample(ceiling(length(ids) / 4), 10 * length(ids), TRUE))
  gene_terms <- data.frame(term = terms, gene = ids)
  scores <- stats::setNames(stats::rnorm(length(ids)), ids)
  gmt <- paste0(names(sets), "\tna\t", sapply(sets, paste, collapse = "\t"))
  list(
    network = network, sets = sets, ids = ids, mapping = mapping, mapping_file = saved(mapping),
    gene_terms = gene_terms, term_file = saved(gene_terms),
    scores = scores, score_file = saved(list(gene = ids, score = scores)),
    profiles = matrix(stats::rnorm(50 * length(ids)), length(ids), dimnames = list(ids, NULL)),
    network_file = saved(table),
    long_file = saved(list(set = rep(names(sets), lengths(sets)), gene = unlist(sets))),
    gmt_file = saved(gmt, ".gmt"), few_file = saved(gmt[1:3], ".gmt")
  )
}

#' The files of an ontology and its annotations
#' @param parents A list: the positions of each term's parents.
#' @param n_genes,n_rows Integers: the genes, named as by `simulated_edges()`, and the annotations.
ontology_inputs <- function(parents, n_genes = 3500, n_rows = 120000) {
  terms <- sprintf("XP:%07d", seq_along(parents))
  links <- vapply(parents, function(at) paste(sprintf("is_a: %s\n", terms[at]), collapse = ""), "")
  genes <- sprintf("N%06d", seq_len(n_genes))
  list(
    obo_file = saved(sprintf("[Term]\nid: %s\nname: term %s\n%s", terms, terms, links), ".obo"),
    annotation_file = saved(list(
      term = sample(terms, n_rows, TRUE), gene = sample(genes, n_rows, TRUE)
    )),
    nodes = data.frame(from = genes, to = genes[1L])
  )
}

#' The parents of `n` terms, each with up to `k` among the earlier ones
#' @param n,k Integers.
random_parents <- function(n, k = 1) lapply(seq_len(n) - 1, \(i) ceiling(i * stats::runif(k)))

#' An FPS file of `n` random fingerprints of 1,024 bits
#' @param n Integer.
#' @param digits Character: the hexadecimal digits to draw from.
fps_inputs <- function(n, digits = c(0, 0, 0, 0, 0, 1, 2, 4, 8)) {
  hex <- replicate(n, paste(sample(digits, 256, TRUE), collapse = ""))
  list(fps_file = saved(c("#FPS1", paste0(hex, "\tC", seq_len(n))), ".fps"))
}

#' A table with a row for each of `n` genes and a column of scores for each of `k` sets
#' @param n,k Integers.
wide_inputs <- function(n, k) {
  scores <- matrix(round(stats::runif(n * k), 3), n, dimnames = list(NULL, paste0("S", 1:k)))
  list(wide_file = saved(data.frame(gene = paste0("N", 1:n), scores)))
}

#' STRING's protein.aliases for `n` proteins, each with 200 names, of which half are distinct
#' @param n Integer.
alias_inputs <- function(n) {
  protein <- rep(seq_len(n), each = 200)
  alias <- sprintf("A%d_%d", protein, 1:100)
  alias[seq(1, 200 * n, 200)] <- seq_len(n)
  list(symbols = sprintf("A%d_2", seq_len(n)), alias_file = saved(list(
    "#string_protein_id" = sprintf("9606.ENSP%011d", seq_len(n))[protein], alias = alias,
    source = rep(c("Ensembl_HGNC_entrez_id", paste0("Ensembl_", 1:199)), n)
  ), ".txt.gz"))
}

path <- paste0("N", 1:13460)
shapes <- alist(
  tiny = c(
    network_inputs(simulated_edges(30, 60), 8, 5), ontology_inputs(random_parents(20), 30, 200),
    fps_inputs(5), wide_inputs(10, 3), alias_inputs(3), in_app = TRUE
  ),
  real = c(
    network_inputs(menche_edges()), alias_inputs(19700),
    list(
      obo_file = real_file("hpo", "hp_2016-04-01.obo.gz"), nodes = menche_edges(),
      annotation_file = real_file("hpo", "genes_to_phenotype_2017.txt.gz"),
      fps_file = real_file("kinase", "anastassiadis_fp2.fps")
    ),
    wide_inputs(2000, 53), in_app = TRUE
  ),
  tenfold = c(
    network_inputs(simulated_edges(134600, 1.4e6)),
    ontology_inputs(random_parents(118000), 35000, 1.2e6), fps_inputs(1740),
    wide_inputs(20000, 53), in_app = TRUE
  ),
  dense = c(
    network_inputs(matrix(stats::runif(4e6), 2000, dimnames = rep(list(path[1:2000]), 2))),
    ontology_inputs(random_parents(11800, 10)), fps_inputs(1740, c("f", "e")),
    wide_inputs(1000, 1000)
  ),
  star = c(
    network_inputs(data.frame(from = "hub", to = path)),
    ontology_inputs(as.list(c(0, rep(1, 11799))))
  ),
  chain = c(
    network_inputs(data.frame(from = path[-13460], to = path[-1L])),
    ontology_inputs(as.list(0:11799))
  ),
  many = c(network_inputs(menche_edges(), 3000, 3), fps_inputs(17400), wide_inputs(20, 5000))
)
