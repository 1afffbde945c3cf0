# Times the exports once each on inputs of several sizes and shapes, and prints seconds. NA marks a
# call that the shape has no input for, or that is refused.
#   Rscript bench/shapes.R [shape ...] [--calls=PATTERN] [--tsv=FILE]

script <- sub("^--file=", "", grep("^--file=", commandArgs(), value = TRUE)[1L])
folder <- dirname(gsub("~+~", " ", script, fixed = TRUE))
helpers <- sprintf("../tests/testthat/helper-%s.R", c("loaders", "browser"))
for (part in c(helpers, "simulated.R", "shapes-inputs.R", "shapes-calls.R")) {
  source(file.path(folder, part))
}
library(nethoods)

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

#' The seconds that some code takes, unless it times a part of itself
#' @param code An expression.
seconds_of <- function(code) {
  seconds <- system.time(code)[["elapsed"]]
  if (inherits(code, "difftime")) as.numeric(code, units = "secs") else seconds
}

#' The seconds of each call on one shape
#' @param shape An expression from `shapes`.
time_shape <- function(shape) {
  set.seed(1)
  scope <- list2env(eval(shape))
  seconds <- function(call) {
    is_wanted <- !identical(call[[1L]], quote(browse)) || isTRUE(scope$in_app)
    timed <- function() if (is_wanted && prepare(call, scope)) seconds_of(eval(call, scope)) else NA
    tryCatch(timed(), nethoods_error = function(refusal) {
      cat(deparse(call), "is refused:", conditionMessage(refusal), "\n")
      NA
    })
  }
  suppressMessages(quietly(vapply(calls, seconds, 0)))
}

arguments <- commandArgs(trailingOnly = TRUE)
tsv <- startsWith(arguments, "--tsv=")
only <- startsWith(arguments, "--calls=")
calls <- calls[grep(c(sub("^--calls=", "", arguments[only]), "")[1L], names(calls))]
chosen <- if (all(tsv | only)) shapes else shapes[arguments[!tsv & !only]]
invisible(time_shape(shapes$tiny)) # Loads the packages.
seconds <- round(sapply(chosen, time_shape), 3)
print(seconds)
for (file in sub("^--tsv=", "", arguments[tsv])) {
  table <- data.frame(call = names(calls), seconds)
  utils::write.table(table, file, quote = FALSE, sep = "\t", row.names = FALSE)
}
