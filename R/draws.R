# Runs a permutation test, with a given number of draws or with as many as each test needs.

# The rule that "Automatic draws" in ?"nethoods-nulls" describes.
auto_draws <- list(
  first = 1000L, # The draws that every test gets.
  enough = 10, # With this many extreme values, the observed one included, p is known well enough.
  fdr = 0.05,
  spare = 2e4 # A round of this many draws in all is cheap, so tests that pass already may have it.
)

#' Check `n_perm`, and return "auto" or an integer
#' @param n_perm The argument's value.
#' @noRd
check_draws <- function(n_perm) {
  if (!is.character(n_perm)) {
    return(check_count(n_perm))
  }
  if (!rlang::is_string(n_perm, "auto")) {
    abort_input(
      '{.arg n_perm} must be a whole number from 0 to {format_count(1e9)}, or "auto", not
       {describe(n_perm)}.'
    )
  }
  "auto"
}

#' Run a test's draws, here or on the job's workers
#'
#' @param kernel A C++ function of `...`, `null` and `job`. Its result has the observed statistics,
#'   and `tallies` of the draws: of the tests in `null$open`, or of all if that is empty. They
#'   count in the result's `unit`, if it has one.
#' @param ... The kernel's data.
#' @param statistics Character: the kernel's results that are tested, in the order of its tallies.
#'   They are double vectors of one length, and each has its own FDR.
#' @param null A list from `null_model()`.
#' @param job A list from `new_job()`.
#' @return The kernel's result, with `tests`: for each of `statistics`, a list of the double vectors
#'   `mean`, `sd`, `z`, `p` and `fdr`, and the integer vector `n_draws`.
#' @noRd
run_test <- function(kernel, ..., statistics, null, job) {
  if (null$auto) local_workers(job)
  run <- function(null, job) spread(job, null$count, run_draws, kernel, null, ...)
  draw <- function(null, job) merge_tallies(run(null, job), length(null$open))
  parts <- run(null, if (null$auto) job_part(job, 0, 0.5) else job)
  found <- parts[[1L]]
  observed <- unlist(found[statistics], use.names = FALSE)
  n_each <- length(found[[statistics[1L]]])
  if (null$count == 0L) {
    none <- c(untested(c("mean", "sd", "z", "p", "fdr"), n_each), list(n_draws = integer(n_each)))
    found$tests <- lapply(stats::setNames(nm = statistics), function(name) none)
    return(found)
  }
  null$observed <- observed
  tests <- merge_tallies(parts, length(observed))
  tests[c("mean", "sd")] <- lapply(tests[c("mean", "sd")], `*`, found$unit %||% 1)
  tests$p[is.na(observed)] <- NA
  tests$z <- (observed - tests$mean) / tests$sd
  tests$z[!is.finite(tests$z)] <- NA
  tests$n_draws <- rep.int(null$count, length(observed))
  families <- lapply(seq_along(statistics) - 1L, function(i) i * n_each + seq_len(n_each))
  if (null$auto) tests <- draw_on(tests, families, draw, null, job_part(job, 0.5, 1))
  tests$fdr <- fdr_by_family(tests$p, families)
  found$tests <- lapply(stats::setNames(families, statistics), function(family) {
    lapply(tests[c("mean", "sd", "z", "p", "fdr", "n_draws")], `[`, family)
  })
  if (!null$auto) {
    stuck <- Filter(function(test) !any(test$fdr <= auto_draws$fdr, na.rm = TRUE), found$tests)
    warn_few_draws(null$count, max(0, vapply(stuck, function(test) sum(!is.na(test$p)), 0)))
  }
  found
}

#' @param draws Integer: consecutive numbers of draws, counted from `null$first`.
#' @inheritParams run_test
#' @noRd
run_draws <- function(draws, job, kernel, null, ...) {
  null$count <- length(draws)
  if (null$count > 0L) null$first <- null$first + draws[1L] - 1
  kernel(..., null, job)
}

#' @param parts A list of a kernel's results, one from each worker.
#' @param n_tests Integer.
#' @return A list of double vectors: `mean`, `sd`, `p`, and `n_extreme` of the `n` defined draws.
#' @noRd
merge_tallies <- function(parts, n_tests) {
  cpp_null_summary(lapply(parts, `[[`, "tallies"), n_tests)
}

