#' Rank candidate members for modules
#'
#' Ranks the nodes outside each module by how closely they are tied to it.
#'
#' * "paths", the default, recovers the most known disease genes in our benchmarks. It takes the 500
#'   nodes with the strongest ties, by paths of one and two edges. A small fitted model then orders
#'   them by their paths to the module, their degree and their clustering. The model holds nothing
#'   about any gene: it reads only your network and the one module.
#' * "diffusion" is a random walk with restart. With `W` the edge weights, `D` their row sums and
#'   `S = D^-1/2 W D^-1/2`, the profile `p` solves `p = restart * x + (1 - restart) * S p`. The seed
#'   vector `x` is the module's scores, or 1 for each member, scaled to sum to 1.
#' * "diamond" is DIAMOnD. It adds one neighbor at a time: the one least likely, by the
#'   hypergeometric distribution, to have as many links into the module so far, given its degree. It
#'   takes all edges and all members as equal.
#'
#' Equal scores go by ID in byte order. [module_cross_validate()] compares the methods on your data,
#' and `vignette("methods", "nethoods")` on ours.
#'
#' @section Testing candidates:
#' Any set has a best candidate, and it is often a hub. With `n_perm`, a node's tie to the module,
#' `degree^0.2 * (0.3 S x + S S x)`, is compared with its ties to random sets whose members have
#' like degrees. The test is the same for every method, so `z` need not fall with `rank`.
#'
#' `n_perm` draws give each node's `z`. As many again give the z of all nodes for random sets, and
#' these are pooled into one null. So 1,000 draws suffice for an FDR over a whole genome, and `n`
#' changes no result. A small `fdr` says that a node is tied to this module more than degrees
#' explain, not that it is a member.
#'
#' @inheritParams module_localization
#' @param modules Sets of IDs, as for [module_localization()]. Named numeric vectors, or a `score`
#'   column, weigh the members, except for DIAMOnD. Negative scores are treated as in [hoods()].
#' @param n A number: the most candidates for each module; `Inf` for all.
#' @param method String: "paths", "diffusion" or "diamond".
#' @param restart A number from 0.01 to 0.99. The higher, the more local the diffusion. It is an
#'   error with another method.
#' @param n_perm Integer: the number of draws for each module, such as 1,000. With 0, the test's
#'   columns are `NA`. See "Testing candidates".
#' @return A tibble with a row for each candidate. Nodes that a module cannot reach are not listed.
#'   * `module`, `rank`, `entity`.
#'   * `score`: for "paths", the candidate's share of the model's odds among the 500; later ones get
#'     smaller scores that only give their order. For diffusion `p`. For DIAMOnD the natural
#'     logarithm of the probability at the step that added the node; lower is stronger. Each step
#'     picks the best of many, so this is no p-value.
#'   * `via`: the member that gives most of the candidate's tie. For a candidate more than two hops
#'     away, the nearest member.
#'   * `z`, which is `NA` if the draws do not vary; `p_value`; and `fdr`, the
#'     Benjamini-Hochberg adjustment over all nodes outside the module, listed or not. With several
#'     modules it is the larger of that and the adjustment over the whole call.
#'   * `n_unmapped`: the module's members that were left out.
#' @references Ghiassian, Menche and Barabasi (2015). A DIseAse MOdule Detection (DIAMOnD) algorithm
#'   derived from a systematic analysis of connectivity patterns of disease proteins in the human
#'   interactome. *PLoS Computational Biology* 11:e1004120.
#' @examples
#' example <- nethoods_example()
#' set.seed(1)
#' module_expand(example$network, example$labels, n = 3, n_perm = 1000)
#' module_expand(example$network, example$labels, n = 3, method = "diamond")
#' @export
module_expand <- function(network, modules, n = 200, method = c("paths", "diffusion", "diamond"),
                          restart = 0.3, weight = NULL,
                          threads = getOption("nethoods.threads", 2L), progress = interactive(),
                          n_perm = 0, background = NULL, BPPARAM = NULL) {
  n <- check_limit(n, min = 0)
  method <- check_choice(method)
  if (!missing(restart)) check_read_by("restart", "diffusion", method)
  ranker <- new_ranker(method, n, check_number(restart, min = 0.01, max = 0.99))
  n_perm <- check_count(n_perm)
  if (n_perm == 0L && !is.null(background)) {
    abort_input("{.arg background} is only for the draws, but {.arg n_perm} is 0.")
  }
  job <- new_job("Candidates", threads, progress, BPPARAM)
  net <- gate_network(network, weight, reads_weights = ranker$weighted)
  modules <- match_modules(modules, net, scored = ranker$weighted)
  if (!ranker$weighted) modules$score <- rep.int(1, length(modules$node))
  n_modules <- length(modules$names)
  check_rows(as.double(min(n, length(net$ids))) * n_modules, 130, "candidates")
  null <- null_model(net, list(modules), n_perm, "degree", background)
  warn_unmapped(null$unmapped)

  parts <- spread(job, n_modules, expand_modules, net, modules, ranker, null)
  found <- do.call(Map, c(list(c), parts))
  columns <- c(
    list(
      module = rep.int(modules$names, found$size), rank = sequence(found$size),
      entity = net$ids[found$node], score = found$score, via = net$ids[found$via]
    ),
    if (n_perm > 0L) list(z = found$z, p_value = found$p, fdr = candidate_fdr(found)),
    if (n_perm == 0L) untested(c("z", "p_value", "fdr"), length(found$node)),
    list(n_unmapped = rep.int(modules$n_unmapped, found$size))
  )
  if (n_perm > 0L) warn_few_draws(n_perm, 1, has_auto = FALSE)
  title <- paste("Candidates by", method_names[[method]])
  trim_records(new_result(
    columns, "expansion", title_with_null(title, null), null$unmapped,
    background = net$ids, excluded = split_by_set(net$ids[modules$node], modules)
  ))
}

