# What a long computation needs besides its data: threads, progress and a memory check.

#' Describe a job to C++
#'
#' @param name String: what is being computed, for the progress bar and messages.
#' @param threads Integer, as users pass it.
#' @param progress Logical or a function, as users pass it.
#' @param BPPARAM `NULL` or a BiocParallelParam, for `spread()`.
#' @param .envir The frame whose exit ends the progress bar.
#' @return A list: `threads`, `BPPARAM`, and `report`, which C++ calls about 20 times a second with
#'   the share done and the bytes that the result needs so far.
#' @noRd
new_job <- function(name, threads, progress, BPPARAM = NULL, .envir = parent.frame()) {
  threads <- check_count(threads, min = 1, max = 1024)
  show <- if (is.function(progress)) progress else progress_bar(name, check_flag(progress), .envir)
  checked_bytes <- 0
  report <- function(done, bytes = 0) {
    if (bytes > checked_bytes) check_memory(checked_bytes <<- bytes, "The result so far")
    show(done)
  }
  list(threads = threads, report = report, BPPARAM = check_workers(BPPARAM))
}

#' A function that moves a progress bar to a share from 0 to 1
#' @param visible Logical.
#' @inheritParams new_job
#' @noRd
progress_bar <- function(name, visible, .envir) {
  if (!visible) {
    return(function(done) NULL)
  }
  steps <- 1000L
  bar <- cli::cli_progress_bar(
    name,
    total = steps, auto_terminate = FALSE, current = FALSE, .envir = .envir
  )
  function(done) cli::cli_progress_update(set = floor(done * steps), id = bar, .envir = .envir)
}

#' One step of a job, whose progress counts from `begin` to `end` of the whole
#' @param job A list from `new_job()`.
#' @param begin,end Numbers from 0 to 1.
#' @noRd
job_part <- function(job, begin, end) {
  report <- job$report
  job$report <- function(done, bytes = 0) report(begin + done * (end - begin), bytes)
  job
}

#' A job whose refusal for lack of memory says which arguments make the network smaller
#' @param job A list from `new_job()`.
#' @param hint String: a cli bullet.
#' @noRd
with_memory_hint <- function(job, hint) {
  report <- job$report
  job$report <- function(done, bytes = 0) {
    withCallingHandlers(report(done, bytes), nethoods_error = function(refusal) {
      abort_input(c("The network has too many edges to fit in memory.", i = hint), parent = refusal)
    })
  }
  job
}

#' Call a function when another one exits, after what that one has arranged already
#' @param frame The environment of the running function.
#' @param fun A function.
#' @param ... Its arguments, which are evaluated now.
#' @noRd
on_exit_of <- function(frame, fun, ...) {
  do.call(on.exit, list(as.call(list(fun, ...)), add = TRUE), envir = frame)
}

#' The threads for data.table's reading and writing
#' @noRd
table_threads <- function() {
  threads <- check_count(getOption("nethoods.threads", 2L), 1, 1024, arg = "nethoods.threads")
  # data.table's own count is 1 in a forked process, where more would hang.
  min(threads, data.table::getDTthreads())
}
