#' Test whether modules are localized in a network
#'
#' Compares each module with random sets of as many nodes, on two statistics: the size of the
#' largest connected component that its members form, and their mean distance to the nearest other
#' member.
#'
#' By default the random sets match the members' degrees, so a set does not pass merely because it
#' is rich in hubs. p comes from counting draws. Decide by it or the FDR, since the null
#' distributions are far from normal, and use z only to order the hits.
#'
#' @param network An igraph (or a tbl_graph or graphNEL), a data frame of edges, a dense or sparse
#'   similarity matrix with IDs as dimnames, or a result of [network_prepare()]. See
#'   [nethoods-inputs].
#' @param modules Sets of IDs: a named list of vectors, a data frame of modules and entities (see
#'   [nethoods-columns]), an entities x modules matrix, a GeneSetCollection, igraph's communities,
#'   or one vector. An entity whose score is 0 is no member.
#' @param weight String: the column or edge attribute of `network` that holds the similarity, or
#'   `NA` for none. By default the first there is of `weight`, `score`, `similarity` and
#'   `combined_score`, in any letter case, or the third column of a table read without a header.
#' @param threads Integer: the most threads to use. The result does not depend on it.
#' @param progress Logical: show a progress bar on long work? Or a function, which is called with
#'   the share done, from 0 to 1.
#' @param null String: "degree" or "uniform". See "Choosing a null".
#' @param background A vector of IDs, or a table from [read_sets()]: the nodes that random sets are
#'   drawn from, such as the genes that the experiment could have found. It must hold every member
#'   that is in the network. Paths and degrees are still those of the whole network. By default all
#'   nodes.
#' @param BPPARAM `NULL`, or a `BiocParallel::BiocParallelParam` whose workers share the job. Each
#'   uses `threads` threads. The result is the same as without. See
#'   `vignette("benchmarks", "nethoods")`.
#' @inheritSection nethoods-nulls Choosing a null
#' @inheritSection nethoods-nulls Automatic draws
#' @param n_perm "auto", or an integer: the number of random sets for each module. With 0, the
#'   test's columns are `NA`. See "Automatic draws".
#' @return A tibble with a row for each module:
#'   * `module`, `size` (its members in the network) and `n_unmapped` (those left out).
#'   * `lcc`: the size of the largest connected component among the members.
#'   * `distance`: the mean hops from a member to the nearest other one. Members that reach none are
#'     left out; `NA` if none does.
#'   * For each of the two: `_mean` and `_sd` of the random sets, `_z` (`NA` if the sd
#'     is 0), `_p`, and `_fdr`, the Benjamini-Hochberg adjustment over the modules of the call. A
#'     localized module has a positive `lcc_z` and a negative `distance_z`.
#'   * `n_draws`: the random sets that were drawn, for the statistic that needed more.
#'   * `n_unreachable`: the members that `distance` leaves out.
#' @references Peng, Hui and Shang (2018). Measuring phenotype-phenotype similarity through the
#'   interactome. *BMC Bioinformatics* 19(Suppl 5):114.
#' @seealso [module_null()], [phenonet()], `vignette("methods", "nethoods")`
#' @examples
#' example <- nethoods_example()
#' set.seed(1)
#' module_localization(example$network, example$modules)
#' @export
module_localization <- function(network, modules, n_perm = "auto", null = c("degree", "uniform"),
                                background = NULL, weight = NULL,
                                threads = getOption("nethoods.threads", 2L),
                                progress = interactive(), BPPARAM = NULL) {
  n_perm <- check_draws(n_perm)
  null <- check_choice(null)
  job <- new_job("Localization", threads, progress, BPPARAM)
  net <- gate_network(network, weight)
  modules <- match_modules(modules, net)
  null <- null_model(net, list(modules), n_perm, null, background)
  warn_unmapped(null$unmapped)
  net <- local_matrix(net)
  localization_table(net, modules, null, job)
}

#' The null distributions of modules
#'
#' The statistics of every random set that [module_localization()] counts. After the same
#' [set.seed()], these are the very draws behind its p-values. With automatic draws, it has counted
#' a module's first `n_draws`, and taken z from the first 1,000.
#'
#' @inheritParams module_localization
#' @param n_perm Integer: the number of random sets for each module.
#' @return A tibble with a row for each module and draw: `module`, `draw`, the random set's `lcc`
#'   and `distance`, and the module's own as `lcc_observed` and `distance_observed`.
#' @examples
#' example <- nethoods_example()
#' set.seed(1)
#' draws <- module_null(example$network, example$modules, n_perm = 1000)
#' table(draws$lcc[draws$module == "dense_a"])
#' @export
module_null <- function(network, modules, n_perm = 1e4, null = c("degree", "uniform"),
                        background = NULL, weight = NULL,
                        threads = getOption("nethoods.threads", 2L), progress = interactive()) {
  n_perm <- check_count(n_perm, min = 1)
  null <- check_choice(null)
  job <- new_job("Null distributions", threads, progress)
  net <- gate_network(network, weight)
  modules <- match_modules(modules, net)
  check_rows(as.double(n_perm) * length(modules$names), 80, "draws")
  null <- null_model(net, list(modules), n_perm, null, background)
  warn_unmapped(null$unmapped)

  net <- local_matrix(net)
  observed <- localization_table(net, modules, replace(null, "count", 0L), job_part(job, 0, 0))
  draws <- cpp_localization_draws(net, modules, null, job)
  module <- rep(seq_along(modules$names), each = n_perm)
  columns <- list(
    module = modules$names[module], draw = rep.int(seq_len(n_perm), length(modules$names)),
    lcc = as.integer(draws$lcc), distance = draws$distance,
    lcc_observed = observed$lcc[module], distance_observed = observed$distance[module]
  )
  new_result(columns, "null", title_with_null("Null distributions", null), null$unmapped)
}

#' @param net A list from `gate_network()`.
#' @param modules A list from `match_modules()`.
#' @param null A list from `null_model()`.
#' @param job A list from `new_job()`.
#' @noRd
localization_table <- function(net, modules, null, job) {
  found <- run_test(
    cpp_localization, net, modules,
    statistics = c("lcc", "distance"), null = null, job = job
  )
  test_columns <- function(statistic) {
    test <- found$tests[[statistic]][c("mean", "sd", "z", "p", "fdr")]
    stats::setNames(test, paste(statistic, names(test), sep = "_"))
  }
  columns <- c(
    list(module = modules$names, size = modules$size, n_unmapped = modules$n_unmapped),
    list(lcc = as.integer(found$lcc)), test_columns("lcc"),
    list(distance = found$distance), test_columns("distance"),
    list(n_draws = pmax(found$tests$lcc$n_draws, found$tests$distance$n_draws)),
    list(n_unreachable = as.integer(found$n_unreachable))
  )
  new_result(columns, "localization", title_with_null("Localization", null), null$unmapped)
}

#' @export
print.nethoods_localization <- function(x, ...) {
  shown <- c("module", "size", "lcc", "lcc_z", "lcc_fdr", "distance", "distance_z", "distance_fdr")
  print_columns_first(x, shown, ...)
  invisible(x)
}