method_names <- c(paths = "paths", diffusion = "diffusion", diamond = "DIAMOnD", hoods = "HOODS")

#' Stop because an argument was given, unless the method that reads it was chosen
#' @param arg,reader Strings: the argument, and that method.
#' @param chosen Character: the chosen methods.
#' @noRd
check_read_by <- function(arg, reader, chosen) {
  if (!reader %in% chosen) {
    abort_input(c(
      "{.arg {arg}} is only for the method {.val {reader}}, but {.arg method} is {.val {chosen}}.",
      i = "Leave {.arg {arg}} out, or give {.code method = \"{reader}\"}."
    ))
  }
}

#' Describe a ranker to C++
#' @inheritParams module_expand
#' @noRd
new_ranker <- function(method, n, restart) {
  list(
    method = method, n = n, restart = restart, weighted = method != "diamond", model = path_model()
  )
}

#' One worker's share of `module_expand()`
#'
#' @param part Integer: consecutive positions of modules.
#' @param job,net,modules,ranker,null Lists from `new_job()`, `gate_network()`, `match_modules()`,
#'   `new_ranker()` and `null_model()`.
#' @return The list from `cpp_expand()`, and with draws that from `cpp_test_ties()` too.
#' @noRd
expand_modules <- function(part, job, net, modules, ranker, null) {
  modules <- slice_sets(modules, part)
  share <- 1 / (1 + null$count)
  found <- cpp_expand(net, modules, ranker, job_part(job, 0, share))
  if (null$count == 0L) {
    return(found)
  }
  tests <- cpp_test_ties(net, modules, found, ranker$weighted, null, job_part(job, share, 1))
  tests$pool_module <- part[tests$pool_module]
  c(found, tests)
}

#' Each candidate's FDR, among all nodes outside its module
#'
#' The adjustment over the call alone would let strong modules lend their threshold to a random one.
#' That within a module alone would let one in twenty random modules pass.
#' @param found A list from `expand_modules()`, with draws.
#' @noRd
candidate_fdr <- function(found) {
  adjust <- function(p, pool) {
    pool <- pool[order(found$pool_p[pool], decreasing = TRUE)]
    count <- found$pool_count[pool]
    fdr <- cummin(found$pool_p[pool] * sum(count) / rev(cumsum(rev(count))))
    pmin(1, fdr[match(p, found$pool_p[pool])])
  }
  module <- rep.int(seq_along(found$size), found$size)
  within <- Map(adjust, split(found$p, module), split(seq_along(found$pool_p), found$pool_module))
  pmax(as.double(unlist(within, use.names = FALSE)), adjust(found$p, seq_along(found$pool_p)))
}
