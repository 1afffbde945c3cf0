#' @section Where to start:
#' * Where genes, or a whole experiment, concentrate: [hoods()], [hoods_active()].
#' * What they do, and which others belong with them: [module_enrichment()], [module_expand()].
#' * Whether sets are localized, and alike: [module_localization()], [module_similarity()], and
#'   [phenonet()] for its paper's methods.
#' * Which drugs lie near a disease: [module_proximity()], [module_separation()].
#' * Which diseases and genes fit a patient's phenotypes: [phenotype_rank()].
#'
#' `vignette("nethoods", "nethoods")` is a first tour. [nethoods-inputs] has the rules for networks,
#' sets and IDs.
#'
#' @section Options:
#' * `nethoods.threads`: the default number of threads; 2 if unset.
#' * `nethoods.max_memory`: bytes. A job that needs more is refused before it starts, as is one that
#'   needs more than the system, `ulimit -v` or a control group allows.
#' * `nethoods.max_unpacked`: bytes. A file that unpacks to more is refused; see [read_network()].
#' * `nethoods.cache`, `nethoods.mirrors`, `nethoods.retry_after`: see [nethoods-downloads].
#'
#' @keywords internal
#' @useDynLib nethoods, .registration = TRUE
#' @importFrom Rcpp evalCpp
"_PACKAGE"

# rlang has both, but importing them would double the time that library() takes.
`%||%` <- function(x, otherwise) if (is.null(x)) otherwise else x
utils::globalVariables(".data")

#' What the functions take
#'
#' All analyses read networks, modules and labels by these rules. [hoods()] lists the forms of
#' `labels`. The columns of a data frame go by the rule of [nethoods-columns], as those of a file
#' do. To choose them yourself, use [as_sets()] or [as_network()].
#'
#' @section Networks:
#' A network is undirected. Self-loops are dropped, but their nodes stay. Repeated edges and the two
#' directions of an edge merge into one, with the highest weight. An edge whose weight is 0 or less
#' is no edge. A missing weight is an error in a list of edges, and no edge in a matrix. Distances
#' count hops, whatever the weights, unless `distance` says otherwise. So if a network of ten or
#' more nodes gives most of its pairs a weight, as a correlation matrix does, functions that count
#' hops ask for a cut-off.
#'
#' @section Scores:
#' A score is strongest when large. A function that reads no scores asks for a cut-off if a module
#' gives one to most genes, since all of them would be members.
#'
#' `Freq`, spelled so, is the count that `as.data.frame()` of a [table()] adds. It is the score of
#' sets and the weight of a network, so the pairs that never occur are no members and no edges.
#' HOODS, diffusion, [module_expand()] and [map_ids()], which use the weights' values, ask you to
#' confirm that with `weight = "Freq"`.
#'
#' @section IDs:
#' IDs are text. A number is a name, never a position, so `100000L`, `1e5` and `"100000"` are one
#' ID. An igraph without vertex names has its vertex numbers as IDs. An ID that misses the network's
#' only by letter case, an Ensembl version, `NCBIGene:` or STRING's `9606.` is matched if that
#' leaves one candidate, with a message. Others are left out, with one warning; see
#' [unmapped_ids()].
#'
#' @section Order and random numbers:
#' Results follow the order of a list of sets, or of a matrix's columns. The sets of a data frame
#' are sorted by name, in byte order. [set.seed()] fixes every random result, whatever the order of
#' rows, the locale, the number of threads, or the other sets in the call. Only false discovery
#' rates, percentiles, the control of [hoods_cross_validate()] and the number of automatic draws
#' depend on those other sets. That number decides how small a p-value can get.
#'
#' @name nethoods-inputs
NULL

#' Which column is which
#'
#' One rule serves files and data frames, and sets, edges, annotations and mappings.
#'
#' @section Which column is which:
#' 1. Arguments decide.
#' 2. Else names decide, in any order, letter case and punctuation; see [nethoods-columns]. A known
#'    format decides by its signature.
#' 3. Else position decides, if no column is left over and nothing speaks against it: (ID),
#'    (ID, number), (set, ID), (set, ID, number), (end, end) or (end, end, number).
#' 4. Else an error of class `nethoods_ambiguous` shows the possible readings, as calls to paste.
#'
#' A message says what was taken and what was left out; silence it with [suppressMessages()]. A row
#' is left out if its ID is missing: a bare `NA`, an empty cell, `-`, `---`, `None`, `NULL`, `N/A`
#' or an error value such as `#N/A`. A quoted `"NA"` is a name, as is that string in R.
#'
#' @section Names:
#' | Role | Names |
#' |---|---|
#' | Entity | `entity`; `gene`, `gene_id`, `protein`, `node`, `symbol`; `entrez`, `ensembl` |
#' | Set | `context`, `set`, `module`, `group`, `class`, `category`, `cluster`, `community` |
#' | Set, beside genes | `term`, `pathway`, `disease`, `drug`, `tissue`, `patient` and the like |
#' | Score | `score`; `weight`, `similarity`, `z`, `confidence`, `value` |
#' | P-value | `p`, `pvalue`, `padj`, `adj.P.Val`, `FDR`, `q_value` and the like |
#' | Ends | `from` and `to`, `source` and `target`; `gene1` and `gene2`, and the like |
#' | Weight | `weight`; `score`; `similarity`, `combined_score` |
#' | No role | `description`, `note`, `chromosome`, `start`, `pmid`, `taxon` and the like |
#'
#' Names before a semicolon beat those after it. Two columns with an equal claim are a question.
#' Several columns of numbers make a wide table only if none has the name of a statistic.
#'
#' @section What speaks against position:
#' * A name that says otherwise, such as `rank` for a score, or `gene` before an unknown name.
#' * Two kinds of ID for the same things: nearly every set would have one member.
#' * Whole numbers that could be IDs, scores or the numbers of sets.
#' * Numbers from 0 to 1 that reach below 0.0001, which could be p-values.
#'
#' A cell that lists IDs, a first line that could be a header or data, several sheets and several
#' species are questions too.
#'
#' @section The question:
#' The error has the fields:
#' * `choices`: lists of arguments, the likeliest first. Each was tried, and reads the input.
#' * `outcomes`: what each choice gives, in words. `cause`: why there is a question.
#' * `reader`: the function that takes the choices. `arg`: the argument that held the input.
#' * `columns`: a tibble of each column's `number`, `name`, `kind` and first `values`.
#'
#' @examples
#' table <- data.frame(gene = c("A", "B", "C"), logFC = c(2, -1, 0.1), padj = c(1e-5, 0.01, 0.8))
#' question <- tryCatch(as_sets(table), nethoods_ambiguous = identity)
#' question$outcomes
#' do.call(as_sets, c(list(table), question$choices[[1]]))
#' @name nethoods-columns
NULL
