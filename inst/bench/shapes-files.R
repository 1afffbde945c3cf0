# Times reading, converting, writing and plotting once each on inputs of several sizes and shapes,
# and prints seconds. NA marks a call that the shape has no input for, or that is refused.
#   Rscript inst/bench/shapes-files.R [shape ...] [--tsv=FILE]

script <- sub("^--file=", "", grep("^--file=", commandArgs(), value = TRUE)[1L])
folder <- dirname(gsub("~+~", " ", script, fixed = TRUE))
source(file.path(folder, "real-data.R"))
source(file.path(folder, "simulated.R"))
library(nethoods)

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
#' @param sets `NULL`, or a named list to use instead.
network_inputs <- function(network, n = 300, size = 60, sets = NULL) {
  if (is.data.frame(network)) names(network)[1:2] <- c("from", "to")
  ids <- if (is.matrix(network)) rownames(network) else unique(c(network$from, network$to))
  if (is.null(sets)) sets <- sapply(paste0("S", 1:n), \(name) sample(ids, size), simplify = FALSE)
  mapping <- data.frame(old = ids, new = paste0("X", ids))
  table <- if (is.matrix(network)) data.frame(id = ids, network, check.names = FALSE) else network
  list(
    network = network, sets = sets, ids = ids, mapping = mapping, mapping_file = saved(mapping),
    network_file = saved(table),
    long_file = saved(list(set = rep(names(sets), lengths(sets)), gene = unlist(sets))),
    gmt_file = saved(paste0(names(sets), "\tna\t", sapply(sets, paste, collapse = "\t")), ".gmt")
  )
}

#' The files of an ontology and its annotations
#' @param parents A list: the positions of each term's parents.
#' @param n_genes,n_rows Integers: the genes, named as by `simulated_edges()`, and the annotations.
ontology_inputs <- function(parents, n_genes = 3500, n_rows = 120000) {
  terms <- sprintf("HP:%07d", seq_along(parents))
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
    fps_inputs(5), wide_inputs(10, 3), alias_inputs(3)
  ),
  real = c(
    network_inputs(menche_edges(), sets = menche_diseases()), alias_inputs(19700),
    list(
      obo_file = real_file("hpo", "hp_2016-04-01.obo.gz"), nodes = menche_edges(),
      annotation_file = real_file("hpo", "genes_to_phenotype_2017.txt.gz"),
      fps_file = real_file("kinase", "anastassiadis_fp2.fps")
    ),
    wide_inputs(2000, 53)
  ),
  tenfold = c(
    network_inputs(simulated_edges(134600, 1.4e6), 950, 20),
    ontology_inputs(random_parents(118000), 35000, 1.2e6), fps_inputs(1740), wide_inputs(20000, 53)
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

# What the calls start from. Each is made when it is first needed, and is not timed.
results <- alist(
  ontology = read_ontology(obo_file),
  annotations = read_annotations(annotation_file),
  terms = utils::head(intersect(annotations[["term"]], ontology[["id"]]), 815),
  fingerprints = read_fingerprints(fps_file),
  mapped = map_ids(sets, mapping[-1L, ]),
  found = hoods(network, sets, max_entities = 200),
  growth = hoods_growth(network, sets[[1L]], intersect(sets[[1L]], ids)[1L]),
  left_out = hoods_cross_validate(network, utils::head(sets, 3), alpha = c(0.4, 0.8)),
  localization = module_localization(network, sets, 20),
  draws = module_null(network, sets[1:3], 1000),
  similarity = module_similarity(network, sets),
  screen = module_proximity(network, sets[1:3], sets, n_perm = 5),
  agreement = evidence_agreement(
    similarity, data.frame(similarity[1:2], evidence = stats::runif(nrow(similarity))),
    network, sets
  )
)

#' Build a result's plot and draw it to a PNG file
#' @param ... Passed to `plot()`.
draw <- function(...) {
  grDevices::png(tempfile(fileext = ".png"), width = 1200, height = 1000, res = 120)
  on.exit(grDevices::dev.off())
  plot(...)
}

calls <- alist(
  read_network = read_network(network_file),
  read_sets_long = read_sets(long_file),
  read_sets_gmt = read_sets(gmt_file),
  read_sets_wide = read_sets(wide_file),
  read_annotations = read_annotations(annotation_file),
  read_ontology = read_ontology(obo_file),
  read_fingerprints = read_fingerprints(fps_file),
  map_ids_network = map_ids(network, mapping),
  map_ids_sets = map_ids(sets, mapping_file),
  map_ids_aliases = map_ids(symbols, alias_file),
  unmapped_ids = unmapped_ids(mapped),
  phenotype_modules = phenotype_modules(ontology, annotations, nodes),
  ontology_similarity = ontology_similarity(ontology, annotations, terms),
  network_tanimoto = network_tanimoto(fingerprints, top_k = 50),
  network_shared = network_shared(sets),
  write_pairs = write_result(similarity, tempfile()),
  write_hoods = write_result(found, tempfile()),
  write_csv = write_result(similarity, tempfile(), "csv"),
  write_graphml = write_graphml(network, tempfile()),
  run_cli = stopifnot(run_cli(c(
    "hoods", "--network", network_file, "--labels", gmt_file, "--max-entities", "200",
    "--out", tempfile()
  )) == 0L),
  print = utils::capture.output(found, localization, similarity),
  print_ontology = utils::capture.output(ontology),
  summary = summary(left_out),
  plot_hoods = draw(found),
  plot_hoods_network = draw(found, network),
  plot_growth = draw(growth),
  plot_recovery = draw(left_out),
  plot_localization = draw(localization),
  plot_null = draw(draws),
  plot_heat_map = draw(similarity),
  plot_distribution = draw(similarity, "distribution"),
  plot_proximity = draw(screen),
  plot_proximity_map = draw(screen, "heatmap"),
  plot_agreement = draw(agreement)
)

#' Make what some code needs
#' @param code An expression.
#' @param scope An environment: the inputs of a shape.
#' @return Logical: has the shape all of it?
prepare <- function(code, scope) {
  for (name in setdiff(all.vars(code), names(scope))) {
    if (!name %in% names(results) || !prepare(results[[name]], scope)) {
      return(FALSE)
    }
    scope[[name]] <- eval(results[[name]], scope)
  }
  TRUE
}

#' The seconds of each call on one shape
#' @param shape An expression from `shapes`.
time_shape <- function(shape) {
  set.seed(1)
  scope <- list2env(eval(shape))
  seconds <- function(call) {
    if (!prepare(call, scope)) {
      return(NA)
    }
    tryCatch(system.time(eval(call, scope))[["elapsed"]], nethoods_error = function(refusal) {
      cat(deparse(call), "is refused:", conditionMessage(refusal), "\n")
      NA
    })
  }
  suppressMessages(quietly(vapply(calls, seconds, 0)))
}

arguments <- commandArgs(trailingOnly = TRUE)
tsv <- startsWith(arguments, "--tsv=")
invisible(time_shape(shapes$tiny)) # Loads the packages.
seconds <- round(sapply(if (all(tsv)) shapes else shapes[arguments[!tsv]], time_shape), 3)
print(seconds)
for (file in sub("^--tsv=", "", arguments[tsv])) {
  table <- data.frame(call = names(calls), seconds)
  utils::write.table(table, file, quote = FALSE, sep = "\t", row.names = FALSE)
}