#' The later rounds of automatic draws
#'
#' Why p is valid: take a level, and the first round in which `enough / (N + 1)` is at most that
#' level. No earlier round can give so small a p. A test gets one in that round or later only if
#' `(b + 1) / (N + 1)` of that round is at most the level, and that is an ordinary permutation test.
#' Stopping sooner, for any reason, only leaves p larger.
#'
#' @param tests A list from `merge_tallies()` for the first round, with `n_draws`.
#' @param families A list of integer vectors: the consecutive tests that share an FDR.
#' @param draw A function of `null` and `job` that gives `merge_tallies()` of the open tests.
#' @inheritParams run_test
#' @return `tests`, with the final `p` and `n_draws`.
#' @noRd
draw_on <- function(tests, families, draw, null, job) {
  p_so_far <- function(at) pmax(tests$n_extreme[at] + 1, auto_draws$enough) / (tests$n[at] + 1)
  open <- which(!is.na(tests$p))
  tests$p[open] <- pmin(1, p_so_far(open))
  # A lone hit passes within a quarter of this, unless most of its draws are undefined.
  most <- max(4 * auto_draws$enough * length(open) / auto_draws$fdr, 2 * auto_draws$spare)
  n_rounds <- ceiling(log2(min(most, 1e9) / null$count))
  for (round in seq_len(n_rounds)) {
    # The draws so far are as many as this round adds.
    null$first <- null$count <- as.integer(auto_draws$first * 2^(round - 1L))
    open <- open[tests$n_extreme[open] + 1 < auto_draws$enough]
    if (as.double(length(open)) * null$count > auto_draws$spare) {
      open <- open[fdr_by_family(tests$p, families)[open] > auto_draws$fdr]
    }
    if (length(open) == 0L) break
    null$open <- open
    more <- draw(null, job_part(job, (round - 1L) / n_rounds, round / n_rounds))
    tests$n_extreme[open] <- tests$n_extreme[open] + more$n_extreme
    tests$n[open] <- tests$n[open] + more$n
    tests$n_draws[open] <- 2L * null$count
    tests$p[open] <- pmin(tests$p[open], p_so_far(open))
  }
  job$report(1)
  tests
}

#' @param p A double vector.
#' @inheritParams draw_on
#' @noRd
fdr_by_family <- function(p, families) {
  unlist(lapply(families, function(family) adjust_fdr(p[family])))
}

#' Warn if even a result that beats every draw could not be significant on its own
#'
#' @param n_perm Integer: the draws that were made.
#' @param n_tests A number: the tests that share an FDR.
#' @param has_auto Logical: does the function take `n_perm = "auto"`?
#' @noRd
warn_few_draws <- function(n_perm, n_tests, has_auto = TRUE) {
  needed <- round(n_tests / auto_draws$fdr) - 1
  if (n_perm >= needed) {
    return(invisible())
  }
  goal <- if (n_tests == 1) {
    "a p-value of"
  } else {
    sprintf("a lone hit among %s tests to pass an FDR of", format_count(n_tests))
  }
  or_auto <- if (has_auto) ', or to "auto"' else ""
  warn_input(c(
    "{format_count(n_perm)} {cli::qty(n_perm)}draw{?s} {?is/are} too few for {goal}
     {auto_draws$fdr}.",
    i = "Set {.arg n_perm} to at least {format(needed, scientific = FALSE)}{or_auto}."
  ), class = "nethoods_few_draws")
}

#' The memory that a test of pairs needs for each pair: tallies on each thread, and their copy
#' @inheritParams run_test
#' @inheritParams null_model
#' @noRd
tally_bytes <- function(job, n_perm) {
  if (identical(n_perm, 0L)) 0 else 100 * (job$threads + 1) + 50
}

#' The columns of a test of pairs
#' @param test One of the `tests` of `run_test()`.
#' @noRd
pair_test_columns <- function(test) {
  list(
    z = test$z, p_value = test$p, fdr = test$fdr, null_mean = test$mean, null_sd = test$sd,
    n_draws = test$n_draws
  )
}
