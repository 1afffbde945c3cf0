# What evidence from annotations and from expression have in common.

#' All pairs of modules, once it is clear that their evidence fits in memory
#'
#' @param modules A list from `match_members()`.
#' @param job A list from `new_job()`.
#' @param n_samples Integer: the values that each gene has.
#' @noRd
evidence_pairs <- function(modules, job, n_samples = 0) {
  n_genes <- length(modules$ids)
  block <- 256
  per_thread <- 8 * block * (2 * length(modules$names) + n_samples)
  check_memory(
    min(job$threads, ceiling(n_genes / block)) * per_thread + n_genes * (250 + 30 * n_samples),
    paste("Comparing", format_count(n_genes), "genes")
  )
  all_pairs(length(modules$names), bytes_per_pair = 110)
}
